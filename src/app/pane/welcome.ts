import type { Scene } from '../ui/protocol.ts';
import { namePrefix } from './keys.ts';
import type { PaneLine, RowSegment, SectionInput } from './section.ts';

/** By then the pane has figures of its own to show, and the user has had time to read. */
const welcomeMessages = 3;

const features = [
  { setting: 'handoff.auto', words: 'welcomeHandoff' },
  { setting: 'idle.refresh', words: 'welcomeCache' },
  { setting: 'notes.auto', words: 'welcomeNotes' },
] as const;

/** Says what will happen without being asked, which depends on the settings. */
export function welcomeLines(scene: Scene, { snapshot: { settings }, text }: SectionInput): PaneLine[] {
  if (!isWelcoming(scene)) return [];
  const automatic = features.filter(({ setting }) => settings[setting]);
  const heading: PaneLine[] = automatic.length > 0 ? [{ left: text.pane.welcome, style: 'heading', wraps: true }] : [];
  return [
    ...heading,
    ...automatic.map(({ words }) => ({ left: `- ${text.pane[words]}`, wraps: true })),
    { left: text.pane.welcomeKeys(namePrefix(settings['keys.prefix'])), wraps: true },
  ];
}

/** The same for the row, which has room for it only until the first message. */
export function welcomeSegments(
  scene: Scene,
  { snapshot: { settings, conversation }, text }: SectionInput,
): RowSegment[] {
  const names = features.filter(({ setting }) => settings[setting]).map(({ words }) => text.pane[`${words}Short`]);
  if (!isWelcoming(scene) || conversation.humanMessages > 0 || names.length === 0) return [];
  return [{ text: text.pane.welcomeShort(names, namePrefix(settings['keys.prefix'])), priority: 49 }];
}

function isWelcoming({ isFirstLaunch, snapshot: { conversation } }: Scene): boolean {
  return isFirstLaunch && conversation.bridge.state !== 'off' && conversation.humanMessages < welcomeMessages;
}
