import { describe, expect, test } from 'vitest';
import { readGuardCommand } from '../../../src/engine/guards/authoring/changes.ts';
import { compileGuards, decide } from '../../../src/engine/guards/matcher/decide.ts';

const guard = (fields) => ({ id: 1, tool: 'Bash', mode: 'deny', message: 'No.', ...fields });
const place = { project: '/home/dev/shop', cwd: '/home/dev/shop/web', home: '/home/dev', temporary: '/var/folders/T' };
const judge = (guards, command, at = place) =>
  decide(compileGuards(guards), { tool: 'Bash', input: { command }, place: at }).decision;

describe('--outside-project', () => {
  const removal = [guard({ command: 'rm -r', outsideProject: true })];

  test.each([
    ['rm -rf /tmp/cache /srv/data', 'rm -rf /tmp/cache /tmp/build'],
    ['rm -r ../../shop-old', 'rm -r ../api'],
    ['rm -r /home/dev/shop2', 'rm -r /home/dev/shop/dist'],
    ['rm -r ~', 'rm -r ~/shop/dist'],
    ['rm -r "$HOME"/*', 'rm -r "$TMPDIR/a" "$PWD/dist" "$(pwd)/dist"'],
    ['rm -r /tmp/../etc', 'rm -r /var/folders/T/a'],
    ['rm -r /tmp', 'rm -r /tmp/a-$ID'],
    ['cd ../.. && rm -r shop', 'cd .. && rm -r ./*'],
    ['rm -r "$XDG_CONFIG_HOME/a"', 'find /tmp -name a -exec rm -r {} +'],
    ['rm -r /srv/$NAME', 'rm -r "$BUILD/out"'],
    ['cd $HOME && rm -r notes', '(cd /srv && ls); rm -r notes'],
    ['cd /tmp/a; rm -r ../../srv', 'cd /srv; rm -r /home/dev/shop/dist'],
    ['D=/srv; rm -r $D', 'rm -r dist > /srv/log'],
    ['rm -r {dist,/srv}', 'rm -r {dist,build}'],
    ['for d in dist ~/a; do rm -r "$d"; done', 'for d in dist a; do rm -r "$d"; done'],
    ['find /srv -name a -exec rm -r {} +', 'find . -newer /srv/a -exec rm -r {} +'],
    ['find ~ -name a -print0 | xargs -0 rm -r', 'ls ~; find . -name a | xargs rm -r'],
  ])('catches %j and passes %j', (bad, good) => {
    expect([judge(removal, bad), judge(removal, good)]).toEqual(['deny', 'allow']);
  });

  test('a home or a project that lies in the temporary folder is not temporary', () => {
    const inTmp = { project: '/tmp/a/shop', cwd: '/tmp/a/shop', home: '/tmp/home', temporary: '/tmp' };
    const decisions = ['~/notes', '..', '/tmp/b'].map((path) => judge(removal, `rm -r ${path}`, inTmp));
    expect(decisions).toEqual(['deny', 'deny', 'allow']);
  });

  test("alone, it judges a file tool's path and the paths among another tool's values", () => {
    const guards = compileGuards([guard({ tool: 'Write,mcp__files__*', outsideProject: true })]);
    const decision = (tool, input) => decide(guards, { tool, input, place, folders: [place.cwd] }).decision;
    const paths = ['/etc/hosts', '../../a', '../a', '/tmp/a'];
    expect(paths.map((file_path) => decision('Write', { file_path }))).toEqual(['deny', 'deny', 'allow', 'allow']);
    expect(decision('mcp__files__move', { from: 'a', to: '~/a' })).toBe('deny');
    expect(decision('mcp__files__move', { from: 'a', to: 'b' })).toBe('allow');
  });
});

describe("the project's own guard", () => {
  const forcePush = { command: 'git push', flags: [['-f', '--force']] };

  test.each([[forcePush], [{ match: 'git push.*(-f|--force)' }]])('wins over %j for all projects', (check) => {
    const shared = guard({ ...check, id: 'u1' });
    expect(judge([guard({ ...forcePush, mode: 'remind' }), shared], 'git push -f')).toBe('remind');
    const excusing = [guard({ ...check, mode: 'ask', unless: 'scratch' }), shared];
    expect(['git push -f scratch', 'git push -f'].map((line) => judge(excusing, line))).toEqual(['allow', 'ask']);
  });

  test('lifts no ban that it is not about', () => {
    const shared = guard({ ...forcePush, id: 'u1' });
    expect(judge([guard({ command: 'git push', mode: 'remind' }), shared], 'git push -f')).toBe('deny');
    const outside = guard({ id: 'u2', command: 'rm', outsideProject: true });
    expect(judge([guard({ command: 'rm', mode: 'remind' }), outside], 'rm /srv/a')).toBe('deny');
    const narrow = guard({ ...forcePush, command: 'git push scratch', mode: 'remind' });
    expect(judge([narrow, shared], 'git push -f scratch')).toBe('remind');
    expect(judge([narrow, shared], 'git push -f scratch; git push -f origin')).toBe('deny');
  });

  test('keeps the bare number, and one for all projects is u1 or 1 with --user', () => {
    expect(['on 1', 'on U1', 'on 1 --user'].map((args) => readGuardCommand(args).id)).toEqual([1, 'u1', 'u1']);
  });
});

test('asking comes between denying and reminding', () => {
  const guards = ['remind', 'ask', 'deny'].map((mode, id) => guard({ id, mode, command: 'rm' }));
  expect([2, 3].map((count) => judge(guards.slice(0, count), 'rm a'))).toEqual(['ask', 'deny']);
});
