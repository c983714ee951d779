import type { MessageGroup } from '../messages/define.ts';

export const progressMessages = {} satisfies MessageGroup;
