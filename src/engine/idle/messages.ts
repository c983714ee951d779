import type { MessageGroup } from '../messages/define.ts';

export const idleMessages = {} satisfies MessageGroup;
