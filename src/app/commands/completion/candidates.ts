import type { Command, Option } from 'commander';
import { findKey } from '../../../engine/settings/parse.ts';
import { formatSetting, kindOf, settingKeys } from '../../../engine/settings/table.ts';
import { defaultSettings } from '../../../engine/settings/types.ts';
import type { AppText } from '../../messages/table.ts';
import { overrideFlag, splitOverrides } from '../frame/overrides.ts';

export interface Candidate {
  word: string;
  description?: string;
}

/** What the last word of `line`, the command line up to the cursor, could become. None means a file's name. */
export function candidatesFor(line: string, program: Command, text: AppText): Candidate[] {
  const [, ...before] = splitWords(line);
  const current = before.pop() ?? '';
  return allCandidates(before, current, program, text).filter(({ word }) => word.startsWith(current));
}

function allCandidates(before: string[], current: string, program: Command, text: AppText): Candidate[] {
  if (before.at(-1) === overrideFlag) return assignments(current, text);
  const [first, ...rest] = splitOverrides(before).rest;
  if (first === 'ctx') return withinCtx(rest, current, program, text);
  if (current.startsWith('-')) return [{ word: overrideFlag, description: text.commands.overrideOption }];
  return first === undefined ? [{ word: 'ctx', description: text.commands.ownCommands }] : [];
}

function withinCtx(words: string[], current: string, program: Command, text: AppText): Candidate[] {
  let command = program;
  let awaited: Option | undefined;
  const operands: string[] = [];
  for (const word of words) {
    const child = command.commands.find((each) => each.name() === word);
    if (awaited) awaited = undefined;
    else if (word.startsWith('-')) awaited = command.options.find((each) => each.long === word && each.required);
    else if (child) command = child;
    else if (word !== 'help' || command.commands.length === 0) operands.push(word);
  }

  const help = command.createHelp();
  if (awaited) return plain(awaited.argChoices);
  if (current.startsWith('-')) {
    return help.visibleOptions(command).flatMap(({ long, description }) => (long ? [{ word: long, description }] : []));
  }
  if (command.commands.length > 0 && operands.length === 0) {
    return help.visibleCommands(command).map((each) => ({ word: each.name(), description: each.description() }));
  }
  const argument = command.registeredArguments[operands.length];
  if (command.parent?.name() !== 'config' || !argument) return plain(argument?.argChoices);
  return operands[0] === undefined ? keys(text, '') : plain(valuesOf(operands[0]));
}

function assignments(current: string, text: AppText): Candidate[] {
  const [key = '', value] = current.split('=');
  return value === undefined ? keys(text, '=') : plain(valuesOf(key).map((each) => `${key}=${each}`));
}

function keys(text: AppText, ending: string): Candidate[] {
  return settingKeys.map((key) => ({ word: key + ending, description: text.settings.description(key) }));
}

function valuesOf(typedKey: string): string[] {
  const key = findKey(typedKey);
  if (!key) return [];
  const { suggestions, choices = [defaultSettings[key]] } = kindOf(key);
  return suggestions ?? choices.map((choice) => formatSetting(key, choice));
}

function plain(words: string[] = []): Candidate[] {
  return words.map((word) => ({ word }));
}

/** Enough of the shell's quoting to count arguments. After a space, the last word is the empty one being started. */
function splitWords(line: string): string[] {
  const matches = [...line.matchAll(/(?:\\.?|"[^"]*"?|'[^']*'?|[^\s"'\\])+/gs)];
  const words = matches.map(([word]) => word.replace(/["'\\]/g, ''));
  const last = matches.at(-1);
  return last && last.index + last[0].length === line.length ? words : [...words, ''];
}
