import { isSearch } from '../../conversation/tools.ts';
import { usersWordsIn } from '../../conversation/words.ts';
import type { Event } from '../../core/events.ts';
import type { Happening } from './slice.ts';

/** What the notes model should read of an event. A subagent's work reaches it as the result of the call that started it. */
export function happeningsOf(event: Event): Happening[] {
  if (event.type === 'step') return event.text.trim() === '' ? [] : [{ role: 'assistant', text: event.text }];
  if (event.type !== 'prompt-entered' && event.type !== 'tool-result') return [];
  const said = usersWordsIn(event).map(
    ({ text, about }): Happening => ({ role: 'user', text, ...(about && { about }) }),
  );
  if (said.length > 0 || event.type === 'prompt-entered' || event.agentId) return said;
  const { tool, input, text, isError } = event;
  // Old conversations were read when they took place. Read again, they would bring back what the user has deleted since.
  return isSearch(event) ? [] : [{ role: 'tool', tool, input, text, isError }];
}
