import type { Command, Entry } from '../source.ts';
import { selectedEntry, type Tab } from './state.ts';

/** What one key would do now. */
export interface Offer {
  key: string;
  label: string;
  commands: Command[];
  /** Set for a batch: how many entries are marked, whether or not each has the command. */
  markedCount?: number;
}

const knownCommands = new WeakMap<Entry, Command[]>();

/** The key help and the keys both come from here, so they cannot disagree. Marks take the place of the cursor. */
export function offersOf(tab: Tab, isReading: boolean): Offer[] {
  const entry = selectedEntry(tab);
  const isBatch = tab.markedIds.size > 0 && !isReading;
  const offers = isBatch ? batchOffers(tab) : (entry ? commandsOf(entry) : []).map(singleOffer);
  const tabOffers = tab.commands.filter(({ key }) => !offers.some((offer) => offer.key === key)).map(singleOffer);
  return [...offers, ...tabOffers];
}

function singleOffer(command: Command): Offer {
  return { key: command.key, label: command.label, commands: [command] };
}

function batchOffers({ entries, markedIds }: Tab): Offer[] {
  const byKey = new Map<string, Command[]>();
  for (const entry of entries) {
    if (!markedIds.has(entry.id)) continue;
    for (const command of commandsOf(entry)) {
      if (!command.isBatchable) continue;
      const commands = byKey.get(command.key) ?? [];
      commands.push(command);
      byKey.set(command.key, commands);
    }
  }
  return [...byKey].map(([key, commands]) => {
    const labels = new Set(commands.map((command) => command.label));
    return { key, label: `${[...labels].join('/')} ${commands.length}`, commands, markedCount: markedIds.size };
  });
}

function commandsOf(entry: Entry): Command[] {
  let commands = knownCommands.get(entry);
  if (!commands) {
    commands = entry.commands();
    knownCommands.set(entry, commands);
  }
  return commands;
}
