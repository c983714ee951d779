import { redact } from '../redaction/redact.ts';
import { clip, plainLine, plainText } from '../text/plain.ts';
import type { Said } from './said.ts';

export const subjectCharacters = 400;

/** Something said, with where and when. Its text is plain and redacted. */
export interface Hit extends Said {
  sessionId: string;
  address: string;
  atMs: number;
  /** Of its chain, where the conversation is known to be one. */
  part?: number;
  isSubagent?: boolean;
  isFailed?: boolean;
  isRewound?: boolean;
  /** What the user wrote in answer to this reply, which may well have overruled it. */
  nextPrompt?: string;
  /** The one word that a near miss does not hold. */
  lacks?: string;
}

/** What a search could not read. */
export interface Gaps {
  badRows: number;
  /** Deleted during the search, or closed to us. */
  unreadFiles: number;
  /** Conversations whose transcripts Claude Code has deleted. Their stored handoffs were searched instead. */
  deletedTranscripts: number;
}

export interface Found {
  /** The best first. */
  hits: Hit[];
  hasMore: boolean;
  gaps: Gaps;
}

/** An escape sequence can stand inside a secret, so it goes first. */
export function safeText(text: string): string {
  return redact(plainText(text));
}

export function safeSubject(subject: string | undefined): string | undefined {
  return subject && clip(plainLine(safeText(subject)), subjectCharacters);
}
