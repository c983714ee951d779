import type { Wording } from '../../engine/messages/define.ts';

interface TabDeclaration {
  title: Wording;
  /** The number of rows is left out where it would mislead, or never change. */
  isUncounted?: boolean;
}

/** In the order of the tab bar and the number keys. A new tab goes last, so that those keep their meaning. */
const declarations = {
  inbox: { title: { en: 'Inbox', zh: '收件匣' } },
  memories: { title: { en: 'Memories', zh: '記憶' } },
  rules: { title: { en: 'Rules', zh: '規則' } },
  guards: { title: { en: 'Guards', zh: '防護' } },
  handoffs: { title: { en: 'Handoffs', zh: '交接' } },
  activity: { title: { en: 'Activity', zh: '活動' }, isUncounted: true },
  settings: { title: { en: 'Settings', zh: '設定' }, isUncounted: true },
  conversations: { title: { en: 'Conversations', zh: '對話' }, isUncounted: true },
} satisfies Record<string, TabDeclaration>;

export type TabName = keyof typeof declarations;
/** A tab, or one of the two views that stand alone. */
export type ViewName = TabName | 'help' | 'preview';

export const tabs: Record<TabName, TabDeclaration> = declarations;
export const tabNames = Object.keys(tabs) as TabName[];

export function isTab(name: ViewName): name is TabName {
  return name in tabs;
}
