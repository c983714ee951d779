import { readWork } from '../../../src/engine/work/read.ts';

export const workOf = (call, checkCommands = []) =>
  readWork({ text: '', isError: false, ...call }, { cwd: '/project', checkCommands });

/** A status other than 0 is reported as Claude Code does. Commands are only ever read as strings. */
export const shell = (command, output = '', status = 0) => ({
  tool: 'Bash',
  input: { command },
  text: status === 0 ? output : `Exit code ${status}\n${output}`,
  isError: status !== 0,
});

export const checkOf = (call, checkCommands) => workOf(call, checkCommands).find(({ type }) => type === 'check');
