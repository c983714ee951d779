import { usersWordsIn } from '../conversation/words.ts';
import { clip, plainLine } from '../text/plain.ts';
import { entriesOf } from '../transcript/entries.ts';
import type { Entry, EntryOf } from '../transcript/entry.ts';
import type { Row } from '../transcript/row.ts';
import { safeText } from './hit.ts';

/** A chain, or a lone conversation, as its newest part left it. Its text is plain and redacted. */
export interface Work {
  /** Of the newest part. */
  sessionId: string;
  transcriptPath: string;
  /** Where that part began, and so where it is resumed. */
  directory?: string;
  parts: number;
  goal: string;
  branch?: string;
  lastActiveMs: number;
  contextTokens?: number;
  /** How long its last requests were cached for. */
  cacheTtl?: '5m' | '1h';
  /** Only where a memo or a handoff says so, and the user has written nothing since. */
  nextStep?: string;
  /** The handoff that the newest part runs on. */
  recordId?: string;
  /** A script ran it, through `claude -p` or the SDK. */
  isScripted?: boolean;
  lastPrompt?: string;
  lastReply?: string;
}

/** What the two ends of a transcript say. */
export interface Glimpse
  extends Pick<Work, 'branch' | 'contextTokens' | 'cacheTtl' | 'isScripted' | 'lastPrompt' | 'lastReply'> {
  /** The user's name for it, or ours. */
  givenTitle?: string;
  /** Claude Code's name for it, or else the first thing that the user wrote. */
  topic?: string;
  lastPromptMs?: number;
  lastActiveMs?: number;
}

const lineCharacters = 200;
const messageCharacters = 1500;
const nextActionSection = /^[#*_\s]*11[.)][^\n.:：。]*[.:：。\n][*_\s]*([\s\S]*?)(?:^[#*_\s]*12[.)]|<\/summary>)/m;

export function glimpseOf(firstRows: Row[], lastRows: Row[]): Glimpse {
  const rows = [...firstRows, ...lastRows];
  const entries = rows.flatMap(entriesOf).filter((entry) => !entry.agentId);
  const prompts = entries.filter(isUsersPrompt);
  const lastPrompt = lastRows.flatMap(entriesOf).findLast(isUsersPrompt);
  const lastReply = entries.findLast((entry) => entry.kind === 'reply');
  const sized = entries.findLast((entry) => ['reply', 'call', 'compaction'].includes(entry.kind));
  return {
    givenTitle: safeLine(rows.findLast((row) => row.customTitle)?.customTitle),
    topic: safeLine(rows.findLast((row) => row.aiTitle)?.aiTitle ?? prompts[0]?.text),
    branch: safeLine(entries.findLast((entry) => entry.branch)?.branch),
    // A compaction's own figure is the size before it.
    contextTokens: sized?.kind === 'reply' || sized?.kind === 'call' ? sized.contextTokens : undefined,
    cacheTtl: lastRows.flatMap(cacheTtlOf).at(-1),
    isScripted: rows.findLast((row) => row.entrypoint)?.entrypoint?.startsWith('sdk'),
    lastPrompt: lastPrompt && clip(safeText(lastPrompt.text), messageCharacters),
    lastPromptMs: prompts.at(-1)?.atMs,
    lastReply: lastReply && clip(safeText(lastReply.text), messageCharacters),
    lastActiveMs: Math.max(0, ...entries.flatMap(({ kind, atMs }) => (kind === 'local' ? [] : atMs))) || undefined,
  };
}

/** The eleventh section of a summary, whatever its language. */
export function nextActionIn(handoff: string): string | undefined {
  return safeLine(nextActionSection.exec(handoff)?.[1]);
}

export function safeLine(text: string | undefined): string | undefined {
  return (text && clip(plainLine(safeText(text)), lineCharacters)) || undefined;
}

function cacheTtlOf({ message, isSidechain }: Row): ('5m' | '1h')[] {
  const written = isSidechain ? undefined : message?.usage?.cache_creation;
  if (written?.ephemeral_1h_input_tokens) return ['1h'];
  return written?.ephemeral_5m_input_tokens ? ['5m'] : [];
}

function isUsersPrompt(entry: Entry): entry is Entry & EntryOf<'prompt'> {
  return entry.kind === 'prompt' && usersWordsIn({ type: 'prompt-entered', ...entry }).length > 0;
}
