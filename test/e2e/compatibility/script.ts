/** Every setting of 0.1.0: what a script passes, and the value that it stands for. */
export const settings = {
  'handoff.auto': ['off', false],
  'handoff.threshold': ['0.2M', 200_000],
  'handoff.windowRatio': ['70%', 0.7],
  'handoff.route': ['in-place', 'in-place'],
  'handoff.timeout': ['90s', 90_000],
  'idle.refresh': ['no', false],
  'idle.after': ['1h30m', 5_400_000],
  'idle.maxRefreshes': ['5', 5],
  'idle.shortCache': ['on', true],
  'idle.awayHandoff': ['false', false],
  minTokens: ['20,000', 20_000],
  'notes.auto': ['off', false],
  'notes.every': ['10', 10],
  'notes.model': ['claude-haiku-5-5', 'claude-haiku-5-5'],
  'notes.effort': ['xhigh', 'xhigh'],
  'notes.backend': ['api', 'api'],
  'notes.approval': ['all', 'all'],
  'notes.budget': ['2k', 2000],
  'nudges.retry': ['off', false],
  'nudges.done': ['off', false],
  'nudges.language': ['ja', 'ja'],
  'pane.width': ['40', 40],
  'keys.prefix': ['ctrl+q', 'ctrl+q'],
  language: ['zh-TW', 'zh-TW'],
  'spend.dailyRequests': ['0', 0],
};

/**
 * Every `ctx` command and flag of 0.1.0 but `demo`, in order, over the released store. With each comes a part of its JSON,
 * or a pattern for its text, and its exit status where that is not 0.
 */
export const script = [
  ['--version', /^\d+\.\d+\.\d+\n$/],
  ['-v', /^\d+\.\d+\.\d+\n$/],
  ['--help', /demo[\s\S]*completion/],
  ['help demo', /Usage: ctx-claude ctx demo/],
  ['completion bash', /complete /],
  ['completion zsh', /compdef/],
  ['completion fish', /complete /],
  ['complete-line "ctx-claude ctx conf"', /^config\t/],
  ['doctor --json', { ok: true }],
  ['report --json --days 7 --project', { purposes: { handoff: { requests: 2 } }, today: { dailyRequests: 100 } }],
  ['report --list', /handoff/],
  ['config set idle.after 45m --json', { value: 2_700_000, text: '45m', source: 'user' }],
  ['config set --project idle.after=40m --json', { source: 'project' }],
  ['config get idle.after', /^40m\n$/],
  ['config list --project --json', [{ key: 'handoff.threshold' }, { key: 'idle.after' }]],
  ['config unset --project idle.after --json', { text: '45m', default: 3_000_000 }],
  ['config get idle.after --json', { source: 'user' }],
  ['config path --project --json', {}],
  ['config get no.such.key', /^$/, 1],
  ['handoff list --json', [{ kind: 'away', state: 'superseded' }, { state: 'delivered' }, { kind: 'forced', part: 1 }]],
  ['handoff show --json', { goal: 'Ship the discount' }],
  ['memory add Tag releases --body "With a v" --kind memory --type reference --json', { type: 'reference' }],
  ['memory edit "Tag releases" --title Tags --body Signed --json', { title: 'Tags', body: 'Signed', state: 'active' }],
  ['memory remove Tags --json', [{ state: 'deleted' }]],
  ['memory restore Tags --json', [{ state: 'active' }]],
  ['memory list --state proposed --kind memory --json', [{ title: 'The shop closes on Mondays' }]],
  ['memory approve "The shop closes on Mondays" --json', [{ state: 'active' }]],
  ['memory show "Install with pnpm, never npm" --json', { origin: 'distilled' }],
  ['memory import notes.md --json', { added: 1, skipped: 0, isWaiting: false }],
  ['memory list --all --json', undefined],
  ['memory export --format markdown', /Prices are in euros/],
  ['memory export --format ctx-handoff', /## 記憶[\s\S]*\[project\] Prices are in euros/],
  ['memory export --format json', { version: 1 }],
  ['memory export --json', { version: 1 }],
  [
    'guard add --tool Bash --mode deny --message No. --command "git clean" --flag -f,--force --unless --dry-run --bad "git clean -f" --good "git status" --json',
    { id: 3, state: 'proposed', flags: [['-f', '--force']] },
  ],
  [
    'guard add --tool Write --mode remind --message Careful. --field file_path --match mjs$ --bad a.mjs --good a.md --json',
    { id: 4, field: 'file_path', match: 'mjs$' },
  ],
  ['guard on 4 --json', { id: 4 }],
  ['guard mode 4 deny --json', { id: 4 }],
  ['guard test --json --tool Write --field file_path cart.mjs', { decision: 'deny' }],
  ['guard test --json git push -f', { decision: 'deny' }],
  ['guard off 1 --json', { id: 1 }],
  ['guard drop 2 --json', { id: 2 }],
  ['guard list --json', [{ id: 1, state: 'off', hits: 1 }, { id: 3 }, { id: 4, state: 'on', mode: 'deny' }]],
];

export const wordsOf = (line) => [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

/** Each field's path with its type, as `requests[].usage.inputTokens: number`. */
export function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => fieldsOf(item, `${path}[]`)))];
  if (typeof value !== 'object' || value === null) return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => fieldsOf(field, path ? `${path}.${key}` : key));
}
