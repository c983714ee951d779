import { guardsMessages } from '../guards/messages.ts';
import { handoffMessages } from '../handoff/messages.ts';
import { idleMessages } from '../idle/messages.ts';
import { ledgerMessages } from '../ledger/messages.ts';
import { memoryMessages } from '../memory/messages.ts';
import { progressMessages } from '../memory/progress/messages.ts';
import { nudgesMessages } from '../nudges/messages.ts';
import { promotionMessages } from '../promotion/messages.ts';
import { settingsMessages } from '../settings/messages.ts';
import { commandsMessages } from './commands.ts';
import { coreMessages } from './core.ts';
import { type Language, type Spoken, speak } from './define.ts';
import { demoMessages } from './demo.ts';
import { doctorMessages } from './doctor.ts';
import { launchMessages } from './launch.ts';
import { paneMessages } from './pane.ts';
import { reviewMessages } from './review.ts';
import { storageMessages } from './storage.ts';

/** Every message that a user reads. Prompts, which the model reads, live with their features. */
export const messageTable = {
  guards: guardsMessages,
  nudges: nudgesMessages,
  handoff: handoffMessages,
  memory: memoryMessages,
  progress: progressMessages,
  promotion: promotionMessages,
  idle: idleMessages,
  ledger: ledgerMessages,
  settings: settingsMessages,
  core: coreMessages,
  launch: launchMessages,
  pane: paneMessages,
  review: reviewMessages,
  commands: commandsMessages,
  doctor: doctorMessages,
  storage: storageMessages,
  demo: demoMessages,
};

export type Text = { [Group in keyof typeof messageTable]: Spoken<(typeof messageTable)[Group]> };

const spoken = new Map<Language, Text>();

export function textFor(language: Language): Text {
  const known = spoken.get(language);
  if (known) return known;
  const groups = Object.entries(messageTable).map(([name, group]) => [name, speak(group, language)]);
  const text = Object.fromEntries(groups) as Text;
  spoken.set(language, text);
  return text;
}
