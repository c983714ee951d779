import { appTextFor } from '../messages/table.ts';
import type { Scene } from '../ui/protocol.ts';
import { spellPrefix } from './keys.ts';
import type { PaneLine, RowSegment, Section, SectionInput } from './section.ts';
import { cacheSection } from './sections/cache.ts';
import { contextSection } from './sections/context.ts';
import { guardsSection } from './sections/guards.ts';
import { handoffSection } from './sections/handoff.ts';
import { inboxSection } from './sections/inbox.ts';
import { leftOffSection } from './sections/left-off.ts';
import { memorySection } from './sections/memory.ts';
import { nudgesSection } from './sections/nudges.ts';
import { planSection } from './sections/plan.ts';
import { stateSection } from './sections/state.ts';
import { welcomeSection } from './sections/welcome.ts';

type Group = Record<string, Section>;

/** From the top of the pane, with a blank row between groups, and from the left of the row. */
const groups: Group[] = [
  { context: contextSection, handoff: handoffSection },
  { state: stateSection },
  { leftOff: leftOffSection },
  { plan: planSection, cache: cacheSection },
  { inbox: inboxSection, memory: memorySection, guards: guardsSection, nudges: nudgesSection },
  { welcome: welcomeSection },
];

export function sectionInput({ snapshot, layout, isFirstLaunch }: Scene, nowMs: number): SectionInput {
  const prefix = spellPrefix(snapshot.settings['keys.prefix']);
  // The pane keeps a column clear of the divider.
  const columns = layout.columns - (layout.kind === 'pane' ? 1 : 0);
  return { snapshot, text: appTextFor(snapshot.language), nowMs, columns, prefix, isFirstLaunch };
}

/** Each group's sections, and each section's lines. */
export function sectionLines(input: SectionInput): PaneLine[][][] {
  return readEach(
    input,
    (section) => section.lines(input),
    (left) => [{ left, style: 'error', wraps: true }],
  );
}

export function sectionSegments(input: SectionInput): RowSegment[] {
  return readEach<RowSegment[]>(
    input,
    (section) => section.row?.(input) ?? [],
    (text) => [{ text, style: 'error', priority: 0 }],
  ).flat(2);
}

function readEach<Part>(
  input: SectionInput,
  read: (section: Section) => Part,
  failed: (why: string) => Part,
): Part[][] {
  // Without the bridge the figures are stale and the features do nothing.
  const shown: Group[] = input.snapshot.conversation.bridge.state === 'off' ? [{ state: stateSection }] : groups;
  return shown.map((group) =>
    Object.entries(group).map(([name, section]) => {
      try {
        return read(section);
      } catch (error) {
        return failed(input.text.pane.sectionFailed(name, String(error)));
      }
    }),
  );
}
