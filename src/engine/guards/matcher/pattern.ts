import { RE2JS } from 're2js';
import { grammarOf } from '../../shell/programs.ts';
import { patternToken } from './pattern-source.ts';

/** Before and after a flag, where they let a pattern begin and end anywhere. Both look through the flag's own group. */
const looseBefore = /(?:^|\.[*+]\??)(?:\((?:\?:)?)?(?:[^()]*\|)?$/;
const looseAfter = /^(?:\|(?:[^()]|\([^()]*\))*)?\)*(?:$|\.\*)/;
const maxRetries = 6;

export interface Pattern {
  source: string;
  test(text: string): boolean;
}

/** Found anywhere in the text. Throws when RE2 cannot read the pattern. */
export function searchPattern(source: string): Pattern {
  const compiled = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
  return { source, test: (text) => compiled.test(text) };
}

/** Found anywhere in one command. */
export function commandSearchPattern(source: string): Pattern {
  const compiled = compileForCommands(source);
  return { source, test: (text) => compiled.test(text) };
}

/**
 * Starts where a command starts. It does not take `rmdir` for `rm`, `git merge-base` for `git merge`, or
 * `--force-with-lease` for `--force`.
 */
export function commandPattern(source: string): Pattern {
  const compiled = compileForCommands(source);
  const tokens: string[] = source.toLowerCase().match(patternToken) ?? [];
  const longFlags = tokens.filter((token) => /^--\w[\w-]*\w$/.test(token));
  return {
    source,
    test(command) {
      // A plain search can rule a text out by its literal words, far sooner than the anchored match below.
      if (!compiled.test(command)) return false;
      let text = command;
      for (let retries = 0; retries < maxRetries; retries++) {
        const matcher = compiled.matcher(text);
        if (!matcher.lookingAt()) return false;
        const end = matcher.end();
        const wordStart = text.lastIndexOf(' ', end - 1) + 1;
        const matched = text.slice(wordStart, end);
        const next = text[end] ?? '';
        if (wordStart === 0) return !(/^[a-z]+$/i.test(matched) && /[a-z]/i.test(next));
        const endsOnSubcommand = grammarOf(text.slice(0, wordStart - 1))?.bySubcommand && /^[a-z]/.test(matched);
        if (endsOnSubcommand && tokens.includes(matched)) return !/[a-z-]/.test(next);
        const endsOnFlag = longFlags.some((flag) => matched.toLowerCase().endsWith(flag));
        if (!endsOnFlag || (matched.startsWith('-') && !/[\w-]/.test(next))) return true;
        // The flag was only part of this word. The real one may still be on the line.
        text = text.slice(0, wordStart) + text.slice(wordStart).replace(/^\S+/, '\0');
      }
      return false;
    },
  };
}

/** Throws when RE2 cannot read the pattern. */
export function patternSize(source: string): number {
  return RE2JS.compile(source).programSize();
}

/** Case is ignored except in short flags, where `-d` and `-D` are different things. */
function compileForCommands(source: string): RE2JS {
  const exact = source.replace(patternToken, (token, at: number) => {
    if (!/^-[a-z]+$/i.test(token)) return token;
    const flag = token.replace(/[a-z]/gi, '(?-i:$&)');
    if (token.length > 2 || !looseBefore.test(source.slice(0, at))) return flag;
    // `git push.*-f` means neither `my-feature` nor `--follow-tags`. A cluster is met in its unclustered spelling.
    return `\\B${flag}${looseAfter.test(source.slice(at + token.length)) ? '\\b' : ''}`;
  });
  return RE2JS.compile(exact, RE2JS.CASE_INSENSITIVE | RE2JS.DOTALL | RE2JS.LONGEST_MATCH);
}
