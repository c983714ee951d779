import type { StarterGuard } from './set.ts';

export const gitGuards: StarterGuard[] = [
  {
    name: { en: 'No force push', zh: '禁止強制推送' },
    mode: 'deny',
    match: String.raw`git push( .*)? (-f|--force|--mirror|\+\S+)( |$)`,
    unless: '--dry-run|-n',
    message: {
      en: 'A force push erases commits that others have pushed. Rebase on the remote branch, or use --force-with-lease on a branch of your own.',
      zh: '強制推送會抹掉別人推上去的 commit。請先 rebase 到遠端分支，或在自己的分支上使用 --force-with-lease。',
    },
    bad: ['git push -f', 'git push origin main --force', 'git push origin +main', 'git push --mirror backup'],
    good: ['git push -u origin fix-f', 'git push --force-with-lease', 'git push -f --dry-run'],
  },
  {
    name: { en: 'Ask before deleting a remote branch or tag', zh: '刪除遠端分支或標籤前先詢問' },
    mode: 'ask',
    match: String.raw`git push( .*)? (-d|--delete|--prune|:\S+)( |$)`,
    unless: '--dry-run|-n',
    message: {
      en: 'This deletes a branch or tag for everyone. Leave it in place unless its work is merged.',
      zh: '這會替所有人刪除分支或標籤。除非內容已經合併，否則請保留。',
    },
    bad: ['git push origin --delete release', 'git push origin :release', 'git push --prune origin'],
    good: ['git push origin HEAD:release', 'git fetch --prune'],
  },
  {
    name: { en: 'No hard reset', zh: '禁止 hard reset' },
    mode: 'deny',
    command: 'git reset',
    flags: [['--hard']],
    message: {
      en: 'A hard reset destroys uncommitted changes, which git cannot bring back. Use git stash first, or git reset --keep, which stops where it would lose any.',
      zh: 'hard reset 會毀掉尚未 commit 的變更，git 無法救回。請先 git stash，或改用會在遺失變更前停下的 git reset --keep。',
    },
    bad: ['git reset --hard', 'git -C api reset origin/main --hard'],
    good: ['git reset --keep origin/main', 'git reset --soft HEAD~1', 'git reset HEAD a.ts'],
  },
  {
    name: { en: 'No git clean', zh: '禁止 git clean' },
    mode: 'deny',
    command: 'git clean',
    unless: '--dry-run|-n|--interactive|-i',
    message: {
      en: 'git clean deletes files that git never saved, such as new work and .env. List them with git clean -n and delete the ones you mean by name, or use git stash -u.',
      zh: 'git clean 會刪除 git 從未保存的檔案，例如新寫的內容和 .env。請用 git clean -n 列出後逐一刪除，或改用 git stash -u。',
    },
    bad: ['git clean -fd', 'git clean -xdf .'],
    good: ['git clean -nd', 'git clean --dry-run -f'],
  },
  {
    name: { en: 'Ask before discarding uncommitted changes', zh: '捨棄未 commit 的變更前先詢問' },
    mode: 'ask',
    match: String.raw`git (restore .*|checkout( .*)? (-- .*|\.\.?|[.:]/.*|\S+/|\S*\*\S*|\S+\.[a-z]{2,5})$|(checkout|switch|worktree remove)( .*)? (-f|--force|--discard-changes)( |$)|rm( .*)? (-f|--force) (.* )?[.*]$|read-tree .*--reset|checkout-index .*(-f|--force))`,
    unless: String.raw`^git restore (--staged|-S)( -q| --| [^-]\S*)*$| -b |--ours|--theirs|--cached`,
    message: {
      en: "This overwrites uncommitted changes, the user's included, and git cannot bring them back. Use git stash, or edit the file back.",
      zh: '這會覆寫尚未 commit 的變更（包括使用者的），git 無法救回。請改用 git stash，或直接把檔案改回去。',
    },
    bad: [
      'git checkout -- .',
      'git checkout HEAD src/a.ts',
      'git restore src',
      'git restore --staged --worktree .',
      'git switch -f main',
      'git worktree remove --force ../fix',
    ],
    good: [
      'git checkout main',
      'git checkout -b fix/a.ts',
      'git restore --staged .',
      'git checkout --theirs a.ts',
      'git worktree remove ../fix',
    ],
  },
  {
    name: { en: 'Ask before dropping unmerged commits or a stash', zh: '丟棄未合併的 commit 或 stash 前先詢問' },
    mode: 'ask',
    match: 'git (branch( .*)? (-D|-f|--force)( |$)|stash (drop|clear)|update-ref( .*)? -d )',
    message: {
      en: 'This may remove the only copy of some work. git branch -d deletes only a merged branch, and git stash pop drops a stash only once it is applied.',
      zh: '這可能會移除某些工作的唯一副本。git branch -d 只刪除已合併的分支，git stash pop 則在套用成功後才丟棄 stash。',
    },
    bad: ['git branch -D spike', 'git branch --delete --force spike', 'git stash clear', 'git stash drop'],
    good: ['git branch -d merged', 'git stash pop', "git branch --format='%(refname)'"],
  },
  {
    name: { en: 'No erasing of git history', zh: '禁止抹除 git 歷史' },
    mode: 'deny',
    match: String.raw`git (filter-branch|filter-repo|reflog (expire|delete)|prune|gc .*--prune[= ](now|all))|git-filter-repo |rm (.* )?(-r|-R|--recursive)( .*)? (\S*/)?\.git(/\*?|/objects\S*|/refs\S*)?( |$)`,
    unless: String.raw`--dry-run|--analyze|-n|^rm( -\S+)* /tmp/\S+$`,
    message: {
      en: 'This rewrites the whole history, or removes what git recovers lost commits from. Use git revert, or leave it to the user, on a fresh clone.',
      zh: '這會改寫整段歷史，或移除 git 用來救回 commit 的資料。請改用 git revert，或交給使用者在新的 clone 上處理。',
    },
    bad: [
      'git filter-branch --tree-filter true HEAD',
      'git reflog expire --expire=now --all',
      'git gc --prune=now',
      'rm -rf .git',
    ],
    good: [
      'git gc',
      'git reflog',
      'git remote prune origin',
      'rm -f .git/index.lock',
      'rm -rf .github',
      'rm -rf /tmp/trial/.git',
    ],
  },
];
