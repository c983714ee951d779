import { guardsMessages } from '../guards/messages.ts';
import { handoffMessages } from '../handoff/messages.ts';
import { idleMessages } from '../idle/messages.ts';
import { ledgerMessages } from '../ledger/messages.ts';
import { memoryMessages } from '../memory/messages.ts';
import { nudgesMessages } from '../nudges/messages.ts';
import { promotionMessages } from '../promotion/messages.ts';
import { recallMessages } from '../recall/messages.ts';
import { resumeMessages } from '../resume/messages.ts';
import { settingsMessages } from '../settings/messages.ts';
import { usageMessages } from '../usage/messages.ts';
import { coreMessages } from './core.ts';
import { type SpokenTable, speaker } from './define.ts';
import { storageMessages } from './storage.ts';

/** What the engine and the supervisor say to a user. Prompts, which the model reads, live with their features. */
export const messageTable = {
  guards: guardsMessages,
  nudges: nudgesMessages,
  handoff: handoffMessages,
  memory: memoryMessages,
  promotion: promotionMessages,
  idle: idleMessages,
  usage: usageMessages,
  ledger: ledgerMessages,
  recall: recallMessages,
  resume: resumeMessages,
  settings: settingsMessages,
  core: coreMessages,
  storage: storageMessages,
};

export type Text = SpokenTable<typeof messageTable>;

export const textFor = speaker(messageTable);
