import type { Telltale } from '../../conversation/protocol.ts';
import type { NumberedGuard } from '../guard.ts';
import { coversTool, targetOf } from '../tools.ts';
import { opensGroup, patternToken } from './pattern-source.ts';
import { shapeOf } from './shape.ts';

/** Every line holds it. */
const anyLine = '';

/** What a Bash line must hold, once its quotes are gone, to meet any of the guards without expanding anything. */
export function telltaleOf(guards: NumberedGuard[]): Telltale {
  return anyOf(guards.filter((guard) => coversTool(guard.tool, 'Bash')).map(telltaleOfGuard));
}

function telltaleOfGuard(guard: NumberedGuard): Telltale {
  const { kind, field } = targetOf(guard, 'Bash');
  const { match } = guard;
  const shape = shapeOf(guard);
  if (kind !== 'shell' || field !== 'command' || (!match && !shape)) return anyLine;
  return anyOf([
    ...(shape ? [wordsIn([shape.program, ...shape.subcommands].join(' '))] : []),
    ...(match ? [telltaleOfPattern(match)] : []),
  ]);
}

function telltaleOfPattern(source: string): Telltale {
  // The letters after these are not literal.
  if (/\\[xpPQ]|\(\?P?</.test(source)) return anyLine;
  const options = source.toLowerCase().match(/--[\w-]+/g) ?? [];
  const tokens: string[] = source.match(patternToken) ?? [];
  const isOptional = () => /^[?*{]/.test(tokens[0] ?? '');

  function readGroup(): Telltale {
    const alternatives: Telltale[][] = [[]];
    for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
      if (token === '|') alternatives.push([]);
      else alternatives.at(-1)?.push(readPiece(token));
    }
    return anyOf(alternatives.map(allOf));
  }

  function readPiece(token: string): Telltale {
    if (/^[\w-]+$/.test(token)) return wordsIn(isOptional() ? token.slice(0, -1) : token, options);
    const group = opensGroup(token) ? readGroup() : anyLine;
    return isOptional() ? anyLine : group;
  }

  return readGroup();
}

/** A guard also meets words that nobody wrote: `npm i` as `npm install`, and an abbreviated long option in full. */
function wordsIn(text: string, options: string[] = []): Telltale {
  const words: string[] = text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
  return allOf(
    words.map((word) => {
      const inOption = options.flatMap((option) => (option.includes(word) ? option.slice(0, '--x'.length) : []));
      return anyOf([word, ...new Set(inOption), ...('install'.includes(word) ? ['npm'] : [])]);
    }),
  );
}

function allOf(parts: Telltale[]): Telltale {
  const [first = anyLine, ...rest] = parts.filter((part) => part !== anyLine);
  return rest.length === 0 ? first : { all: [first, ...rest] };
}

function anyOf(parts: Telltale[]): Telltale {
  if (parts.includes(anyLine)) return anyLine;
  return parts.length === 1 && parts[0] ? parts[0] : { any: parts };
}
