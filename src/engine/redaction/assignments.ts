import { type Secrecy, secrecyOfName } from './names.ts';
import { namings } from './namings.ts';
import { type Span, tailSpan } from './span.ts';
import { isSecretLiteral, isTechnicalName, looksGenerated } from './values.ts';

const quoted = /(?:[bru]|Some\()?(\\{0,3}["'`])/y;
const bare = /(?:[^\s"'`\\<]|\\(?![nrt"'\\])){1,120}/y;
/** A value is judged by its start. Only a secret is read to its end, which keeps a run of names from being read again and again. */
const restOfBare = /[^\s"'`\\<&;]*/y;
const defaultValue = /-["']?([^}"'\r\n]{1,8000})/y;
const block = /[|>][+-]?\r?\n([ \t]{1,80})(?=\S)/y;
const firstItem = /(?:\[\s{0,40}["']|\r?\n {0,40}- ["']?)([\w+/=.-]{16,500})(?=["'\r\n]|$)/y;
const nextItem = /["']?(?:,\s{0,40}["']|\r?\n {0,40}- ["']?)([\w+/=.-]{16,500})(?=["'\r\n]|$)/y;
/** In a sentence or a usage line, and so no value. */
const wordAfterOption =
  /^(?:options?|flags?|argument|parameter|switch|value|is|was|to|and|or|if|for|in|on|with|when|instead|must|can|will|requires|password|[A-Z_]+)$/;
const maxItems = 100;
const longValueLength = 100;
const maxQuotedLength = 8000;

/** Values given to secret-named variables, keys and options, in env files, JSON, YAML, TOML, XML, URLs and code. */
export function findAssignments(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, isLoose } of namings) {
    let coveredTo = 0;
    for (const match of text.matchAll(pattern)) {
      const secrecy = match.index >= coveredTo && secrecyOfName(match[1] ?? '');
      if (!secrecy) continue;
      const span = valueAfter(text, match, isLoose ? 'possible' : secrecy);
      const found = span ? [span] : listAfter(text, match.index + match[0].length);
      spans.push(...found);
      coveredTo = found.at(-1)?.[1] ?? coveredTo;
    }
  }
  return spans;
}

function valueAfter(text: string, match: RegExpExecArray, secrecy: Secrecy): Span | undefined {
  const start = match.index + match[0].length;
  const before = text.slice(Math.max(0, match.index - 80), match.index);
  if (before.endsWith('${') && /\w:$/.test(match[0])) return shellDefault(text, start, secrecy);
  // In `isKey ? "api_key" : "oauth"` the colon names nothing.
  if (/ \? ["'`]?$/.test(before) && /\s:\s*$/.test(match[0])) return;
  const opening = matchAt(quoted, text, start);
  if (!opening && !matchAt(block, text, start)) return bareValue(text, match, before, secrecy);
  // In `input("Password: ")` the quote closes the string that the name is in.
  if (opening && /^(?:\s|[,;)\]}](?!\w))/.test(text.slice(start + opening[0].length).slice(0, 2))) return;
  const span = opening ? quotedValue(text, start + opening[0].length, opening[1] ?? '') : blockValue(text, start);
  return isSecretLiteral(text.slice(...span), secrecy) ? span : undefined;
}

/** Of `${NAME:-default}`, `${NAME:?message}`, `${NAME:+other}` and `${NAME:0:4}`, only the first holds a value. */
function shellDefault(text: string, at: number, secrecy: Secrecy): Span | undefined {
  const found = matchAt(defaultValue, text, at);
  return found && isSecretLiteral(found[1] ?? '', secrecy) ? tailSpan(found, found[1] ?? '') : undefined;
}

/** The leading items of a JSON or YAML list. Names of secrets are listed too, so each must look generated. */
function listAfter(text: string, start: number): Span[] {
  const spans: Span[] = [];
  for (let item = matchAt(firstItem, text, start); item && spans.length < maxItems; ) {
    const value = item[1] ?? '';
    if (!isSecretLiteral(value, 'possible')) break;
    const span = tailSpan(item, value);
    spans.push(span);
    item = matchAt(nextItem, text, span[1]);
  }
  return spans;
}

/** Up to the closing quote, or to the end of a line that was cut before it. */
function quotedValue(text: string, start: number, quote: string): Span {
  const limit = Math.min(text.length, start + maxQuotedLength);
  let end = start;
  while (end < limit && !text.startsWith(quote, end) && text[end] !== '\n' && text[end] !== '\r') {
    end += text[end] === '\\' && text[end + 1] !== '\n' ? 2 : 1;
  }
  return [start, Math.min(end, limit)];
}

/** The lines of a YAML block scalar. */
function blockValue(text: string, at: number): Span {
  const [opening = '', indent = ''] = matchAt(block, text, at) ?? [];
  const start = at + opening.length;
  let end = text.indexOf('\n', start);
  while (end !== -1 && end < start + maxQuotedLength && text.startsWith(indent, end + 1))
    end = text.indexOf('\n', end + 1);
  return [start, end === -1 ? text.length : end - (text[end - 1] === '\r' ? 1 : 0)];
}

/** Without quotes the value may be code or prose, so what surrounds it counts too. */
function bareValue(text: string, match: RegExpExecArray, before: string, secrecy: Secrecy): Span | undefined {
  const [lead, name = ''] = match;
  const start = match.index + lead.length;
  const run = matchAt(bare, text, start)?.[0] ?? '';
  const inList = /[?&]$/.test(before) ? /[&#]/ : /[&;,](?=[\w.-]{1,40}=|$)|[;,]\W/;
  const value = withoutClosers(run.split(inList, 1)[0] ?? '');
  const span: Span = [start, start + value.length];
  if (!isSecretLiteral(value, secrecy) || isExpression(value) || text.startsWith('...', span[1])) return;
  if (value.length > longValueLength) return [start, span[1] + (matchAt(restOfBare, text, span[1])?.[0].length ?? 0)];

  const after = text.slice(span[1], span[1] + 40);
  const isShellWord = /^[A-Z0-9_]+=$|^--|^</.test(lead) || (/[?&;]$/.test(before) && lead.endsWith('='));
  if (!isShellWord && isTechnicalName(value)) return;
  if (looksGenerated(value)) return span;
  const isTalkedAbout = lead.endsWith(' ') && (!lead.startsWith('--') || wordAfterOption.test(value));
  if (isShellWord && !isTalkedAbout && !/^[,)]/.test(after)) return span;
  if (!/^[A-Za-z_-]+$/.test(value)) return /^\d{1,3}$|^[^!-~]/.test(value) ? undefined : span;

  // One plain word: a setting if it has a line to itself, unless it reads as a variable or a type.
  const hasOwnLine = /(?:^|\n|\\n)[\s\d→+>-]*$/.test(before) && /^(?:[ \t]*(?:\r?\n|\\n|$)| +#)/.test(after);
  const isVariable = /[A-Z_]/.test(value) || secrecyOfName(value) !== undefined || /^(?:self|this)\./.test(name);
  return hasOwnLine && !isVariable ? span : undefined;
}

/** Drops the sentence's full stop, and brackets that close something opened before the value. */
function withoutClosers(value: string): string {
  let end = value.length;
  while (end > 0 && '.,;:)]}'.includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

/** A call, an index, a member or an operator. */
function isExpression(value: string): boolean {
  if (!value.includes('.') && /\d/.test(value) && looksGenerated(value)) return false;
  // Vault's and Kubernetes' tokens read like members.
  if (/^(?:[sb]\.\w{24,}|[a-z0-9]{6}\.[a-z0-9]{16})$/.test(value) && /\d/.test(value)) return false;
  const head = /^[!&*@$:]{0,2}([A-Za-z_][\w$]*)(?:[([]|!\(|(?:\??\.|::|->)[A-Za-z_#])/.exec(value.slice(0, 120));
  if (head)
    return (
      !(/\d/.test(head[1] ?? '') && looksGenerated(head[1] ?? '')) &&
      !/[!#%^@]/.test(value.slice(head[0].length, 200).replace(/!$/, ''))
    );
  return (
    /^\/[$^]|^&?[([{]|^[!&*:][A-Za-z_]+$|^@[a-z_]+$|^char\*$|^[A-Za-z_]+[?!]$|^[=>|~^]/.test(value.slice(0, 120)) &&
    !looksGenerated(value)
  );
}

function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
