import { recallToolName } from '../../engine/conversation/tools.ts';
import { speak } from '../../engine/messages/define.ts';
import { describeCount, describeGaps, formatHits, formatPage } from '../../engine/recall/format.ts';
import { recallMessages } from '../../engine/recall/messages.ts';
import { recallPrompts } from '../../engine/recall/prompts.ts';
import { offload } from '../jobs/offload.ts';
import type { ModelTool } from '../tools/tool.ts';
import { scopeOfModel } from './model-scope.ts';

const hitsForModel = 8;
const english = speak(recallMessages, 'en');

export const recallTool: ModelTool = {
  spec: {
    name: recallToolName,
    description: recallPrompts.description,
    inputSchema: {
      type: 'object',
      properties: {
        query: { type: 'string', description: recallPrompts.query },
        address: { type: 'string', description: recallPrompts.address },
      },
    },
    isReadOnly: true,
    isConcurrencySafe: true,
  },

  isOn: (settings) => settings['recall.scope'] !== 'off',

  async run({ query, address }, context) {
    const scope = scopeOfModel(context);
    const text = context.text().recall;
    if (scope && typeof query === 'string' && query.trim() && !address) {
      const found = await offload('recall', 'search', scope, query, { limit: hitsForModel, hasNearMisses: true });
      const heading = [describeCount(found, english), ...describeGaps(found.gaps, english)];
      return { line: describeCount(found, text), text: compose(heading, formatHits(found.hits, english)) };
    }
    if (scope && typeof address === 'string' && !query) {
      const page = await offload('recall', 'read', scope, address);
      const heading = [english.page(page.number, page.pages), ...describeGaps(page.gaps, english)];
      return { line: text.page(page.number, page.pages), text: compose(heading, formatPage(page, english)) };
    }
    throw new Error(recallPrompts.usage);
  },
};

function compose(heading: string[], blocks: string[]): string {
  return [heading.join('\n'), ...(blocks.length > 0 ? [recallPrompts.caution] : []), ...blocks].join('\n\n');
}
