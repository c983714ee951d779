import { namePrefix } from '../keys.ts';
import type { PaneLine, Section, SectionInput } from '../section.ts';

/** By then the pane has figures of its own to show, and the user has had time to read. */
const welcomeMessages = 3;

const features = [
  { setting: 'handoff.auto', words: 'welcomeHandoff' },
  { setting: 'idle.refresh', words: 'welcomeCache' },
  { setting: 'notes.auto', words: 'welcomeNotes' },
] as const;

/** On the first launch: what will happen without being asked, which depends on the settings. */
export const welcomeSection: Section = {
  lines(input) {
    if (!isWelcoming(input, welcomeMessages)) return [];
    const { text, snapshot } = input;
    const automatic = automaticFeatures(input).map((words) => `- ${text.pane[words]}`);
    const lines = [...automatic, text.pane.welcomeKeys(namePrefix(snapshot.settings['keys.prefix']))];
    const heading: PaneLine[] =
      automatic.length > 0 ? [{ left: text.pane.welcome, style: 'heading', wraps: true }] : [];
    return [...heading, ...lines.map((left) => ({ left, wraps: true }))];
  },

  // The row has room for it only until the first message.
  row(input) {
    const { text, snapshot } = input;
    const names = automaticFeatures(input).map((words) => text.pane[`${words}Short`]);
    if (!isWelcoming(input, 1) || names.length === 0) return [];
    return [{ text: text.pane.welcomeShort(names, namePrefix(snapshot.settings['keys.prefix'])), priority: 51 }];
  },
};

function automaticFeatures({ snapshot }: SectionInput) {
  return features.filter(({ setting }) => snapshot.settings[setting]).map(({ words }) => words);
}

function isWelcoming({ isFirstLaunch, snapshot }: SectionInput, untilMessages: number): boolean {
  return isFirstLaunch === true && snapshot.conversation.humanMessages < untilMessages;
}
