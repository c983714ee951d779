import type { MessageGroup } from './define.ts';

export const doctorMessages = {} satisfies MessageGroup;
