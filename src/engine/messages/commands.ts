import type { MessageGroup } from './define.ts';

export const commandsMessages = {} satisfies MessageGroup;
