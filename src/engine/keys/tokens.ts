/** A piece of what the terminal sent. `bytes` holds one byte a character, so that any input crosses unchanged. */
export interface InputToken {
  /** `passive` is what the user did not type: focus, a key's release, a modifier alone. */
  kind: 'key' | 'paste' | 'mouse' | 'reply' | 'passive';
  bytes: string;
}

/** What has arrived but is not a whole token yet. */
export interface InputRest {
  /** An unfinished paste, from its start marker. */
  paste: string;
  bytes: string;
}

export const noInputRest: InputRest = { paste: '', bytes: '' };
export const pasteStart = '\x1b[200~';
export const pasteEnd = '\x1b[201~';

const character = String.raw`(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^\x1b])`;
const partialCharacter = String.raw`(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})`;
/** Alt+] and Alt+Shift+P begin like a reply; the byte after them tells the two apart. */
const stringBody = String.raw`(?:\]\d|P[>!01]|_G)[^\x00-\x1f]*`;
const whole = new RegExp(
  String.raw`\x1b(?:\[M[^\x1b]{3}|\[[0-?]*[ -/]*[@-~]|O[@-~]|${stringBody}(?:\x07|\x1b\\)|${character})?|${character}`,
  'y',
);
const unfinished = new RegExp(
  String.raw`(?:\x1b(?:\[M[^\x1b]{0,2}|\[[0-?]*[ -/]*|[O\]P_]|${stringBody}\x1b?|${partialCharacter})?|${partialCharacter})$`,
  'y',
);
const reply = /^\x1b(?:[\]P_].|\[[?>=]|\[[\d;]*(?:\$y|[nt])$|\[(?!1;[2-8]R)\d+;\d+R$)/;
const passive = /^\x1b\[(?:[IO]|[\d:]*;\d*:3(?:;[\d:]*)?[A-Z~u]|57(?:35[89]|360|44[1-9]|45[0-4])(?:[;:][\d;:]*)?u)$/;

/** Splits input into tokens. However the bytes are cut into reads, the tokens are the same. */
export function splitInput(rest: InputRest, chunk: string): { tokens: InputToken[]; rest: InputRest } {
  const tokens: InputToken[] = [];
  const input = rest.bytes + chunk;
  let paste = rest.paste;
  let at = 0;
  while (at < input.length) {
    if (paste) {
      const end = input.indexOf(pasteEnd, at);
      if (end < 0) {
        const safeEnd = Math.max(at, input.length - pasteEnd.length + 1);
        return { tokens, rest: { paste: paste + input.slice(at, safeEnd), bytes: input.slice(safeEnd) } };
      }
      tokens.push({ kind: 'paste', bytes: paste + input.slice(at, end) + pasteEnd });
      paste = '';
      at = end + pasteEnd.length;
      continue;
    }
    unfinished.lastIndex = at;
    if (unfinished.test(input)) break;
    whole.lastIndex = at;
    const bytes = whole.exec(input)?.[0] ?? input.charAt(at);
    at += bytes.length;
    if (bytes === pasteStart) paste = bytes;
    else tokens.push({ kind: kindOf(bytes), bytes });
  }
  return { tokens, rest: { paste, bytes: input.slice(at) } };
}

/** How long to wait for the rest before `flushInput`. A lone Escape is a key, and must not feel late. */
export function patienceMs(rest: InputRest): number | undefined {
  if (rest.paste) return 5000;
  if (rest.bytes === '') return undefined;
  if (rest.bytes === '\x1b') return 10;
  return /^\x1b[O[\]P_]$/.test(rest.bytes) ? 50 : 500;
}

/** Gives up waiting: what has arrived is all there is. */
export function flushInput(rest: InputRest): InputToken {
  return { kind: rest.paste ? 'paste' : 'key', bytes: rest.paste + rest.bytes };
}

function kindOf(bytes: string): InputToken['kind'] {
  if (bytes.length < 3) return 'key';
  if (bytes.startsWith('\x1b[<') || bytes.startsWith('\x1b[M')) return 'mouse';
  if (reply.test(bytes)) return 'reply';
  return passive.test(bytes) ? 'passive' : 'key';
}
