import type { MessageGroup } from '../messages/define.ts';

export const settingsMessages = {} satisfies MessageGroup;
