import type { Scene } from '../ui/protocol.ts';
import { namePrefix } from './keys.ts';
import type { PaneLine, SectionInput } from './section.ts';

/** By then the pane has figures of its own to show, and the user has had time to read. */
const welcomeMessages = 3;

export function isWelcoming({ isFirstLaunch, snapshot: { conversation } }: Scene): boolean {
  return isFirstLaunch && conversation.bridge.state !== 'off' && conversation.humanMessages < welcomeMessages;
}

/** Says what will happen without being asked, which depends on the settings. */
export function welcomeLines(scene: Scene, { snapshot: { settings }, text }: SectionInput): PaneLine[] {
  if (!isWelcoming(scene)) return [];
  const automatic = [
    settings['handoff.auto'] && text.pane.welcomeHandoff,
    settings['idle.refresh'] && text.pane.welcomeCache,
    settings['notes.auto'] && text.pane.welcomeNotes,
  ].filter((line) => line !== false);
  const heading: PaneLine[] = automatic.length > 0 ? [{ left: text.pane.welcome, style: 'heading', wraps: true }] : [];
  return [
    ...heading,
    ...automatic.map((line) => ({ left: `- ${line}`, wraps: true })),
    { left: text.pane.welcomeKeys(namePrefix(settings['keys.prefix'])), wraps: true },
  ];
}
