import type { MessageGroup } from '../messages/define.ts';
import { commandMessages } from './messages/commands.ts';
import { reviewMessages } from './messages/review.ts';
import { starterMessages } from './messages/starter.ts';
import { statusMessages } from './messages/status.ts';

export const guardsMessages = {
  ...statusMessages,
  ...commandMessages,
  ...reviewMessages,
  ...starterMessages,
} satisfies MessageGroup;
