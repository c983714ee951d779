import * as z from 'zod/mini';
import { scopes } from '../../engine/core/scope.ts';
import { guardModes } from '../../engine/guards/guard.ts';

const optionalText = z.optional(z.string());
const texts = z._default(z.array(z.string()), []);
export const modeShape = z.enum(guardModes);
export const idShape = z.union([z.int().check(z.positive()), z.templateLiteral(['u', z.int()])]);

const guardShape = z.object({
  id: idShape,
  state: z.enum(['proposed', 'on', 'off']),
  tool: z.string(),
  mode: modeShape,
  message: z.string(),
  match: optionalText,
  command: optionalText,
  flags: z.optional(z.array(z.array(z.string()))),
  unless: optionalText,
  field: optionalText,
  outsideProject: z.optional(z.boolean()),
  isStarter: z.optional(z.boolean()),
  examples: z._default(z.object({ bad: texts, good: texts }), { bad: [], good: [] }),
  name: optionalText,
  entryId: optionalText,
  createdAtMs: z._default(z.number(), 0),
  request: z.optional(
    z.union([
      z.object({ kind: z.enum(['on', 'off', 'drop']) }),
      z.object({ kind: z.literal('move'), scope: z.enum(scopes) }),
      z.object({ kind: z.literal('mode'), mode: modeShape }),
    ]),
  ),
  promotion: z.optional(
    z.union([z.object({ state: z.literal('promoted'), path: z.string() }), z.object({ state: z.literal('declined') })]),
  ),
});

export const bookShape = z.object({
  lastId: z._default(z.int(), 0),
  guards: z.array(guardShape).check(z.refine((guards) => new Set(guards.map(({ id }) => id)).size === guards.length)),
  triedCounts: z._default(z.record(z.string(), z.number()), {}),
  isStarterSettled: z.optional(z.boolean()),
});
