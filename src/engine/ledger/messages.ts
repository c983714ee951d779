import type { MessageGroup } from '../messages/define.ts';

export const ledgerMessages = {} satisfies MessageGroup;
