import { counted, type MessageGroup } from '../../engine/messages/define.ts';

const checkNames = {
  program: { en: 'ctx-claude', zh: 'ctx-claude' },
  claude: { en: 'Claude Code', zh: 'Claude Code' },
  bridge: { en: 'Bridge', zh: '橋接模組' },
  pty: { en: 'Pty', zh: '虛擬終端機' },
  terminal: { en: 'Terminal', zh: '終端機' },
  settings: { en: 'Settings', zh: '設定' },
  data: { en: 'Stored data', zh: '儲存的資料' },
  plugins: { en: 'Plugins', zh: '外掛' },
  log: { en: 'Debug log', zh: '除錯紀錄' },
};

const statuses = {
  ok: { en: 'ok', zh: '正常' },
  warning: { en: 'warning', zh: '注意' },
  failed: { en: 'FAILED', zh: '失敗' },
  skipped: { en: 'skipped', zh: '略過' },
};

export const doctorMessages = {
  about: { en: 'Check the installation, and say how to fix what is wrong', zh: '檢查安裝狀況，並說明如何修正問題' },
  name: (name: keyof typeof checkNames) => checkNames[name],
  status: (status: keyof typeof statuses) => statuses[status],
  couldNotCheck: { en: 'could not be checked', zh: '無法檢查' },
  verdict: (failures: number, warnings: number) =>
    failures + warnings === 0
      ? { en: 'Nothing to fix.', zh: '沒有需要修正的地方。' }
      : {
          en: `${counted(failures, 'failure')} and ${counted(warnings, 'warning')}. Each → says what to do.`,
          zh: `${failures} 項失敗，${warnings} 項須注意。→ 之後是處理方式。`,
        },

  oldNode: (oldest: string) => ({ en: `Install Node ${oldest} or newer.`, zh: `請安裝 Node ${oldest} 以上的版本。` }),

  notFound: { en: 'not found', zh: '找不到' },
  noVersion: { en: 'it did not print its version', zh: '它沒有輸出版本' },
  claudeAt: (version: string, path: string, source: string) => ({
    en: `${version}, ${path} (from ${source})`,
    zh: `${version}，${path}（來自 ${source}）`,
  }),

  needsClaude: { en: 'needs a Claude Code that works', zh: '需要可用的 Claude Code' },
  bridgeLoads: { en: 'loads and connects (tried without a model)', zh: '可以載入並連線（測試時未使用模型）' },
  bridgeBlocked: { en: 'is switched off in Claude Code', zh: '在 Claude Code 中被停用' },
  hooksDisabled: (path: string) => ({
    en: `Remove "disableAllHooks" from ${path}.`,
    zh: `請從 ${path} 移除「disableAllHooks」。`,
  }),
  policyForbids: (key: string, path: string) => ({
    en: `Your organisation's policy sets "${key}" in ${path}, so handoffs, memory, guards and nudges are off. Only an administrator can change it.`,
    zh: `組織政策在 ${path} 設定了「${key}」，因此交接、記憶、防護與提醒都已停用。只有管理員能變更。`,
  }),
  policyInFile: (path: string) => ({
    en: `loads, under the policy in ${path}`,
    zh: `可以載入，但受 ${path} 的政策限制`,
  }),
  policyOfPlan: {
    en: 'loads, under the policy of your Team or Enterprise plan',
    zh: '可以載入，但受 Team 或 Enterprise 方案的政策限制',
  },
  blockingVariable: (name: string) => ({ en: `Unset ${name}.`, zh: `請取消設定 ${name}。` }),
  bridgeSilent: { en: 'Claude Code started, but did not load it', zh: 'Claude Code 已啟動，但沒有載入它' },
  bridgeSilentFix: {
    en: 'Update ctx-claude, which may be behind this Claude Code. On a managed machine, ask whether policy forbids hooks or --plugin-dir.',
    zh: '請更新 ctx-claude，它可能還不支援這個版本的 Claude Code。若電腦由組織管理，請確認政策是否禁止 hooks 或 --plugin-dir。',
  },
  bridgeSetUpFix: {
    en: 'Set TMPDIR to a writable folder, or reinstall ctx-claude.',
    zh: '請將 TMPDIR 設為可寫入的資料夾，或重新安裝 ctx-claude。',
  },
  trialEnded: (cause: string) => ({
    en: `could not be tried: Claude Code ended (${cause})`,
    zh: `無法測試：Claude Code 提前結束（${cause}）`,
  }),
  trialEndedFix: {
    en: 'The trial uses an empty home folder, which a wrapper or policy may refuse. Start ctx-claude: the pane says if the bridge is off.',
    zh: '測試使用空的家目錄，包裝指令稿或組織政策可能不接受。請直接啟動 ctx-claude：橋接模組若未載入，側欄會說明。',
  },

  ptyWorks: { en: 'node-pty opens a terminal', zh: 'node-pty 可以開啟終端機' },
  ptyFails: (cause: string) => ({ en: `node-pty failed: ${cause}`, zh: `node-pty 發生錯誤：${cause}` }),
  ptyFix: {
    en: 'Reinstall ctx-claude. On Alpine, or with glibc before 2.28, node-pty must compile: install python3, make and g++, then reinstall with npm_config_build_from_source=true. Until then you get plain Claude Code.',
    zh: '請重新安裝 ctx-claude。在 Alpine 或 glibc 2.28 之前的系統上，node-pty 需要編譯：請先安裝 python3、make 與 g++，再以 npm_config_build_from_source=true 重新安裝。在此之前只會執行原本的 Claude Code。',
  },

  noTerminal: { en: 'not run in a terminal', zh: '不是在終端機中執行' },
  dumbTerminal: {
    en: 'With this TERM you get plain Claude Code. Set it to xterm-256color, if your terminal can do that.',
    zh: '這個 TERM 只會執行原本的 Claude Code。若終端機支援，請設為 xterm-256color。',
  },
  prefix: (key: string) => ({ en: `prefix ${key}`, zh: `前置鍵 ${key}` }),
  paneFits: { en: 'room for the pane', zh: '放得下側欄' },
  noPane: { en: 'no pane (pane.width is 0)', zh: '不顯示側欄（pane.width 是 0）' },
  rowByChoice: { en: 'one row, as you chose', zh: '依你的選擇顯示為單列' },
  rowUntil: (columns: number) => ({
    en: `one row (the pane needs ${columns} columns)`,
    zh: `顯示為單列（側欄需要 ${columns} 欄）`,
  }),
  notUtf8: (locale: string) => ({
    en: `The locale is ${locale}. If lines and bars look wrong, choose a UTF-8 one, such as C.UTF-8.`,
    zh: `目前的語系是 ${locale}。若線條或長條顯示異常，請改用 UTF-8 語系，例如 zh_TW.UTF-8。`,
  }),
  prefixTaken: (program: string) => ({
    en: `${program} usually takes this prefix. Choose another with "ctx-claude ctx config set keys.prefix KEY".`,
    zh: `${program} 通常會佔用這個前置鍵。請用「ctx-claude ctx config set keys.prefix KEY」換一個。`,
  }),

  settingsIn: (path: string, changed: number) => ({
    en: `${path} (${changed === 0 ? 'all defaults' : `${changed} set`})`,
    zh: `${path}（${changed === 0 ? '全部使用預設值' : `已設定 ${changed} 項`}）`,
  }),

  nothingStored: (folder: string) => ({
    en: `${folder} (nothing yet for this project)`,
    zh: `${folder}（這個專案還沒有資料）`,
  }),
  moreProblems: (count: number) => ({ en: `And ${count} more.`, zh: `另外還有 ${count} 項。` }),
  notPrivate: (folder: string) => ({
    en: `Other users can enter this folder. Run: chmod 700 '${folder}'`,
    zh: `其他使用者可以進入這個資料夾。請執行：chmod 700 '${folder}'`,
  }),
  emptyLog: (path: string) => ({ en: `${path} (empty)`, zh: `${path}（沒有內容）` }),

  noConflicts: (enabled: number) => ({
    en: `${enabled} enabled, no known conflict`,
    zh: `已啟用 ${enabled} 個，沒有已知的衝突`,
  }),
  conflicts: (count: number) => ({ en: counted(count, 'conflict'), zh: `${count} 項衝突` }),
  rivalPlugin: (name: string, notesPath: string) => ({
    en: `${name} also hands off and keeps notes. Keep its notes with "ctx-claude ctx memory import ${notesPath}", then run "claude plugin disable ${name}".`,
    zh: `${name} 也會交接並整理筆記。請先用「ctx-claude ctx memory import ${notesPath}」保留它的筆記，再執行「claude plugin disable ${name}」。`,
  }),
} satisfies MessageGroup;
