import { redact } from '../../redaction/redact.ts';
import { clip, plainLine, plainText } from '../../text/plain.ts';
import { type EntryWording, maxTitleLength } from './entry.ts';

/** Typed or imported text as it is stored: plain and redacted. A title that runs long moves, whole, into the body. */
export function storedWording(title: string, body: string): EntryWording {
  const line = plainLine(redact(plainText(title)));
  const text = redact(plainText(body))
    .split('\n')
    .map((text) => text.trimEnd())
    .join('\n')
    .trim();
  if (line.length <= maxTitleLength) return { title: line, body: text };
  return { title: clip(line, maxTitleLength), body: `${line}\n${text}`.trim() };
}
