import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { programPath, type Scratch, useScratch, useTerminal } from './index.ts';

export function writeProgram(scratch: Scratch, name: string, source: string): string {
  const path = scratch.write(join(scratch.root, name), source);
  chmodSync(path, 0o755);
  return path;
}

/** A child for edge cases: it prints READY, logs its input and sizes, and runs `body`, which has `print` and `onInput`. */
export function hostFakeChild(body: string, { args = [], env = {}, columns = 140, rows = 20 } = {}) {
  const scratch = useScratch();
  const logPath = (name: string) => join(scratch.root, `${name}.log`);
  const source = `#!${process.execPath}
    const fs = require('node:fs');
    const log = (name, text) => fs.appendFileSync(${JSON.stringify(scratch.root)} + '/' + name + '.log', text);
    const print = (text) => process.stdout.write(text);
    const onInput = (text, act) => process.stdin.on('data', (data) => data.includes(text) && act());
    process.stdin.setRawMode(true).on('data', (data) => log('input', data));
    process.stdout.on('resize', () => log('sizes', process.stdout.getWindowSize().join('x') + ' '));
    log('pid', String(process.pid));
    ${body};
    print('READY');`;
  const terminal = useTerminal({
    command: process.execPath,
    args: [programPath, ...args],
    cwd: scratch.project,
    env: {
      ...scratch.environment('http://127.0.0.1:1'),
      CTX_CLAUDE_BIN: writeProgram(scratch, 'fake.cjs', source),
      ...env,
    },
    columns,
    rows,
  });
  const logged = (name: string) => (existsSync(logPath(name)) ? readFileSync(logPath(name), 'utf8') : '');
  return { ...terminal, scratch, logged };
}
