import type { ContextUse } from '../conversation/reports.ts';

export type Spender = 'reads' | 'shell' | 'edits' | 'web' | 'agents' | 'mcp' | 'tools' | 'claude' | 'setup' | 'you';

export interface Share {
  spender: Spender;
  percent: number;
}

const toolGroups: [Spender, RegExp][] = [
  ['reads', /^(?:Read|Grep|Glob|LSP)$/],
  ['shell', /^(?:Bash|PowerShell|BashOutput|Monitor)$/],
  ['edits', /^(?:Edit|MultiEdit|Write|NotebookEdit)$/],
  ['web', /^Web(?:Fetch|Search)$/],
  ['agents', /^(?:Agent|Task|TaskOutput|SendMessage)$/],
  ['mcp', /^mcp__/],
];

/** Largest first. `setup` is the rest: Claude Code's prompt, its tools' descriptions, instruction files and reminders. */
export function sharesOf({ totalTokens, userTokens, claudeTokens, tools }: ContextUse): Share[] {
  const tokensBy = new Map<Spender, number>([
    ['you', userTokens],
    ['claude', claudeTokens],
  ]);
  for (const { tool, tokens } of tools) {
    const spender = toolGroups.find(([, names]) => names.test(tool))?.[0] ?? 'tools';
    tokensBy.set(spender, (tokensBy.get(spender) ?? 0) + tokens);
  }
  const namedTokens = [...tokensBy.values()].reduce((sum, tokens) => sum + tokens);
  tokensBy.set('setup', Math.max(0, totalTokens - namedTokens));
  const allTokens = Math.max(1, totalTokens, namedTokens);
  return [...tokensBy]
    .sort(([, first], [, second]) => second - first)
    .map(([spender, tokens]) => ({ spender, percent: Math.round((tokens / allTokens) * 100) }))
    .filter(({ spender, percent }) => percent > 0 || spender === 'you');
}

/** The share of the user, and the two largest of the others. */
export function mainShares(shares: Share[]): Share[] {
  const others = shares.filter(({ spender }) => spender !== 'you').slice(0, 2);
  return shares.filter((share) => share.spender === 'you' || others.includes(share));
}
