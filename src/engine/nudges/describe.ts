import type { Text } from '../messages/table.ts';
import { redact } from '../redaction/redact.ts';
import { clip, plainLine } from '../text/plain.ts';
import { type Nudge, settingOf } from './nudge.ts';

const maxDetailCharacters = 120;

/** Short enough for the pane. */
export function reasonOf(nudge: Nudge, { nudges }: Text): string {
  switch (nudge.kind) {
    case 'failure':
      return nudges.failure(shortName(nudge.tool), nudge.times);
    case 'loop':
      return nudges.loop(nudge.tools.map(shortName));
    case 'language':
      return nudges.language(nudge.found);
    default:
      return nudges[nudge.kind];
  }
}

/** The line in the Activity tab. */
export function activityOf(nudge: Nudge, text: Text): string {
  const detail = clip(plainLine(redact(detailOf(nudge, text))), maxDetailCharacters);
  return text.nudges.activity(reasonOf(nudge, text), detail, settingOf[nudge.kind]);
}

function detailOf(nudge: Nudge, { nudges }: Text): string {
  switch (nudge.kind) {
    case 'failure':
      return nudge.error;
    case 'loop':
      return nudges.unchanged(nudge.times);
    case 'language':
      return nudges.askedFor(nudge.wanted);
    case 'unchecked':
      return nudge.files.toReversed().join(', ');
    case 'failing':
      return nudge.command;
  }
}

/** `mcp__server__query` is `query`. */
function shortName(tool: string): string {
  return plainLine(tool.split('__').at(-1) ?? tool);
}
