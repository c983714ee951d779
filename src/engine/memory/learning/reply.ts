import * as z from 'zod/mini';
import { scopes } from '../../core/scope.ts';
import { redact } from '../../redaction/redact.ts';
import { plainLine } from '../../text/plain.ts';
import { entryKinds, memoryTypes } from '../entry/entry.ts';
import { type Progress, progressStates } from '../progress/memo.ts';

/** What a reply may hold. The prompt states the same limits. */
export const maxItems = { actions: 40, steps: 12, decisions: 8, files: 12 };
export const maxLengths = { title: 120, text: 600, remark: 300, sentence: 400, item: 200 };
const minSteps = 2;

/** Providers that take no schema leave fields out or set them to null: both read as empty. */
const field = (maxLength: number) =>
  z.pipe(
    z.pipe(
      z.nullish(z.string()),
      z.transform((value) => redact(plainLine(redact(value ?? '')))),
    ),
    z.string().check(z.maxLength(maxLength)),
  );
const list = (maxCount: number) =>
  z.pipe(
    z.nullish(z.array(field(maxLengths.item)).check(z.maxLength(maxCount))),
    z.transform((items) => (items ?? []).filter(Boolean)),
  );
const required = (maxLength: number) => z.pipe(field(maxLength), z.string().check(z.minLength(1)));

const [text, remark] = [field(maxLengths.text), field(maxLengths.remark)];
const wording = { text, why: remark, when: remark, unless: remark, steps: list(maxItems.steps) };
const grounds = {
  evidence: field(maxLengths.sentence),
  quote: text,
  scope: z.catch(z.optional(z.enum(scopes)), undefined),
};
const id = required(maxLengths.title);

const action = z.discriminatedUnion('op', [
  z
    .object({
      op: z.literal('add'),
      kind: z.enum(entryKinds),
      type: z.catch(z.enum(memoryTypes), 'project'),
      title: required(maxLengths.title),
      ...wording,
      ...grounds,
    })
    .check(
      z.refine((add) => add.evidence !== '' || add.quote !== '', { path: ['evidence'] }),
      z.refine((add) => add.kind !== 'procedure' || add.steps.length >= minSteps, { path: ['steps'] }),
    ),
  z.object({ op: z.literal('update'), id, title: field(maxLengths.title), ...wording, ...grounds }),
  z.object({ op: z.literal('confirm'), id, ...grounds }),
  z.object({ op: z.literal('retire'), id, ...grounds }),
]);

const progress = z.object({
  task: required(maxLengths.sentence),
  state: z.enum(progressStates),
  next: text,
  verified: text,
  decisions: list(maxItems.decisions),
  files: list(maxItems.files),
});

export type Action = z.infer<typeof action>;

export interface Reply {
  actions: Action[];
  progress?: Progress;
  /** The field at fault in each action that was dropped. */
  rejected: string[];
}

/** Reads the notes model's reply, redacting as it goes. `undefined` when nothing in it can be used. */
export function parseReply(text: string): Reply | undefined {
  const whole = jsonOf(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  const listed = whole && Object.keys(whole).every((key) => key === 'progress') ? [] : whole?.actions;
  const isWhole = Array.isArray(listed);
  const items: unknown[] = isWhole ? listed : flatObjectsIn(text);
  const reply: Reply = { actions: [], rejected: [] };
  for (const [index, item] of items.entries()) {
    const parsed = action.safeParse(item);
    if (parsed.success && index < maxItems.actions) reply.actions.push(parsed.data);
    else reply.rejected.push(String(parsed.error?.issues[0]?.path[0] ?? 'action'));
  }
  if (whole?.progress) {
    const parsed = progress.safeParse(whole.progress);
    if (parsed.success) reply.progress = parsed.data;
    else reply.rejected.push('progress');
  }
  const isEmptyByChoice = isWhole && reply.rejected.length === 0;
  return reply.actions.length > 0 || reply.progress || isEmptyByChoice ? reply : undefined;
}

/** Actions hold no objects, so the innermost braces of a reply that is cut or malformed are its actions. */
function flatObjectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  let start: number | undefined;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}]/g)) {
    if (token === '{') start = index;
    if (token !== '}' || start === undefined) continue;
    objects.push(jsonOf(text.slice(start, index + 1)));
    start = undefined;
  }
  return objects;
}

function jsonOf(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    // The caller salvages what it can, or counts it as rejected.
    return undefined;
  }
}
