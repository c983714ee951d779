import type { MessageGroup } from './define.ts';

export const storageMessages = {} satisfies MessageGroup;
