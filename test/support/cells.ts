import headless from '@xterm/headless';
import { claudeWidths } from '../../src/supervisor/terminal/screen/widths.ts';

/** Gives an emulator the widths that Claude Code assumes. */
export function useClaudeWidths(terminal: headless.Terminal): headless.Terminal {
  terminal.unicode.register(claudeWidths);
  terminal.unicode.activeVersion = claudeWidths.version;
  return terminal;
}

/** A stock emulator, with none of our changes but the widths, whose `feed` parses at once. */
export function stockTerminal(cols: number, rows: number) {
  const terminal = new headless.Terminal({ cols, rows, scrollback: 10_000, allowProposedApi: true, logLevel: 'off' });
  return Object.assign(useClaudeWidths(terminal), { feed: (bytes: Uint8Array) => terminal._core.writeSync(bytes) });
}

/** Each row as text that spells out every cell's width, colours, attributes and link. `top` counts the scrollback too. */
export function describeRows(terminal, columns: number, rows: number, top = terminal.buffer.active.baseY): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const line = terminal.buffer.active.getLine(top + row);
    let described = '';
    let lastStyle = '';
    for (let column = 0; column < columns; column++) {
      const cell = line.getCell(column);
      const style = styleOf(terminal, cell);
      const isWide = cell.getWidth() === 2;
      described += `${style === lastStyle ? '' : `{${style}}`}${isWide ? `<${cell.getChars()}>` : cell.getChars() || ' '}`;
      lastStyle = style;
      if (isWide) column++;
    }
    return `${described}${lastStyle ? '{}' : ''}`.trimEnd();
  });
}

export const cursorOf = (terminal, columns: number) => ({
  row: terminal.buffer.active.cursorY,
  column: Math.min(terminal.buffer.active.cursorX, columns - 1),
  isHidden: terminal._core.coreService.isCursorHidden,
});

function styleOf(terminal, cell): string {
  const linkId = cell.hasExtendedAttrs() && cell.extended.urlId;
  // The emulator calls every link underlined, so the flag is read directly.
  const isUnderlined = cell.fg & 0x10000000;
  // Claude Code skips a blank or writes a space, as its last frame allows, and the two look alike.
  const showsForeground = cell.getChars().trim() !== '' || cell.isInverse() || isUnderlined;
  return [
    !cell.isFgDefault() && showsForeground && `fg ${cell.getFgColorMode()}:${cell.getFgColor()}`,
    !cell.isBgDefault() && `bg ${cell.getBgColorMode()}:${cell.getBgColor()}`,
    ...['Bold', 'Dim', 'Italic', 'Inverse', 'Blink', 'Invisible', 'Strikethrough', 'Overline'].filter((name) =>
      cell[`is${name}`](),
    ),
    isUnderlined && `underline ${linkId ? '' : cell.getUnderlineStyle() || 1} ${cell.getUnderlineColor()}`,
    linkId && `link ${terminal._core._oscLinkService.getLinkData(linkId)?.uri}`,
  ]
    .filter(Boolean)
    .join(' ');
}
