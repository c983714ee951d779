import type { Reply } from '../../src/app/demo/api/reply.ts';
import type { ApiRequest } from '../../src/app/demo/api/request.ts';

/** What real models do when asked for a summary, other than write one. Each answers a `fork` request. */
export const badSummaries = {
  callsTools: ({ toolResults }: ApiRequest): Reply => ({
    text: toolResults.length === 0 ? 'Let me look first.' : undefined,
    tools: [
      { name: 'Bash', input: { command: 'touch made-by-the-fork' } },
      { name: 'Bash', input: { command: 'git status' } },
    ],
  }),
  declines: (): Reply => ({ text: 'I am not able to write that summary.' }),
  isRefused: (): Reply => ({ text: 'HANDOFF: Scripted work\n\nThe', stopReason: 'refusal' }),
  stopsShort: (): Reply => ({ text: 'HANDOFF: Scripted work\n\nThe next step is to', stopReason: 'max_tokens' }),
  onlyThinks: (): Reply => ({ thinking: 'What should the summary hold?', text: '' }),
  carriesOn: (): Reply => ({ text: 'Done. Shall I move on to the next file?' }),
};
