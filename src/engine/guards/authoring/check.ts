import type { Wording } from '../../messages/define.ts';
import { redact } from '../../redaction/redact.ts';
import { errorMessage } from '../../text/errors.ts';
import { clip, plainLine } from '../../text/plain.ts';
import type { CallFolders, Examples, GuardDefinition } from '../guard.ts';
import { compileGuards, decide } from '../matcher/decide.ts';
import { patternSize } from '../matcher/pattern.ts';
import { checkMessages as problems } from '../messages/checks.ts';
import { builtInTools, inUsualCase, targetOf, toolNames } from '../tools.ts';
import { readMode } from './changes.ts';
import { exampleCall } from './examples.ts';

/** A guard as a person or a model wrote it. Each of `flags` is one set of spellings, separated by commas. */
export type GuardForm = Partial<
  Record<'name' | 'tool' | 'mode' | 'message' | 'match' | 'command' | 'unless' | 'field', string>
> &
  Partial<Record<'flags' | 'bad' | 'good', string[]>> & { outsideProject?: boolean };

export interface CheckedGuard extends GuardDefinition {
  name?: string;
  examples: Examples;
}

const maxLengths = { name: 100, tool: 300, message: 1000, match: 300, command: 300, unless: 300, field: 100 };
const maxListItems = 20;
const maxListItemLength = 2000;
/** RE2's time is the text's length times this. `x{1000}` reaches it; no pattern of 300 plain characters does. */
const maxPatternSize = 1000;

const madeUpPlace: CallFolders = { project: '/project', cwd: '/project', home: '/home/user', temporary: '/tmp' };

/** Tidies a guard and tries it on its own examples. */
export function checkGuard(form: GuardForm, place = madeUpPlace): { guard: CheckedGuard } | { problem: Wording } {
  const sizeProblem = findSizeProblem(form);
  if (sizeProblem) return { problem: sizeProblem };
  const mode = readMode(form.mode ?? '');
  if (!mode) return { problem: problems.badMode(shown(form.mode ?? '')) };
  const flags = (form.flags ?? []).map((set) => set.split(/[\s,|]+/).filter(Boolean));
  const definition: GuardDefinition = {
    tool: readTools(form.tool ?? ''),
    mode,
    message: redact(plainLine(form.message ?? '')),
    match: form.match || undefined,
    command: plainLine(form.command ?? '') || undefined,
    flags: flags.length > 0 ? flags : undefined,
    unless: form.unless || undefined,
    field: form.field?.trim() || undefined,
    outsideProject: form.outsideProject || undefined,
  };
  const { bad = [], good = [] } = form;
  const problem =
    findFormProblem(definition) ??
    findPatternProblem('--match', definition.match) ??
    findPatternProblem('--unless', definition.unless) ??
    findExampleProblem(definition, { bad, good }, place);
  if (problem) return { problem };
  // Masked, an example would no longer show what it was written to show.
  const withoutSecrets = (examples: string[]) => examples.filter((example) => redact(example) === example);
  const name = redact(plainLine(form.name ?? '')) || undefined;
  return { guard: { name, ...definition, examples: { bad: withoutSecrets(bad), good: withoutSecrets(good) } } };
}

/** A pattern that spells out a pipe or a list is legal, and almost surely not what its author meant. */
export function spansCommands(guard: GuardDefinition): boolean {
  const isShell = targetOf(guard, exampleCall(guard, '').tool).kind === 'shell';
  return isShell && /\\\||\[\|\]|&&/.test(guard.match ?? '');
}

/** Claude Code spells a server's tools `mcp__db__.*` in hooks and `mcp__db` in permissions, so people will. */
function readTools(typed: string): string {
  return toolNames(typed.normalize('NFKC').replaceAll('.*', '*'))
    .map((name) => (/^mcp__[\w-]+$/.test(name) && name.split('__').length === 2 ? `${name}__*` : inUsualCase(name)))
    .join(',');
}

function findSizeProblem(form: GuardForm): Wording | undefined {
  for (const [name, maxLength] of Object.entries(maxLengths)) {
    if ((form[name as keyof typeof maxLengths]?.length ?? 0) > maxLength)
      return problems.tooLong(`--${name}`, maxLength);
  }
  for (const [name, list = []] of Object.entries({ '--flag': form.flags, '--bad': form.bad, '--good': form.good })) {
    if (list.length > maxListItems) return problems.tooMany(name, maxListItems);
    if (list.some((item) => item.length > maxListItemLength)) return problems.tooLong(name, maxListItemLength);
  }
  return undefined;
}

function findFormProblem({
  tool,
  message,
  match,
  command,
  flags,
  field,
  outsideProject,
}: GuardDefinition): Wording | undefined {
  const tools = toolNames(tool);
  if (tools.length === 0 || tools.some((name) => !/^(?:[\w.-]*\w|[\w.-]*\*)$/.test(name)))
    return problems.badTool(shown(tool));
  if (message === '') return problems.noMessage;
  if ((match && command) || !(match || command || outsideProject)) return problems.matchOrCommand;
  if (flags && command === undefined) return problems.flagNeedsCommand;
  const badSet = flags?.find((set) => set.length === 0 || set.some((flag) => !/^--?[^-]/.test(flag)));
  if (badSet) return problems.badFlag(shown(badSet.join(',')));
  if (field !== undefined && !/^[\w-]+(?:\.[\w-]+)*$/.test(field)) return problems.badField(shown(field));
  if (command === undefined) return undefined;
  if (/^-|[|;&"'`<>()]|\.\*/.test(command)) return problems.badCommand(shown(command));
  const other = tools.find((name) => builtInTools.includes(name) && targetOf({}, name).kind !== 'shell');
  return other && field === undefined ? problems.notAShell(other) : undefined;
}

function findPatternProblem(option: string, source: string | undefined): Wording | undefined {
  if (source === undefined) return undefined;
  try {
    return patternSize(source) > maxPatternSize ? problems.patternTooLarge(option) : undefined;
  } catch (error) {
    if (/\(\?<?[=!]|\(\?P=|\\[1-9k]/.test(source)) return problems.notLinear(option);
    return problems.badPattern(option, shown(errorMessage(error).replace(/^error parsing regexp: /, '')));
  }
}

function findExampleProblem(
  definition: GuardDefinition,
  { bad, good }: Examples,
  place: CallFolders,
): Wording | undefined {
  const guards = compileGuards([{ ...definition, id: 0 }]);
  const isHit = (example: string) => decide(guards, { ...exampleCall(definition, example), place }).hits.length > 0;
  const missed = bad.find((example) => !isHit(example));
  if (missed !== undefined) return problems.missesBadExample(shown(missed));
  const hit = good.find(isHit);
  return hit === undefined ? undefined : problems.hitsGoodExample(shown(hit));
}

function shown(text: string): string {
  return clip(plainLine(redact(text)), 120);
}
