import type { MessageGroup } from './define.ts';

export const demoMessages = {} satisfies MessageGroup;
