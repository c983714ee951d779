import type { MessageGroup } from './define.ts';

export const reviewMessages = {} satisfies MessageGroup;
