import type { MessageGroup } from '../messages/define.ts';

export const memoryMessages = {} satisfies MessageGroup;
