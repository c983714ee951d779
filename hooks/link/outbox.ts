import type { Entry, Message } from '../protocol.ts';

/** Claude Code refuses a body of 4 MiB. A character takes up to three bytes. */
const maxCharacters = 1_300_000;

let entries: { seq: number; json: string }[] = [];
let characters = 0;
let lastSeq = 0;

/** Numbers a message and keeps it until it is confirmed. While the supervisor is away, the oldest make room. */
export function enqueue(message: Message): number {
  const entry: Entry = { ...message, seq: ++lastSeq };
  const json = JSON.stringify(entry);
  if (json.length > maxCharacters) throw new Error(`a message of ${json.length} characters is too large to send`);
  entries.push({ seq: entry.seq, json });
  characters += json.length;
  while (characters > maxCharacters) characters -= entries.shift()?.json.length ?? characters;
  return entry.seq;
}

export function isEmpty(): boolean {
  return entries.length === 0;
}

export function unconfirmedJson(): string {
  return `[${entries.map((entry) => entry.json).join(',')}]`;
}

export function confirm(upToSeq: number): void {
  keep((seq) => seq > upToSeq);
}

export function withdraw(unwantedSeq: number): void {
  keep((seq) => seq !== unwantedSeq);
}

function keep(isKept: (seq: number) => boolean): void {
  entries = entries.filter((entry) => isKept(entry.seq));
  characters = entries.reduce((sum, entry) => sum + entry.json.length, 0);
}
