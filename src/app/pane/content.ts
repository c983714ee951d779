import type { Notice } from '../../engine/core/notice.ts';
import { appTextFor } from '../messages/table.ts';
import type { Scene } from '../ui/protocol.ts';
import { spellPrefix } from './keys.ts';
import type { PaneLine, RowSegment, Section, SectionInput } from './section.ts';
import { cacheSection } from './sections/cache.ts';
import { contextSection } from './sections/context.ts';
import { guardsSection } from './sections/guards.ts';
import { handoffSection } from './sections/handoff.ts';
import { memorySection } from './sections/memory.ts';
import { nudgesSection } from './sections/nudges.ts';

/** From the top of the pane, and from the left of the row. */
const sections: Record<string, Section> = {
  context: contextSection,
  handoff: handoffSection,
  cache: cacheSection,
  memory: memorySection,
  guards: guardsSection,
  nudges: nudgesSection,
};

/** Replies to keys arrive as notices, so a new one outranks the figures for this long. */
const freshNoticeMs = 6000;

/** All that the clock can change. It is cheap to work out and to compare, unlike its layout. */
export interface Content {
  sections: PaneLine[][];
  segments: RowSegment[];
  freshNotices: Notice[];
}

/** The pane keeps a column clear of the divider. */
export const margin = ' ';

export function sectionInput({ snapshot, layout }: Scene, nowMs: number): SectionInput {
  const prefix = spellPrefix(snapshot.settings['keys.prefix']);
  const columns = layout.columns - (layout.kind === 'pane' ? margin.length : 0);
  return { snapshot, text: appTextFor(snapshot.language), nowMs, columns, prefix };
}

export function contentAt(scene: Scene, nowMs: number): Content {
  const input = sectionInput(scene, nowMs);
  const { notices, conversation } = scene.snapshot;
  const freshNotices = notices.filter((notice) => nowMs - notice.atMs < freshNoticeMs);
  const content: Content = { sections: [], segments: [], freshNotices };
  // Without the bridge the figures are stale and the features do nothing.
  if (conversation.bridge.state === 'off') return content;

  for (const [name, section] of Object.entries(sections)) {
    try {
      if (scene.layout.kind === 'row') content.segments.push(...(section.row?.(input) ?? []));
      else content.sections.push(section.lines(input));
    } catch (error) {
      const problem = input.text.pane.sectionFailed(name, String(error));
      content.sections.push([{ left: problem, style: 'error', wraps: true }]);
      content.segments.push({ text: problem, style: 'error', priority: 0 });
    }
  }
  return content;
}
