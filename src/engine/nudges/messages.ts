import type { MessageGroup } from '../messages/define.ts';

export const nudgesMessages = {} satisfies MessageGroup;
