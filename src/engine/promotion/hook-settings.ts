import * as z from 'zod/mini';
import { appendTo, removeAt, replaceAt } from '../text/json-edit.ts';
import { scriptPath } from './hook-script.ts';

export const settingsPath = '.claude/settings.json';

const command = `node "$CLAUDE_PROJECT_DIR/${scriptPath}"`;
const listPath = ['hooks', 'PreToolUse'];

const group = z.object({
  matcher: z.optional(z.string()),
  hooks: z.array(z.object({ command: z.optional(z.string()) })),
});
const settings = z.object({ hooks: z.optional(z.object({ PreToolUse: z.optional(z.array(group)) })) });

/** Registers our hook for the tools of `matcher`, or with none removes it. `undefined` when the text is not settings. */
export function withHook(json: string, matcher: string | undefined): string | undefined {
  const text = json.trim() === '' ? '{}\n' : json;
  const parsed = parseSettings(text);
  if (!parsed) return undefined;
  const groups = parsed.hooks?.PreToolUse;
  const isOurs = (hook: { command?: string | undefined }) => hook.command?.includes(scriptPath);
  const index = groups?.findIndex(({ hooks }) => hooks.some(isOurs)) ?? -1;
  const ours = groups?.[index];

  // A group that someone has added their own hook to is theirs: its matcher stays, and ours moves out.
  if (ours && ours.hooks.length > 1) {
    return withHook(removeAt(text, [...listPath, index, 'hooks', ours.hooks.findIndex(isOurs)]), matcher);
  }
  if (matcher === undefined) return ours ? removeAt(text, [...listPath, index]) : json;
  if (ours) return ours.matcher === undefined ? text : replaceAt(text, [...listPath, index, 'matcher'], matcher);

  const added = { matcher, hooks: [{ type: 'command', command }] };
  if (groups) return appendTo(text, listPath, added);
  return parsed.hooks
    ? appendTo(text, ['hooks'], [added], 'PreToolUse')
    : appendTo(text, [], { PreToolUse: [added] }, 'hooks');
}

function parseSettings(json: string) {
  try {
    return settings.safeParse(JSON.parse(json)).data;
  } catch {
    // The caller says which file is at fault and how to mend it.
    return undefined;
  }
}
