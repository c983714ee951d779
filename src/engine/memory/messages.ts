import type { MessageGroup } from '../messages/define.ts';
import { commandMessages } from './messages/commands.ts';
import { entryMessages } from './messages/entries.ts';
import { fileMessages } from './messages/files.ts';
import { liveMessages } from './messages/live.ts';
import { reviewMessages } from './messages/review.ts';

export const memoryMessages = {
  ...liveMessages,
  ...fileMessages,
  ...entryMessages,
  ...commandMessages,
  ...reviewMessages,
} satisfies MessageGroup;
