// Claude Code stores the rows that a handoff keeps a second time, under new ids, and would draw them twice.
import type { EngineInterface, On } from 'claude-code';
import { newestMessages } from '../trim.ts';
import { handoffTag, keptRowsIn } from './wording.ts';

/** The copies are drawn together, well within this time of the first. */
const drawingMs = 1000;

const copies = new Set<string>();
/** Commands and the line under a turn are no rows that we can list, so their copies are known by what they show. */
const drawnTexts = new Set<string>();
const drawn = new Set<string>();
/** Set until the conversation is seen to open with another row than this one. */
let awaited: { oldFirstId?: string } | undefined = {};
let looking = Promise.resolve();
let foundAtMs = 0;

export function hookCopies(on: On): void {
  on(
    'ui.render',
    { component: ['UserMessage', 'AssistantMessage', 'CommandOutput', 'TurnDuration'] },
    async ($, e, next) => {
      if (awaited) looking = looking.then(() => findCopies($)).catch(() => {});
      await looking;
      const shown = e.component === 'TurnDuration' ? String(e.props.durationMs) : e.props.text;
      const isUnlisted = e.component === 'UserMessage' ? shown.startsWith('/') : e.component !== 'AssistantMessage';
      if (isUnlisted && !drawn.has(e.requestId)) noteUnlisted(e.requestId, shown);
      return copies.has(e.requestId) ? $.ui.resolve(e).Box({}) : next(e);
    },
  );
}

/** For when the conversation's first rows change. */
export function lookForCopies(oldFirstId?: string): void {
  awaited = { oldFirstId };
}

async function findCopies($: EngineInterface): Promise<void> {
  if (!awaited) return;
  const [first, ...rest] = await newestMessages($);
  if (first && first.uuid === awaited.oldFirstId) return;
  awaited = undefined;
  if (!first?.text.startsWith(handoffTag)) return;
  foundAtMs = Date.now();
  for (const row of rest.slice(0, keptRowsIn(first.text))) copies.add(row.uuid ?? '');
}

function noteUnlisted(id: string, shown: string): void {
  if (Date.now() - foundAtMs < drawingMs && drawnTexts.has(shown)) copies.add(id);
  drawn.add(id);
  drawnTexts.add(shown);
}
