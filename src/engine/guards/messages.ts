import type { MessageGroup } from '../messages/define.ts';

export const guardsMessages = {} satisfies MessageGroup;
