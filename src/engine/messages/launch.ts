import type { MessageGroup } from './define.ts';

export const launchMessages = {} satisfies MessageGroup;
