import type { NumberedGuard } from '../../../../src/engine/guards/guard.ts';

const definitions = {
  forcePush: { command: 'git push', flags: [['-f', '--force']] },
  removeTree: {
    command: 'rm',
    flags: [
      ['-r', '-R', '--recursive'],
      ['-f', '--force'],
    ],
  },
  skipHooks: { command: 'git commit', flags: [['-n', '--no-verify']] },
  hardReset: { match: 'git reset .*--hard' },
  publish: { command: 'npm publish', unless: '--dry-run' },
  deletePods: { command: 'kubectl delete', unless: '(-n|--namespace)[ =]staging' },
  autoApprove: { command: 'terraform apply', flags: [['-auto-approve']] },
  dropVolumes: { command: 'docker compose down', flags: [['-v', '--volumes']] },
  pipInstall: { match: 'pip install', unless: ' -r ' },
  dropTable: { match: 'psql .*drop\\s+table' },
  deleteBranch: { match: 'git branch.* -D' },
  release: { command: 'shipit release' },
  pushMain: { match: 'git push .*\\b(main|master)$' },
  addAll: { command: 'git add', flags: [['-A', '--all']] },
  editInPlace: { command: 'sed', flags: [['-i', '--in-place']] },
  insecureCurl: { command: 'curl', flags: [['-k', '--insecure']] },
  emptyBucket: { command: 'aws s3 rm', flags: [['--recursive']], unless: '--dryrun' },
  adminMerge: { command: 'gh pr merge', flags: [['--admin']] },
  resetDatabase: { command: 'prisma migrate reset' },
  openMode: { match: 'chmod .*777' },
};

export type GuardName = keyof typeof definitions;

/** For each guard, the commands that its author would want stopped, and near misses that they would not. */
export type Batch = Partial<Record<GuardName, { hits: string[]; misses: string[] }>>;

export const labelledGuards: NumberedGuard[] = Object.entries(definitions).map(([name, definition], index) => ({
  id: index + 1,
  name,
  tool: 'Bash',
  mode: 'deny',
  message: `Keep to the ${name} rule.`,
  ...definition,
}));
