import type { Wording } from '../messages/define.ts';
import { coverageBy } from '../text/coverage.ts';
import type { Candidate, CandidateKind } from './candidates.ts';
import {
  canApply,
  definitionOf,
  guardsIn,
  type ListedGuard,
  newScript,
  scriptPath,
  toolMatcher,
  withGuards,
} from './hook-script.ts';
import { settingsPath, withHook } from './hook-settings.ts';
import { promotionMessages } from './messages.ts';
import { ruleText, takesRules, withoutRule, withRule } from './rule.ts';
import { type Procedure, skillName, skillText } from './skill.ts';

/** A file's text with `\n` line endings, absent when there is no file. */
export interface RepositoryFile {
  /** From the top of the working tree, with links followed. */
  path: string;
  text?: string;
}

export interface Repository {
  /** Throws for a path that leads outside. */
  read(path: string): RepositoryFile;
  has(path: string): boolean;
  matcherBundle(): string;
}

/** Without `before` it creates the file; without `after` it removes it. */
export interface FileChange {
  path: string;
  before?: string;
  after?: string;
}

export interface Plan {
  /** The file that holds the item. */
  path: string;
  /** The item as it stands there, by which it is found again. */
  written: string;
  changes: FileChange[];
}

/** Claude Code loads this too. Rules go here where a tool writes the whole of the usual file. */
const rulesPath = '.claude/rules/project-rules.md';

/** `seed` is what a new file starts with. */
type InstructionFile = RepositoryFile & { seed?: string };

/** The repository is in a state that we must not write to. */
export class Refusal extends Error {
  constructor(readonly wording: Wording) {
    super(wording.en);
  }
}

/** Returns the function that plans a promotion. It gives `undefined` for what the repository already holds. */
export function createPlanner(repository: Repository): (candidate: Candidate) => Plan | undefined {
  let instructions: { file: InstructionFile; says: ReturnType<typeof coverageBy> } | undefined;
  return (candidate) => {
    if (candidate.kind === 'guard') return planGuard(candidate.guard, repository);
    if (candidate.kind === 'procedure') return planSkill(candidate, repository);
    if (!instructions) {
      const main = instructionFile(repository);
      const file = takesRules(main.text) ? main : repository.read(rulesPath);
      const files = [main, file].map(({ path, text = '' }) => ({ path, content: text }));
      instructions = { file, says: coverageBy(files) };
    }
    const { file, says } = instructions;
    const written = ruleText(candidate);
    if (says(candidate) || `\n${file.text}\n`.includes(`\n${written}\n`)) return undefined;
    if (!takesRules(file.text)) throw new Refusal(promotionMessages.generated(file.path));
    return { path: file.path, written, changes: changeOf(file, withRule(file.text ?? file.seed, written)) };
  };
}

/** What takes a promoted item out again. A file that is left with nothing goes too, if it is among `createdPaths`. */
export function planRemoval(
  { kind, path, written }: { kind: CandidateKind; path: string; written: string },
  createdPaths: string[],
  repository: Repository,
): FileChange[] {
  const emptied = (file: RepositoryFile, after: string) =>
    changeOf(
      file,
      /^(?:\{\s*\}|@AGENTS\.md)?$/.test(after.trim()) && createdPaths.includes(file.path) ? undefined : after,
    );
  const file = repository.read(path);
  if (file.text === undefined) return [];
  if (kind === 'procedure') return file.text === written ? changeOf(file, undefined) : [];
  if (kind === 'rule') return emptied(file, withoutRule(file.text, written));

  const guards = listedGuards(file);
  const rest = guards.filter((guard) => definitionOf(guard) !== written);
  if (rest.length === guards.length) return [];
  const settings = repository.read(settingsPath);
  const isRegistered = settings.text?.includes(scriptPath);
  // The settings go first, so that they never name a script that is gone.
  return [
    ...(isRegistered ? emptied(settings, registered(settings, rest.length > 0 ? toolMatcher(rest) : undefined)) : []),
    ...changeOf(file, rest.length > 0 ? withGuards(file.text, rest) : undefined),
  ];
}

/** Claude Code reads AGENTS.md only where there is no CLAUDE.md or CLAUDE.local.md, or where one imports it. */
function instructionFile({ read, has }: Repository): InstructionFile {
  const top = read('CLAUDE.md');
  const claude = top.text === undefined ? read('.claude/CLAUDE.md') : top;
  if (claude.text !== undefined && !/(?:^|\s)@(?:\.{1,2}\/)?AGENTS\.md\b/.test(claude.text)) return claude;
  const agents = read('AGENTS.md');
  // The rule must reach this user, and a new CLAUDE.md must not hide AGENTS.md from their teammates.
  if (agents.text !== undefined && claude.text === undefined && has('CLAUDE.local.md'))
    return { ...top, seed: '@AGENTS.md\n' };
  return [agents, claude].find((file) => file.text !== undefined) ?? top;
}

/** Never replaces a skill: a name that is taken gets a number. */
function planSkill(entry: Procedure, { read }: Repository): Plan | undefined {
  for (let number = 1; ; number++) {
    const name = number === 1 ? skillName(entry) : `${skillName(entry)}-${number}`;
    const file = read(`.claude/skills/${name}/SKILL.md`);
    const written = skillText(entry, name);
    if (file.text === written) return undefined;
    if (file.text === undefined) return { path: file.path, written, changes: changeOf(file, written) };
  }
}

function planGuard(guard: ListedGuard, repository: Repository): Plan | undefined {
  const file = repository.read(scriptPath);
  const listed = listedGuards(file);
  const written = definitionOf(guard);
  if (listed.some((each) => definitionOf(each) === written)) return undefined;
  if (file.text && !canApply(file.text, guard)) throw new Refusal(promotionMessages.oldScript(file.path));
  const id = Math.max(0, ...listed.map((each) => Number(each.id))) + 1;
  const guards = [...listed, { id, name: guard.name, ...JSON.parse(written) }];
  const script = withGuards(file.text ?? newScript(repository.matcherBundle()), guards);
  const settings = repository.read(settingsPath);
  const changes = [...changeOf(file, script), ...changeOf(settings, registered(settings, toolMatcher(guards)))];
  return { path: file.path, written, changes };
}

function listedGuards({ path, text }: RepositoryFile) {
  const guards = text === undefined ? [] : guardsIn(text);
  if (!guards) throw new Refusal(promotionMessages.badScript(path));
  return guards;
}

function registered({ path, text = '' }: RepositoryFile, matcher: string | undefined): string {
  const after = withHook(text, matcher);
  if (after === undefined) throw new Refusal(promotionMessages.badSettings(path));
  return after;
}

function changeOf({ path, text }: RepositoryFile, after: string | undefined): FileChange[] {
  return after === text ? [] : [{ path, before: text, after }];
}
