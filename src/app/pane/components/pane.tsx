import { Box, type DOMElement, measureElement } from 'ink';
import { useLayoutEffect, useRef, useState } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { PaneContent } from '../content.ts';
import type { PaneLine } from '../section.ts';
import { Hints } from './hints.tsx';
import { Line } from './line.tsx';

/** What a pane that is too short gives up, in this order. After that it is cut off at the bottom. */
const squeezes = { none: 0, optionalLines: 1, gaps: 2, details: 3 };

/** The side pane: the figures from the top, and what asks for the user's eye just above the keys. */
export function Pane({ store }: { store: StoreApi<PaneContent> }) {
  const content = useStore(store);
  const { columns, rows, header, groups, foot, keys, isKeyList } = content;
  const { squeeze, room, body } = useSqueeze(content);
  const gap = squeeze < squeezes.gaps ? 1 : 0;
  const draw = (lines: PaneLine[]) => lines.map((line, index) => <Line key={index} line={line} columns={columns} />);
  const shown = groups.map((sections) => sections.flatMap((lines) => squeezed(lines, squeeze)));

  return (
    <Box flexDirection="column" height={rows} paddingLeft={1}>
      <Box ref={room} flexDirection="column" flexGrow={1} flexBasis={0} minHeight={1} overflow="hidden">
        <Box ref={body} flexDirection="column" flexShrink={0}>
          {squeeze < squeezes.details && draw([header])}
          {shown
            .filter((lines) => lines.length > 0)
            .map((lines, index) => (
              <Box key={index} flexDirection="column" marginBottom={gap}>
                {draw(lines)}
              </Box>
            ))}
        </Box>
      </Box>
      <Box flexDirection="column" overflow="hidden">
        {draw(squeezed(foot, Math.min(squeeze, squeezes.gaps)))}
      </Box>
      <Hints hints={keys} hintWidth={isKeyList ? '50%' : undefined} />
    </Box>
  );
}

/** Lays each new content out whole, and then ever tighter until the body fits its room. */
function useSqueeze(content: PaneContent) {
  const room = useRef<DOMElement>(null);
  const body = useRef<DOMElement>(null);
  const [tried, setTried] = useState({ content, squeeze: squeezes.none });
  const squeeze = tried.content === content ? tried.squeeze : squeezes.none;
  useLayoutEffect(() => {
    if (!room.current || !body.current || squeeze === squeezes.details) return;
    const isTooHigh = measureElement(body.current).height > measureElement(room.current).height;
    if (isTooHigh) setTried({ content, squeeze: squeeze + 1 });
  });
  return { squeeze, room, body };
}

function squeezed(lines: PaneLine[], squeeze: number): PaneLine[] {
  return lines.filter((line, index) => {
    if (line.isOptional) return squeeze < squeezes.optionalLines;
    return squeeze < squeezes.details || index === 0 || line.style === 'warning' || line.style === 'error';
  });
}
