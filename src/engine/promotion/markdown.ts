import { redact } from '../redaction/redact.ts';
import { plainText } from '../text/plain.ts';

/**
 * Text for a file that Claude Code loads, where `@path` would attach that file and, in a skill, an exclamation mark
 * beside backticks would run a command.
 */
export function inertMarkdown(text: string): string {
  return redact(plainText(text))
    .replace(/!(?=`)/g, '! ')
    .replace(/(`{3}|~{3})[ \t]*!/g, '$1')
    .replace(/`[^`\n]*`|(?<![\w.])@[^\s`]*[^\s`.,;:)]/g, (match) => (match.startsWith('@') ? `\`${match}\`` : match));
}
