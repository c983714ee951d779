/** Of a UUID. Two conversations of one user, or two rows of one conversation, are unlikely ever to share these. */
const idCharacters = 8;

/** Where Recall and `ctx search --show` read: `dac47929` is a conversation's start, `dac47929:60d7a1b2` a row of it. */
export function addressOf(sessionId: string, rowId?: string): string {
  return [sessionId, rowId].flatMap((id) => id?.slice(0, idCharacters) || []).join(':');
}
