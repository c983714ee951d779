import type { MessageGroup } from './define.ts';

export const paneMessages = {} satisfies MessageGroup;
