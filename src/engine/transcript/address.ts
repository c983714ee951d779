/** What Recall and `ctx search --show` read. With neither `row` nor `file`, it is the conversation's dialogue. */
export interface Address {
  /** As given, it may be only the start of an id. */
  sessionId: string;
  /** A `rowKey`. */
  row?: string;
  /** A large result that Claude Code saved beside the transcript, or a stored handoff. */
  file?: string;
  page: number;
}

/** Nothing in it can lead out of a folder. */
const addressForm = /^([\w-]{1,80})(?::([0-9a-f]{8})|\/(\w[\w.-]{0,200}))?(?:\+([1-9]\d{0,5}))?$/;

/** `SESSION` or `SESSION:ROW`. */
export function addressOf(sessionId: string, rowId?: string): string {
  return formatAddress({ sessionId, row: rowId && rowKey(rowId), page: 1 });
}

export function formatAddress({ sessionId, row, file, page }: Address): string {
  return `${sessionId}${row ? `:${row}` : ''}${file ? `/${file}` : ''}${page > 1 ? `+${page}` : ''}`;
}

export function parseAddress(text: string): Address | undefined {
  const [, sessionId, row, file, page = '1'] = addressForm.exec(text.trim()) ?? [];
  return sessionId === undefined ? undefined : { sessionId, row, file, page: Number(page) };
}

/** Eight digits stand for a row's id, whatever its form: its 32-bit FNV-1a hash. */
export function rowKey(rowId: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < rowId.length; index++) hash = Math.imul(hash ^ rowId.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
