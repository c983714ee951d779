import { redact, redactDeep } from '../../redaction/redact.ts';
import { clip, plainText } from '../../text/plain.ts';
import { clipMessage, type Happening, type Row, sliceLimits } from './slice.ts';

/** Redacts before it cuts: half a secret is no longer recognised. */
export function rowOf(happening: Happening, atMs: number): Row {
  const text = redact(plainText(happening.text));
  if (happening.role !== 'tool') {
    const about = happening.about && clip(redact(plainText(happening.about)), sliceLimits.toolResult);
    return { atMs, role: happening.role, text: clipMessage(text), ...(about && { about }) };
  }
  const input = clip(JSON.stringify(redactDeep(happening.input)), sliceLimits.toolInput);
  return { ...happening, atMs, input, text: clip(text, sliceLimits.toolResult) };
}
