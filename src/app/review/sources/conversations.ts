import { describeGaps } from '../../../engine/recall/format.ts';
import type { Found } from '../../../engine/recall/hit.ts';
import { readQuery } from '../../../engine/recall/search/query.ts';
import { listWork } from '../../../supervisor/recall/listing.ts';
import { search } from '../../../supervisor/recall/search.ts';
import type { Source } from '../source.ts';
import { hitEntry } from './conversations/hit.ts';
import { scopeOfTab } from './conversations/reopen.ts';
import { workEntry } from './conversations/work.ts';

const listedHits = 50;

export const conversationsSources: Source[] = [
  {
    view: 'conversations',
    revision: ({ conversation }) => [conversation.epoch, conversation.turnsEnded],
    emptyText: (text) => text.search.noConversations,
    load: async (context) => (await listWork(scopeOfTab(context))).map((work) => workEntry(work, context)),

    async search(query, context, signal, show) {
      const onFound = ({ hits, gaps }: Found) => {
        const words = readQuery(query);
        show(
          hits.map((hit) => hitEntry(hit, words, context)),
          describeGaps(gaps, context.text.recall),
        );
      };
      onFound(await search(scopeOfTab(context), query, { limit: listedHits, signal, onFound }));
    },
  },
];
