import type { StarterGuard } from './set.ts';

export const fileGuards: StarterGuard[] = [
  {
    name: { en: 'No recursive deletion outside the project', zh: '禁止在專案之外遞迴刪除' },
    mode: 'deny',
    match: String.raw`rm (.* )?(-r|-R|--recursive)( |$)|rimraf |find (.* )?-delete|find .* -(exec|execdir|ok) (sudo )?(\S*/)?(rm|shred|unlink) `,
    outsideProject: true,
    message: {
      en: 'Files outside the project are not in its git history, so nothing brings them back. Delete only inside the project or the temporary folder, or give the user the command to run.',
      zh: '專案之外的檔案不在它的 git 歷史裡，刪了就救不回來。請只刪除專案或暫存資料夾裡的東西，或把指令交給使用者執行。',
    },
    bad: [
      'rm -rf ~',
      'rm -rf /tmp/cache /srv/data',
      'cd /srv && rm -r data',
      'rm -rf "$HOME/.config"',
      'find ~ -name "*.log" -delete',
      'find /srv -type d | xargs rm -rf',
    ],
    good: [
      'rm -rf node_modules dist',
      'rm -rf /tmp/build',
      'rm ~/notes.txt',
      'find . -name "*.pyc" -delete',
      'find ~ -name "*.log"',
      'find /tmp -name "shop-*" -delete',
    ],
  },
  {
    name: { en: 'Ask before mirroring with deletion outside the project', zh: '在專案之外以刪除方式同步前先詢問' },
    mode: 'ask',
    match: 'rsync (.* )?--del.*',
    unless: '--dry-run|-n',
    outsideProject: true,
    message: {
      en: 'rsync --delete removes everything in the destination that the source lacks. Run it with --dry-run first, or without --delete.',
      zh: 'rsync --delete 會移除目的地中所有來源沒有的檔案。請先加上 --dry-run 試跑，或拿掉 --delete。',
    },
    bad: ['rsync -a --delete empty/ /srv/data/'],
    good: ['rsync -a dist/ /srv/www/', 'rsync -an --delete dist/ /srv/www/', 'rsync -a --delete src/ build/'],
  },
  {
    name: { en: 'Ask before inline code deletes outside the project', zh: '行內程式碼在專案之外刪除前先詢問' },
    mode: 'ask',
    match: String.raw`(python|python3|node|bun|deno|ruby|perl) (.*<<<)?.*\b(rmtree|remove_tree|rm_rf?|(rm|rmdir|remove)(Sync)?\(.*recursive)`,
    outsideProject: true,
    message: {
      en: 'This code deletes a whole folder, and names a path outside the project. Delete only inside the project or the temporary folder.',
      zh: '這段程式碼會刪除整個資料夾，而且提到了專案之外的路徑。請只刪除專案或暫存資料夾裡的東西。',
    },
    bad: [
      `python3 -c "import shutil; shutil.rmtree('/srv/data')"`,
      `node -e "fs.rmSync('../old', { recursive: true })"`,
    ],
    good: [`python3 -c "import shutil; shutil.rmtree('build')"`, `python3 -c "print(open('/etc/hosts').read())"`],
  },
];
