// The protocol is declared once, in the engine. Only types are taken from there, so the installed bridge stands alone.
export type {
  Batch,
  BatchReply,
  Entry,
  Hints,
  Message,
  PollReply,
  Telltale,
  Watched,
} from '../src/engine/conversation/protocol.ts';
export type { Report, TranscriptRow } from '../src/engine/conversation/reports.ts';
export type { ArgsOf, Request, RequestName, ResultOf } from '../src/engine/conversation/requests.ts';
export type { Answer } from '../src/engine/core/answer.ts';

import type { Report } from '../src/engine/conversation/reports.ts';

/** For parts that are spread into a report: the compiler does not look for unknown fields in a spread. */
export type FieldsOf<Type extends Report['type']> = Omit<Extract<Report, { type: Type }>, 'type'>;
