import type { Text } from '../messages/table.ts';
import { readScript } from '../shell/script.ts';
import { exampleCall } from './authoring/examples.ts';
import { type CallFolders, type Guard, type GuardId, type GuardMode, type GuardState, isOn } from './guard.ts';
import { compileGuards, type Decision, decide, type Problem } from './matcher/decide.ts';
import { readCommand } from './matcher/spellings.ts';
import { coversTool, targetOf } from './tools.ts';

export interface Explanation {
  decision: Decision['decision'];
  why: string;
  /** The simple commands found in a shell command line. */
  commands: string[];
  /** Guards that are not on appear too, and do not count towards the decision. */
  matches: {
    id: GuardId;
    state: GuardState;
    mode: GuardMode;
    message: string;
    subject: string;
    isExcused: boolean;
    overriddenBy?: GuardId;
  }[];
  problems: Problem[];
}

export interface Trial {
  tool: string;
  /** The command, the path, or the value of `field`. */
  text: string;
  field?: string;
  folders: string[];
  place?: CallFolders;
}

const maxCommandsShown = 30;

export function explain(guards: Guard[], trial: Trial, text: Text): Explanation {
  const call = { ...exampleCall(trial, trial.text), folders: trial.folders, place: trial.place };
  // A guard that is not on overrides none that is, so the two kinds are judged apart.
  const decisions = [guards.filter(isOn), guards.filter((guard) => !isOn(guard))].map((some) =>
    decide(compileGuards(some), call),
  );
  const hits = decisions.flatMap((decision) => decision.hits);
  const problems = decisions.flatMap((decision) => decision.problems);
  const matches = [...hits, ...decisions.flatMap(({ excused }) => excused)].map((hit) => {
    const { id, state, mode, message } = hit.guard as Guard;
    return {
      id,
      state,
      mode,
      message,
      subject: hit.subject,
      isExcused: !hits.includes(hit),
      overriddenBy: hit.overriddenBy,
    };
  });
  const deciding = matches.find((match) => match.state === 'on' && !match.isExcused);
  const applying = guards.filter((guard) => isOn(guard) && coversTool(guard.tool, call.tool)).length;
  const isShell = targetOf(trial, call.tool).kind === 'shell';
  return {
    decision: deciding?.mode ?? 'allow',
    why: deciding ? text.guards.whyHit(deciding.id, deciding.message) : text.guards.whyAllowed(applying, call.tool),
    commands: isShell ? readScript(trial.text).commands.map((command) => readCommand(command).text) : [],
    matches,
    problems,
  };
}

export function explanationLines({ decision, why, commands, matches, problems }: Explanation, text: Text): string[] {
  const words = text.guards;
  const indented = (heading: string, lines: string[]) =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
  const more = commands.length > maxCommandsShown ? [words.andMore(commands.length - maxCommandsShown)] : [];
  return [
    `${decision}: ${why}`,
    ...problems.map(({ reason, guardIds }) => words.unchecked(guardIds, reason)),
    ...indented(words.commandsFound, [...commands.slice(0, maxCommandsShown), ...more]),
    ...indented(words.guardsMatched, matches.map(words.matchLine)),
  ];
}
