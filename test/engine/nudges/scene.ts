import { simulate } from '../simulate.ts';

export const bash = (command, text = '', details = {}) => ({ tool: 'Bash', input: { command }, text, ...details });
export const fails = (command, text = '', details = {}) =>
  bash(command, `Exit code 1\n${text}`, { isError: true, ...details });
export const call = (tool, input, text = 'ok', details = {}) => ({ tool, input, text, ...details });
export const refused = (tool, input, text, details = {}) => call(tool, input, text, { isError: true, ...details });
export const read = (path, text = '1\tcontent') => call('Read', { file_path: path }, text, { isReadOnly: true });
export const times = (count, ...calls) => Array.from({ length: count }, () => calls).flat();

let edits = 0;
export function edit(path = 'src/cart.ts', details = {}) {
  const input = { file_path: path.startsWith('/') ? path : `/project/${path}`, new_string: `change ${++edits}` };
  return call('Edit', input, 'The file has been updated.', details);
}

/** Sends a tool's result and returns what rides on it. */
export function report(sim, result) {
  return sim.send({ type: 'tool-result', callId: 'call', isError: false, isReadOnly: false, ...result })?.context ?? [];
}

export function stop(sim, lastReply, details = {}) {
  sim.send({ type: 'step', text: lastReply });
  return sim.send({ type: 'stopping', lastReply, isContinued: false, background: [], ...details })?.context ?? [];
}

/** Plays one turn through the whole engine, then a neutral prompt, and returns every nudge that the model was given. */
export function play({
  earlier = [],
  prompt = 'go',
  calls = [],
  reply = 'Shall I go on?',
  settings,
  claudeLanguage,
  background = [],
}) {
  const sim = simulate({ settings });
  sim.send({ type: 'hello', version: '2.1.358', cwd: '/project', plugins: [], language: claudeLanguage });
  for (const text of earlier) sim.turn({ text });
  sim.startTurn(prompt);
  const context = [...calls.flatMap((result) => report(sim, result)), ...stop(sim, reply, { background })];
  sim.send({ type: 'turn-ended', reason: 'answer', answer: reply });
  context.push(...(sim.startTurn('ok')?.context ?? []));
  return context.filter((text) => text.startsWith('[ctx-claude nudge]'));
}
