import * as z from 'zod/mini';
import type { Wording } from '../../messages/define.ts';
import { type CheckedGuard, checkGuard } from '../authoring/check.ts';
import { checkMessages } from '../messages/checks.ts';
import { type Candidate, maxCandidates } from './candidates.ts';

export type Draft = { candidate: Candidate } & ({ guard: CheckedGuard } | { problem: Wording });

/** A reminder comes after the call has run, which is too late for what must never happen. */
const banWords =
  /\b(?:never|must not|mustn['’]t|forbidden|under no circumstances|nunca|jamais|niemals)\b|[絕绝][對对]?不|永[遠远]不|千[萬万][不別别]|[禁严嚴][止禁]|絶対に?.*(?:ない|するな)|決して|절대|никогда/i;

const text = z.nullish(z.string());
const texts = z.nullish(z.array(z.string()));
const draftShape = z.object({
  ...{ rule: z.string(), tool: text, mode: text, message: text, match: text, command: text, unless: text, field: text },
  ...{ flags: texts, bad: texts, good: texts, outsideProject: z.nullish(z.boolean()) },
});

/** One draft for each candidate that the model answered: its first valid one, else its first. Undefined if unreadable. */
export function readDrafts(reply: string, candidates: Candidate[]): Draft[] | undefined {
  const items = z.object({ guards: z.array(z.unknown()) }).safeParse(readJson(reply)).data?.guards;
  if (!items) return undefined;
  const forms = items.slice(0, 4 * maxCandidates).flatMap((item) => draftShape.safeParse(item).data ?? []);
  return candidates.flatMap((candidate) => {
    const isBan = banWords.test(`${candidate.title}\n${candidate.body}`);
    const checked = forms
      .filter((form) => form.rule === candidate.id)
      .map((form) => checkDraft(isBan && form.mode === 'remind' ? { ...form, mode: 'deny' } : form));
    const best = checked.find((result) => 'guard' in result) ?? checked[0];
    return best ? [{ candidate, ...best }] : [];
  });
}

function checkDraft(form: z.infer<typeof draftShape>): ReturnType<typeof checkGuard> {
  if (!form.bad?.length || !form.good?.length) return { problem: checkMessages.noExamples };
  return checkGuard(Object.fromEntries(Object.entries(form).filter(([, value]) => value !== null)));
}

/** A model that ignores the schema wraps its JSON in a code fence or a sentence. */
function readJson(reply: string): unknown {
  try {
    return JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}
