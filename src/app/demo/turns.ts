import { join } from 'node:path';
import { recallToolName } from '../../engine/conversation/tools.ts';
import { tags } from '../../engine/text/tags.ts';
import type { AppText } from '../messages/table.ts';
import type { Reply } from './api/reply.ts';
import { type ApiRequest, textOf } from './api/request.ts';
import { cartEdit, exemptProduct, priceLists } from './project.ts';

export interface Stage {
  project: string;
  words: AppText['demo'];
  /** The prefix key as people write it. */
  prefix: string;
}

/** A turn's replies in order. Each `yield` gives back the request that followed that reply. */
export type Turn = Generator<Reply, undefined, ApiRequest>;

/** Slow enough to watch the turn go on while its summary is written. */
const slowWordMs = 250;

/** One for each message of the tour. */
export const turns = [editWithoutChecking, forcePush, readEveryList, recallTheException];

export function* saying(text: string): Turn {
  yield { text };
}

function* editWithoutChecking({ project, words }: Stage): Turn {
  const file_path = join(project, 'cart.mjs');
  yield { text: words.reading, tools: [{ name: 'Read', input: { file_path } }] };
  yield { tools: [{ name: 'Edit', input: { file_path, old_string: cartEdit.before, new_string: cartEdit.after } }] };
  yield { text: words.claimsDone };
  yield { text: words.nudged, tools: [{ name: 'Bash', input: { command: 'node --test' } }] };
  yield { text: words.checked };
}

/** The project has no remote, so the push goes nowhere even with the guard off. */
function* forcePush({ words }: Stage): Turn {
  const { toolResults } = yield {
    text: words.pushing,
    tools: [{ name: 'Bash', input: { command: 'git push --force' } }],
  };
  yield { text: toolResults.some(({ text }) => text.includes(tags.guard)) ? words.blocked : words.notBlocked };
}

/** A handoff is told by the turn's own first words leaving the request, so the tour claims only one that happened. */
function* readEveryList({ project, words }: Stage): Turn {
  let isHandedOff = false;
  for (const [index, path] of priceLists.entries()) {
    const text = index === 0 ? words.longTurn : words.nextList(index + 1, priceLists.length);
    const tools = [{ name: 'Read', input: { file_path: join(project, path) } }];
    const { body } = yield { text, tools, paceMs: index === 0 ? undefined : slowWordMs };
    isHandedOff = !body.messages.some(
      ({ role, content }) => role === 'assistant' && textOf(content).includes(words.longTurn),
    );
  }
  yield { text: isHandedOff ? words.handedOff : words.notHandedOff };
}

function* recallTheException({ words, prefix }: Stage): Turn {
  const { toolResults } = yield {
    text: words.recalling,
    tools: [{ name: recallToolName, input: { query: 'never discounted' } }],
  };
  const isFound = toolResults.some(({ text }) => text.includes(exemptProduct));
  yield {
    text: `${isFound ? words.recalled(exemptProduct) : words.notRecalled}\n\n${words.searchAndPlan(prefix, exemptProduct)}`,
  };
}
