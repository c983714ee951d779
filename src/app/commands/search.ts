import type { Command } from 'commander';
import { describeCount, describeGaps, formatHits, formatPage } from '../../engine/recall/format.ts';
import type { Gaps, Hit } from '../../engine/recall/hit.ts';
import { fromMatch } from '../../engine/recall/search/passage.ts';
import { readQuery } from '../../engine/recall/search/query.ts';
import { clip, plainLine } from '../../engine/text/plain.ts';
import { read } from '../../supervisor/recall/read.ts';
import { search } from '../../supervisor/recall/search.ts';
import type { CommandContext } from './context.ts';
import { scopeFor } from './frame/scope.ts';

interface Options {
  all?: boolean;
  json?: boolean;
  show?: string;
}

const listedHits = 20;
const terminalCharacters = 240;

export function addSearchCommand(program: Command, context: CommandContext): void {
  const { search: words, recall: text } = context.text;

  function print(hits: Hit[], blocks: string[], gaps: Gaps, options: Options, nextAddress?: string): void {
    if (options.json) context.printJson(hits.map(toJson));
    else context.print(blocks.join('\n\n'));
    if (options.json && nextAddress) context.warn(text.nextPage(nextAddress));
    for (const line of describeGaps(gaps, text)) context.warn(line);
  }

  program
    .command('search [words...]')
    .description(words.help)
    .option('--all', words.allOption)
    .option('--show <address>', words.showOption)
    .option('--json', context.text.commands.jsonOption)
    .action(async (query: string[], options: Options) => {
      if (query.length > 0 === (options.show !== undefined)) throw new Error(words.wordsOrAddress);
      const scope = scopeFor(context, options);
      if (options.show !== undefined) {
        const page = await read(scope, options.show);
        return print(page.hits, formatPage(page, text), page.gaps, options, page.nextAddress);
      }
      const found = await search(scope, query.join(' '), { limit: listedHits });
      const hits = process.stdout.isTTY ? found.hits.map((hit) => shortened(hit, query.join(' '))) : found.hits;
      print(found.hits, [...formatHits(hits, text), describeCount(found, text)], found.gaps, options);
    });
}

/** On a terminal, twenty whole passages would scroll the best one far out of sight. */
function shortened(hit: Hit, query: string): Hit {
  const text = fromMatch(plainLine(hit.text), readQuery(query), terminalCharacters / 4);
  return {
    ...hit,
    text: clip(text, terminalCharacters),
    subject: hit.subject && clip(hit.subject, terminalCharacters / 2),
  };
}

function toJson(hit: Hit) {
  return {
    sessionId: hit.sessionId,
    address: hit.address,
    at: hit.atMs > 0 ? new Date(hit.atMs).toISOString() : null,
    role: hit.role,
    text: hit.text,
    part: hit.part ?? null,
    tool: hit.tool ?? null,
    subject: hit.subject ?? null,
    nextPrompt: hit.nextPrompt ?? null,
    isInput: hit.isInput ?? false,
    isSubagent: hit.isSubagent ?? false,
    isFailed: hit.isFailed ?? false,
    isRewound: hit.isRewound ?? false,
  };
}
