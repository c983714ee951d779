import type { MessageGroup } from '../messages/define.ts';

export const handoffMessages = {} satisfies MessageGroup;
