import { type SpokenTable, speaker } from '../../engine/messages/define.ts';
import { messageTable } from '../../engine/messages/table.ts';
import { commandsMessages } from './commands.ts';
import { demoMessages } from './demo.ts';
import { doctorMessages } from './doctor.ts';
import { launchMessages } from './launch.ts';
import { paneMessages } from './pane.ts';
import { pickUpMessages } from './pick-up.ts';
import { reviewMessages } from './review.ts';
import { searchMessages } from './search.ts';
import { statusMessages } from './status.ts';

/** The engine's messages, and the wording of what only the app shows. */
const appTable = {
  ...messageTable,
  launch: launchMessages,
  pane: paneMessages,
  review: reviewMessages,
  commands: commandsMessages,
  search: searchMessages,
  pickUp: pickUpMessages,
  status: statusMessages,
  doctor: doctorMessages,
  demo: demoMessages,
};

export type AppText = SpokenTable<typeof appTable>;

export const appTextFor = speaker(appTable);
