/** More would not change a verdict, and all of this runs on the main thread. */
const maxLength = 20_000;

/** A message without its code blocks, inline code and quoted lines. An unclosed fence runs to the end. */
export function withoutCode(message: string): string {
  const kept: string[] = [];
  let fence: string | undefined;
  for (const line of withoutMiddle(message).split(/[\r\n]+/)) {
    const marks = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line.slice(0, 200))?.[1];
    if (fence) fence = marks?.startsWith(fence) ? undefined : fence;
    else if (marks) fence = marks;
    else if (!/^\s*>/.test(line)) kept.push(line.replace(/`[^`]+`/g, ' … '));
  }
  return kept.join('\n').replace(/[ \t]+/g, ' ');
}

/** Keeps both ends of a long message, and the fences between them so that code is still known as code. */
function withoutMiddle(message: string): string {
  if (message.length <= maxLength) return message;
  const half = maxLength / 2;
  const fences = message.slice(half, -half).match(/^(?:```|~~~)/gm)?.length ?? 0;
  return [message.slice(0, half), fences % 2 === 1 ? '```' : '', message.slice(-half)].join('\n');
}
