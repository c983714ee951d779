// How reports, answers and requests travel between the bridge and the supervisor.
import * as z from 'zod/mini';
import type { Answer } from '../core/answer.ts';
import { report, sessionId } from './reports.ts';
import type { Request } from './requests.ts';

const count = z.number().check(z.nonnegative());
/** Names one load of the bridge. */
const bridgeId = z.string().check(z.maxLength(64));

/** `POST /poll` */
export const poll = z.object({ bridgeId });

/** `POST /send` */
export const batch = z.object({
  bridgeId,
  /** Each is checked by itself, as a `message`, so that a bad one costs only itself. */
  entries: z.array(z.looseObject({ seq: count })),
  /** The entry whose answer is awaited. */
  asks: z.optional(count),
  /** When the bridge stops waiting. A batch read later is ignored: what still matters in it is sent again. */
  expiresAtMs: count,
});

/** `isUnasked` marks a report that may ask, but this time nobody waits for the answer. */
export const message = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('report'), sessionId, report, isUnasked: z.optional(z.boolean()) }),
  z.object({
    kind: z.literal('result'),
    requestId: count,
    value: z.optional(z.unknown()),
    error: z.optional(z.string()),
  }),
]);

export type Message = z.infer<typeof message>;

/** Messages are numbered, and sent again until a reply confirms them: none is lost, doubled or reordered. */
export type Entry = Message & { seq: number };

export type Batch = z.infer<typeof batch>;

/** Words in lower case, to be found anywhere in a text. */
export type Telltale = string | { all: Telltale[] } | { any: Telltale[] };

/** The calls to ask about before they run. */
export interface Watched {
  /** Exact names, or prefixes ending in `*`. */
  tools: string[];
  /** A Bash line that plainly does not hold it is not asked about. */
  telltale: Telltale;
}

/** What spares the bridge a question. Every reply carries the newest. */
export interface Hints {
  /** Until this is known, every call is asked about before it runs. */
  watched?: Watched;
  /** Whether text for the model is waiting, so that any tool's result is worth asking about. */
  hasNews: boolean;
}

export interface BatchReply {
  confirmedSeq: number;
  answer?: Answer;
  /** The answer is not ready. Asking again, briefly each time, tells a slow answer from a frozen supervisor. */
  isPending?: boolean;
  hints?: Hints;
}

/** The reply to `POST /poll`, which the supervisor holds until it has something to say. */
export interface PollReply {
  requests: (Request & { id: number })[];
  hints?: Hints;
}
