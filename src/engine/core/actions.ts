interface Action {
  /** The key after the prefix. */
  key?: string;
  /** The first word after `/handoff`. The rest of the line is the action's `args`. */
  word?: string;
  /** How those arguments are shown in help. */
  usage?: string;
}

/** Each action once, however it is reached. Help lists them in this order. */
export const actions = {
  status: { word: '' },
  'hand-off': { key: 'h', word: 'now', usage: '[TEXT]' },
  preview: { key: 'd', word: 'dry', usage: '[TEXT]' },
  cancel: { key: 'x', word: 'cancel' },
  undo: { word: 'undo' },
  resend: { word: 'resend', usage: '[ID]' },
  resume: { key: 'r', word: 'resume' },
  continue: { key: 'c', word: 'continue' },
  refresh: { word: 'refresh', usage: '[on|off]' },
  away: { word: 'away', usage: 'pause|resume' },
  review: { key: 'm', word: 'panel' },
  'review-guards': { key: 'g' },
  find: { key: 'f' },
  guard: { word: 'guard', usage: '[suggest|on N|off N|drop N|mode N MODE]' },
  remember: { word: 'remember', usage: '[--user] TEXT' },
  distill: { key: 'n', word: 'distill', usage: '[on|off]' },
  pause: { key: 'p' },
  layout: { key: 's' },
  help: { key: '?', word: 'help' },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof actions;

export const actionList = Object.entries(actions).map(([name, action]: [string, Action]) => ({
  name: name as ActionName,
  ...action,
}));

export function actionForKey(key: string): ActionName | undefined {
  return actionList.find((action) => action.key === key.toLowerCase())?.name;
}

export function actionForCommand(line: string): { name: ActionName; args: string } | undefined {
  const [word = '', ...rest] = line.trim().split(/\s+/);
  const action = actionList.find((candidate) => candidate.word === word.toLowerCase());
  return action && { name: action.name, args: rest.join(' ') };
}
