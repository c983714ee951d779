import { dialogWordsIn } from '../conversation/dialogs.ts';
import { isSearch } from '../conversation/tools.ts';
import { usersWordsIn } from '../conversation/words.ts';
import { isOurText } from '../text/tags.ts';
import type { Entry, EntryOf } from '../transcript/entry.ts';

/** Only `user` is ever the user's own words. A `notice` is a prompt that they did not write. */
export type Role = 'user' | 'assistant' | 'tool' | 'notice' | 'summary';

/** An entry as search and reading show it. Nothing in it is redacted yet. */
export interface Said {
  role: Role;
  text: string;
  /** A tool's name, and the command, path or question that the text belongs to. */
  tool?: string;
  subject?: string;
  /** The text is what Claude gave the tool, not what came back. */
  isInput?: boolean;
}

const subjectFields = ['command', 'file_path', 'notebook_path', 'pattern', 'url', 'query', 'skill', 'description'];

/** Undefined for what has no text, and for what only repeats other entries: our handoffs, and earlier searches. */
export function saidIn(entry: Entry, call?: EntryOf<'call'>): Said | undefined {
  switch (entry.kind) {
    case 'prompt': {
      if (isOurText(entry.text)) return undefined;
      const isUsers = usersWordsIn({ type: 'prompt-entered', ...entry })[0]?.text === entry.text;
      return { role: isUsers ? 'user' : 'notice', text: entry.text };
    }
    case 'reply':
      return { role: 'assistant', text: entry.text };
    case 'summary':
      return isOurText(entry.text) ? undefined : { role: 'summary', text: entry.text };
    case 'local':
    case 'stop-feedback':
      return { role: 'tool', text: entry.text };
    case 'call':
      return isSearch(entry) ? undefined : { ...headingOf(entry), text: stringsIn(entry.input), isInput: true };
    case 'result':
      return call ? resultOf(entry, call) : { role: 'tool', text: entry.text };
    default:
      return undefined;
  }
}

function resultOf(result: EntryOf<'result'>, call: EntryOf<'call'>): Said | undefined {
  if (isSearch(call)) return undefined;
  const words = dialogWordsIn({ ...call, ...result });
  if (words.length === 0) return { ...headingOf(call), text: withoutReminder(result.text) };
  const subject = [...new Set(words.map(({ about }) => about))].join(' ');
  return { role: 'user', subject, text: words.map(({ text }) => text).join('\n') };
}

function headingOf({ tool, input }: EntryOf<'call'>): Omit<Said, 'text'> {
  const [target, purpose] = subjectFields.map((field) => input[field]).filter((value) => typeof value === 'string');
  return { role: 'tool', tool, subject: purpose ? `${purpose}: ${target}` : target };
}

/** A short value keeps its field's name, by which redaction knows a secret. */
function stringsIn(value: unknown, name = ''): string {
  if (typeof value !== 'object' || value === null) return `${name}:${/\n/.test(`${value}`) ? '\n' : ' '}${value}`;
  const fields = Object.entries(value);
  return fields.map(([key, item]) => stringsIn(item, Array.isArray(value) ? name : key)).join('\n');
}

function withoutReminder(text: string): string {
  const start = text.trimEnd().endsWith('</system-reminder>') ? text.lastIndexOf('\n<system-reminder>') : -1;
  return start < 0 ? text : text.slice(0, start);
}
