// Claude Code stores the rows that a handoff keeps a second time, under new ids, and would draw them twice.
import type { EngineInterface, On } from 'claude-code';
import { newestMessages } from '../trim.ts';
import { handoffTag, keptRowsIn } from './wording.ts';

/** The copies are drawn together, well within this time of the first. */
const drawingMs = 1000;

const copies = new Set<string>();
/** A command's output and the line under a turn are no rows that we can list, so their copies are known by what they show. */
const drawnTexts = new Set<string>();
const drawn = new Set<string>();
const handoffs = new Set<string>();
/** A handoff that was just placed is not in the conversation at once, so that look is repeated until it is. */
let due: 'loaded' | 'placed' | undefined = 'loaded';
let looking = Promise.resolve();
let foundAtMs = 0;

export function hookCopies(on: On): void {
  on(
    'ui.render',
    { component: ['UserMessage', 'AssistantMessage', 'CommandOutput', 'TurnDuration'] },
    async ($, e, next) => {
      if (due) looking = looking.then(() => findCopies($)).catch(() => {});
      await looking;
      const shown = e.component === 'TurnDuration' ? String(e.props.durationMs) : e.props.text;
      const isUnlisted = e.component === 'CommandOutput' || e.component === 'TurnDuration';
      if (isUnlisted && !drawn.has(e.requestId)) noteUnlisted(e.requestId, shown);
      return copies.has(e.requestId) ? $.ui.resolve(e).Box({}) : next(e);
    },
  );
}

export function lookForCopies(after: 'loaded' | 'placed'): void {
  due = after;
}

async function findCopies($: EngineInterface): Promise<void> {
  if (!due) return;
  const isPlaced = due === 'placed';
  if (!isPlaced) due = undefined;
  const rows = await newestMessages($);
  for (const [at, { uuid = '', text }] of rows.entries()) {
    if (!text.startsWith(handoffTag) || keptRowsIn(text) === 0 || handoffs.has(uuid)) continue;
    handoffs.add(uuid);
    for (const copy of rows.slice(at + 1, at + 1 + keptRowsIn(text))) copies.add(copy.uuid ?? '');
    if (isPlaced) foundAtMs = Date.now();
    due = undefined;
  }
}

function noteUnlisted(id: string, shown: string): void {
  if (Date.now() - foundAtMs < drawingMs && drawnTexts.has(shown)) copies.add(id);
  drawn.add(id);
  drawnTexts.add(shown);
}
