import type { MessageGroup } from './define.ts';

export const coreMessages = {} satisfies MessageGroup;
