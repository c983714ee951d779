// Claude Code stores the rows that a handoff keeps a second time, under new ids. In full screen it goes on showing the
// earlier part, so the last request would seem to have run twice.
import type { EngineInterface, On, SessionMessage } from 'claude-code';
import { newestMessages } from '../link/trim.ts';
import { createQueue } from '../queue.ts';

/** The copies are drawn together, well within this time of the first. */
const drawingMs = 1000;

let copies = new Set<string>();
/** The handoff and its kept rows, until they are found in the conversation. */
let placed: readonly SessionMessage[] | undefined;
const inTurn = createQueue();
let foundAtMs = 0;
/** A command's output and the line under a turn are no rows that we can list, so their copies are known by their text. */
const unlisted = new Map<string, string>();

export function hookCopies(on: On): void {
  on(
    'ui.render',
    { component: ['UserMessage', 'AssistantMessage', 'CommandOutput', 'TurnDuration'] },
    async ($, e, next) => {
      await inTurn(() => findCopies($));
      if (e.component === 'CommandOutput') noteUnlisted(e.requestId, e.props.text);
      if (e.component === 'TurnDuration') noteUnlisted(e.requestId, String(e.props.durationMs));
      return copies.has(e.requestId) ? $.ui.resolve(e).Box({}) : next(e);
    },
  );
}

export function expectCopies(rows: readonly SessionMessage[]): void {
  placed = rows;
}

async function findCopies($: EngineInterface): Promise<void> {
  if (!placed) return;
  const rows = await newestMessages($);
  const at = rows.findLastIndex((row) => row.text === placed?.[0]?.text);
  if (at < 0) return;
  // Where no row comes before the handoff, the earlier part has left the screen and the copies are all there is.
  copies = new Set(at === 0 ? [] : rows.slice(at + 1, at + placed.length).map((row) => row.uuid ?? ''));
  foundAtMs = at === 0 ? 0 : Date.now();
  placed = undefined;
}

function noteUnlisted(id: string, shown: string): void {
  if (unlisted.has(id)) return;
  if (Date.now() - foundAtMs < drawingMs && [...unlisted.values()].includes(shown)) copies.add(id);
  unlisted.set(id, shown);
}
