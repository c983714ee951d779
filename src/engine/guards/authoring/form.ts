import { parse, stringify } from 'yaml';
import { errorMessage } from '../../text/errors.ts';
import type { CallFolders, Guard } from '../guard.ts';
import { checkMessages } from '../messages/checks.ts';
import { checkGuard, type GuardForm } from './check.ts';

const textFields = ['name', 'tool', 'mode', 'message', 'command', 'match', 'unless', 'field', 'outside-project'];
const listFields = ['flags', 'bad', 'good'];
const maxFormLength = 100_000;

/** A guard as YAML for the user's editor, or an empty one. Every field is there, so that none needs looking up. */
export function formatForm(guard?: Guard): string {
  const { tool = 'Bash', mode = 'deny', message = '', command = '', match = '', unless = '', field = '' } = guard ?? {};
  const flags = guard?.flags?.map((set) => set.join(',')) ?? [];
  const check = { command, flags, match, unless, field, 'outside-project': guard?.outsideProject ?? false };
  const form = { name: guard?.name ?? '', tool, mode, message, ...check, bad: [], good: [], ...guard?.examples };
  return stringify(form, { lineWidth: 0, singleQuote: true });
}

export function readForm(source: string, place?: CallFolders): ReturnType<typeof checkGuard> {
  if (source.length > maxFormLength) return { problem: checkMessages.formTooLong(maxFormLength) };
  let fields: unknown;
  try {
    // Every value is text: `message: no` and `match: 404` mean what they say.
    fields = parse(source, { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    return { problem: checkMessages.badForm(errorMessage(error).replace(/:?\n.*/s, '')) };
  }
  if (typeof fields !== 'object' || fields === null) return { problem: checkMessages.matchOrCommand };

  const form: Record<string, string | string[]> = {};
  for (const [key, value] of Object.entries(fields)) {
    const name = key.trim().toLowerCase();
    const values: unknown[] = [value ?? []].flat().filter((item) => item !== '');
    if (![...textFields, ...listFields].includes(name)) {
      return { problem: checkMessages.unknownFormField(key, [...textFields, ...listFields].join(', ')) };
    }
    const isList = listFields.includes(name);
    const isText = values.every((item) => typeof item === 'string');
    if (!isText || (Array.isArray(value) && !isList)) return { problem: checkMessages.formFieldNotText(name) };
    form[name] = isList ? values : (values[0] ?? '');
  }
  const outside = String(form['outside-project'] ?? '');
  if (!/^(?:true|yes|false|no|)$/i.test(outside)) return { problem: checkMessages.notTrueOrFalse('outside-project') };
  return checkGuard({ ...(form as GuardForm), outsideProject: /^[ty]/i.test(outside) }, place);
}
