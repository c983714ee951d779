import type { MessageGroup } from '../../engine/messages/define.ts';

const install = 'npm install -g @anthropic-ai/claude-code';

export const launchMessages = {
  noClaude: {
    en: `Claude Code was not found: there is no \`claude\` on your PATH, other than ctx-claude itself. Install it with \`${install}\`, or set CTX_CLAUDE_BIN to its path.`,
    zh: `找不到 Claude Code：除了 ctx-claude 本身，PATH 中沒有 \`claude\`。請用 \`${install}\` 安裝，或將 CTX_CLAUDE_BIN 設為它的路徑。`,
  },
  badClaudeBin: (value: string) => ({
    en: `Claude Code was not found: CTX_CLAUDE_BIN is ${JSON.stringify(value)}, which is not a program that you can run. Set it to Claude Code's path, or unset it to use \`claude\` from your PATH.`,
    zh: `找不到 Claude Code：CTX_CLAUDE_BIN 是 ${JSON.stringify(value)}，但它不是可執行的程式。請設為 Claude Code 的路徑，或取消設定以改用 PATH 中的 \`claude\`。`,
  }),
  cannotRun: (path: string, cause: string) => ({
    en: `Could not run ${path} (${cause}). Reinstall Claude Code, or set CTX_CLAUDE_BIN to a copy that works.`,
    zh: `無法執行 ${path}（${cause}）。請重新安裝 Claude Code，或將 CTX_CLAUDE_BIN 設為可用的版本。`,
  }),
  noPty: (cause: string) => ({
    en: `Running plain Claude Code, without the pane or handoffs, because node-pty could not open a terminal (${cause}). Run \`ctx-claude ctx doctor\` for the fix.`,
    zh: `node-pty 無法開啟終端機（${cause}），因此改為直接執行 Claude Code，沒有側欄與交接功能。請執行 \`ctx-claude ctx doctor\` 查看解決方法。`,
  }),
  guardsUnderPrint: {
    en: 'With -p this is plain Claude Code: of your guards, only promoted ones apply.',
    zh: '使用 -p 時會直接執行 Claude Code：你的防護中，只有已寫入專案的才會生效。',
  },
  useWsl: {
    en: 'Running plain Claude Code, without the pane or handoffs, because ctx-claude does not run on native Windows. To get them, install it in WSL.',
    zh: 'ctx-claude 不支援原生 Windows，因此改為直接執行 Claude Code，沒有側欄與交接功能。如需這些功能，請在 WSL 中安裝。',
  },
  sideloadForbidden: (path: string) => ({
    en: `Running plain Claude Code, without the pane or handoffs, because your organisation's policy forbids --plugin-dir ("disableSideloadFlags" in ${path}).`,
    zh: `組織政策禁止 --plugin-dir（${path} 中的「disableSideloadFlags」），因此改為直接執行 Claude Code，沒有側欄與交接功能。`,
  }),
  featuresOff: (cause: string) => ({
    en: `ctx-claude is off: it could not load (${cause}). Claude Code works as usual. Restart, or run \`ctx-claude ctx doctor\`.`,
    zh: `ctx-claude 已停用：載入失敗（${cause}）。Claude Code 仍可照常使用。請重新啟動，或執行 \`ctx-claude ctx doctor\`。`,
  }),
} satisfies MessageGroup;
