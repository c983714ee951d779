export interface MouseReport {
  action: 'press' | 'release' | 'drag' | 'hover' | 'wheelup' | 'wheeldown' | 'wheelside';
  /** From 1, in cells, or in pixels under mode 1016. */
  x: number;
  y: number;
  /** The same report at another place. */
  at(x: number, y: number): string;
}

/** The old encoding adds this to each number to make a printable byte. */
const legacyOffset = 32;

export function decodeMouse(bytes: string): MouseReport | undefined {
  const sgr = /^\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])$/.exec(bytes);
  if (sgr) {
    const [, button, x, y, final] = sgr;
    return {
      action: final === 'm' ? 'release' : actionOf(Number(button)),
      x: Number(x),
      y: Number(y),
      at: (newX, newY) => `\x1b[<${button};${newX};${newY}${final}`,
    };
  }
  if (!bytes.startsWith('\x1b[M') || bytes.length !== 6) return undefined;
  const numberAt = (index: number) => bytes.charCodeAt(index) - legacyOffset;
  return {
    action: actionOf(numberAt(3)),
    x: numberAt(4),
    y: numberAt(5),
    at: (newX, newY) => bytes.slice(0, 4) + String.fromCharCode(newX + legacyOffset, newY + legacyOffset),
  };
}

/**
 * Keeps the mouse inside the child's area. A drag that began there is clamped to its edge, so that a selection
 * ends; anything else outside is dropped.
 */
export function clipMouse(
  report: MouseReport,
  area: { width: number; height: number },
  isDragging: boolean,
): { bytes?: string; isDragging: boolean } {
  const isInside = report.x <= area.width && report.y <= area.height;
  const bytes = report.at(Math.min(report.x, area.width), Math.min(report.y, area.height));
  switch (report.action) {
    case 'press':
      return isInside ? { bytes, isDragging: true } : { isDragging: false };
    case 'drag':
      return isDragging ? { bytes, isDragging } : { isDragging };
    case 'release':
      return isDragging || isInside ? { bytes, isDragging: false } : { isDragging };
    default:
      return isInside ? { bytes, isDragging } : { isDragging };
  }
}

function actionOf(code: number): MouseReport['action'] {
  const button = code & 3;
  const isWheel = (code & 64) !== 0;
  const isMoving = (code & 32) !== 0;
  if (isWheel) return (['wheelup', 'wheeldown'] as const)[button] ?? 'wheelside';
  if (isMoving) return button === 3 ? 'hover' : 'drag';
  return button === 3 && code < 128 ? 'release' : 'press';
}
