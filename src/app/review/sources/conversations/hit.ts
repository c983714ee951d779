import { describeHit, describeSubject } from '../../../../engine/recall/format.ts';
import type { Hit } from '../../../../engine/recall/hit.ts';
import { fromMatch } from '../../../../engine/recall/search/passage.ts';
import { anyOf, type Word } from '../../../../engine/recall/search/query.ts';
import { formatMoment } from '../../../../engine/text/moments.ts';
import { clip, plainLine } from '../../../../engine/text/plain.ts';
import { readWhole } from '../../../../supervisor/recall/read.ts';
import type { AppText } from '../../../messages/table.ts';
import type { Command, DetailLine, Entry, ReviewContext } from '../../source.ts';
import { reopenCommand, scopeOfTab } from './reopen.ts';

/** So that the match is in view even in a narrow list. */
const titleLeadCharacters = 20;
/** What precedes the match stays this short, and so does the message before it, so that it is on the first screen. */
const beforeCharacters = 160;

export function hitEntry(hit: Hit, words: Word[], context: ReviewContext): Entry {
  const { text, snapshot } = context;
  const shown = { ...hit, text: fromMatch(hit.text, words, beforeCharacters) };
  return {
    id: `${hit.address} ${hit.role}`,
    badge: hit.tool ?? text.recall.role(hit.role),
    tone: hit.isFailed ? 'error' : undefined,
    title: fromMatch(plainLine(hit.text), words, titleLeadCharacters),
    note: [
      hit.isFailed && text.recall.failed,
      hit.isRewound && text.recall.rewound,
      hit.atMs > 0 && formatMoment(hit.atMs),
    ]
      .filter(Boolean)
      .join(' · '),
    highlight: anyOf(words),
    detail: () => linesOf(shown, text),
    loadDetail: () => readExchange(shown, context),
    commands: () => [
      ...(hit.sessionId === snapshot.conversation.id ? [] : [reopenCommand(hit.sessionId, text.search.reopen)]),
      quoteCommand(hit, text),
      readCommand(hit, text),
    ],
  };
}

async function readExchange(hit: Hit, context: ReviewContext): Promise<DetailLine[]> {
  const { hits: around } = await readWhole(scopeOfTab(context), hit.address);
  const isHit = (other: Hit) => other.address === hit.address;
  const before = around[around.findIndex(isHit) - 1];
  return [
    ...(before ? [{ ...before, text: clip(plainLine(before.text), beforeCharacters) }] : []),
    hit,
    ...around.slice(around.findLastIndex(isHit) + 1),
  ].flatMap((each) => linesOf(each, context.text, each === hit ? 'heading' : 'muted'));
}

function quoteCommand(hit: Hit, text: AppText): Command {
  return {
    key: 'p',
    label: text.search.quote,
    async run({ dispatch }) {
      dispatch({ type: 'recall/quoted', text: `${describeHit(hit, text.recall)}\n${hit.text}` });
      return { closesView: true };
    },
  };
}

function readCommand(hit: Hit, text: AppText): Command {
  return {
    key: 'v',
    label: text.search.readWhole,
    async run(context) {
      const { hits: around } = await readWhole(scopeOfTab(context), hit.address);
      return { page: { title: hit.address, lines: around.flatMap((each) => linesOf(each, text)) } };
    },
  };
}

function linesOf(hit: Hit, { recall }: AppText, style: DetailLine['style'] = 'heading'): DetailLine[] {
  const subject = describeSubject(hit, recall);
  return [
    { text: describeHit(hit, recall), style },
    ...(subject ? [{ text: subject, style: 'muted' as const }] : []),
    { text: `${hit.text}\n` },
  ];
}
