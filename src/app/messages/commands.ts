import type { MessageGroup } from '../../engine/messages/define.ts';

const completionLines = [
  '  ~/.bashrc                   eval "$(ctx-claude ctx completion bash)"',
  '  ~/.zshrc                    eval "$(ctx-claude ctx completion zsh)"',
  '  ~/.config/fish/config.fish  ctx-claude ctx completion fish | source',
].join('\n');

export const commandsMessages = {
  about: {
    en: 'Claude Code with a live pane, handoffs that outlive the context window, a warm cache and a memory.',
    zh: '為 Claude Code 加上即時側欄、跨越上下文視窗的交接、快取保溫與記憶。',
  },
  launching: {
    en: 'To start Claude Code, run ctx-claude without "ctx". It takes claude\'s arguments.\nNew here? Try "ctx-claude ctx demo", which needs no account.',
    zh: '要啟動 Claude Code，請執行不帶「ctx」的 ctx-claude，參數與 claude 相同。\n第一次使用？試試「ctx-claude ctx demo」，不需要帳號。',
  },
  usageTitle: { en: 'Usage:', zh: '用法：' },
  argumentsTitle: { en: 'Arguments:', zh: '參數：' },
  optionsTitle: { en: 'Options:', zh: '選項：' },
  commandsTitle: { en: 'Commands:', zh: '指令：' },
  choicesNote: { en: 'choices: ', zh: '可選：' },
  defaultNote: { en: 'default: ', zh: '預設：' },
  helpOption: { en: 'Show this help', zh: '顯示這份說明' },
  helpCommand: { en: 'Show help for a command', zh: '顯示指令的說明' },
  versionOption: { en: 'Show the version', zh: '顯示版本' },
  overrideOption: { en: 'Change a setting for this run only (repeatable)', zh: '只在本次執行變更設定（可重複使用）' },
  jsonOption: { en: 'Print JSON', zh: '以 JSON 輸出' },
  projectOption: { en: "Use this project's own settings", zh: '使用這個專案自己的設定' },

  seeHelp: (command: string) => ({ en: `See "${command} --help".`, zh: `請參考「${command} --help」。` }),
  unknownCommand: (name: string, nearest: string | undefined) => ({
    en: `There is no command "${name}".${nearest ? ` Did you mean ${nearest}?` : ''}`,
    zh: `沒有「${name}」這個指令。${nearest ? `你是指 ${nearest} 嗎？` : ''}`,
  }),
  unknownOption: (name: string, nearest: string | undefined) => ({
    en: `There is no option "${name}".${nearest ? ` Did you mean ${nearest}?` : ''}`,
    zh: `沒有「${name}」這個選項。${nearest ? `你是指 ${nearest} 嗎？` : ''}`,
  }),
  missing: (name: string) => ({ en: `${name} is required.`, zh: `缺少必要的 ${name}。` }),
  needsValue: (name: string) => ({ en: `${name} needs a value.`, zh: `${name} 需要一個值。` }),
  tooManyArguments: {
    en: 'Too many arguments. Put quotes around text that holds spaces.',
    zh: '參數太多。含有空格的文字請加上引號。',
  },
  conflictingOptions: (first: string, second: string) => ({
    en: `${first} cannot be used with ${second}.`,
    zh: `${first} 不能與 ${second} 同時使用。`,
  }),
  invalidValue: (name: string, value: string, reason: string) => ({
    en: `${name} cannot be "${value}". ${reason}`,
    zh: `${name} 不能是「${value}」。${reason}`,
  }),
  allowedChoices: (choices: string) => ({ en: `It takes one of: ${choices}.`, zh: `可用的值：${choices}。` }),

  config: { en: 'Show and change settings', zh: '檢視與變更設定' },
  configList: { en: 'List every setting and where its value comes from', zh: '列出所有設定及其來源' },
  configGet: { en: 'Print the value that applies here', zh: '顯示在這裡生效的值' },
  configSet: { en: 'Change a setting, in running conversations too', zh: '變更設定，進行中的對話也會套用' },
  configUnset: { en: 'Remove your value for a setting', zh: '移除你為某項設定指定的值' },
  configPath: { en: 'Print the path of the settings file', zh: '顯示設定檔的路徑' },
  configHeadings: { en: 'Setting|Value|From|Meaning', zh: '設定|值|來源|說明' },
  noProjectSettings: {
    en: 'This project has no settings of its own. Add one with "ctx-claude ctx config set --project KEY VALUE".',
    zh: '這個專案沒有自己的設定。可用「ctx-claude ctx config set --project KEY VALUE」新增。',
  },
  notFromConversation: (key: string) => ({
    en: `${key} cannot be changed by a command inside a conversation. Use the review view's Settings tab, or another shell.`,
    zh: `無法在對話中用指令變更 ${key}。請使用檢閱畫面的「設定」分頁，或另一個 shell。`,
  }),
  removed: (name: string) => ({ en: `Removed "${name}".`, zh: `已移除「${name}」。` }),

  completion: { en: 'Print a script for Tab completion', zh: '輸出 Tab 自動完成的指令稿' },
  completionShell: { en: 'Your shell', zh: '你使用的 shell' },
  completionHowTo: {
    en: `Add the line for your shell to its start-up file:\n${completionLines}`,
    zh: `請把對應的那一行加進 shell 的啟動檔：\n${completionLines}`,
  },
  ownCommands: { en: "ctx-claude's own commands", zh: 'ctx-claude 自己的指令' },
} satisfies MessageGroup;
