import { chooseMessage, newChain } from '../../../src/engine/handoff/content/chain.ts';
import { composeHandoff } from '../../../src/engine/handoff/content/compose.ts';
import { gather } from '../../../src/engine/handoff/content/gather.ts';

export const refusal =
  "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, the new_string was NOT written to the file).";

/** A chain by itself, fed with reports and read as the text of a handoff. */
export function recorder(start = newChain('session')) {
  let chain = start;
  const tell = (report) => {
    chain = gather(chain, report, []);
  };
  const call = (tool, input, text = '', details = {}) =>
    tell({ type: 'tool-result', tool, input, text, isError: false, cwd: '/project', ...details });

  function text({ summary = 'HANDOFF: Go', place = {}, ...facts } = {}) {
    const known = { atMs: 0, chain, sessionId: 'session', transcriptPath: '', lastReply: '', canRecall: true };
    return composeHandoff(
      { text: summary, isPlain: false },
      { ...known, messageBudgetTokens: 8000, ...facts },
      { directory: '/project', dirtyFiles: [], ...place },
    );
  }

  return {
    tell,
    call,
    text,
    now: () => chain,
    run: (command, output = '') => call('Bash', { command }, output),
    fail: (command, output) => call('Bash', { command }, output, { isError: true }),
    prompt: (words, details = {}) =>
      tell({ type: 'prompt-entered', text: words, origin: 'human', attachments: 0, isQueued: false, ...details }),
    stop: (details = {}) => tell({ type: 'stopping', isContinued: false, background: [], ...details }),
    answer(words) {
      tell({ type: 'step', text: words, toolCalls: 0 });
      tell({ type: 'turn-ended' });
    },
    choose(id, choice) {
      chain = chooseMessage(chain, id, choice);
    },
    section: (name, options = {}) => new RegExp(`^<${name}>\\n(.*?)\\n</${name}>$`, 'ms').exec(text(options))?.[1],
  };
}
