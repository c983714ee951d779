import type { MessageGroup } from '../messages/define.ts';

export const promotionMessages = {} satisfies MessageGroup;
