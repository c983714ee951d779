import type { MessageGroup } from '../messages/define.ts';
import { fileMessages } from './messages/files.ts';
import { liveMessages } from './messages/live.ts';

export const memoryMessages = { ...liveMessages, ...fileMessages } satisfies MessageGroup;
