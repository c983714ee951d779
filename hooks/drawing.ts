import type { EngineInterface, On } from 'claude-code';
import { handoffTag } from './compaction/wording.ts';

export function hookDrawing(on: On): void {
  // An in-place handoff runs to pages, and is no prompt of the user's. Its first line says what it is, and Ctrl+O shows it whole.
  on('ui.render', { component: 'UserMessage' }, ($, e, next) => {
    const { text, isExpanded } = e.props;
    if (isExpanded || !text.startsWith(handoffTag) || !text.includes('\n')) return next(e);
    const { Box, Text } = $.ui.resolve(e);
    const line = Text({ dimColor: true, children: `∷ ${text.slice(0, text.indexOf('\n'))} (ctrl+o)` });
    return Box({ marginTop: 1, children: [line] });
  });

  on('ui.render', { plugin: 'ctx-claude', component: 'quote' }, ($, e) => {
    const { Box, Markdown, Text } = $.ui.resolve(e);
    const { heading, text } = (e.props as { data: { heading: string; text: string } }).data;
    const children = [Text({ dimColor: true, children: heading }), Markdown({ text })];
    return Box({ flexDirection: 'column', paddingLeft: 2, children });
  });
}

/** Markdown in the transcript that the model never sees. `$.ui.log` would put it all on one line. */
export async function showQuote($: EngineInterface, heading: string, text: string): Promise<void> {
  const content = [{ type: 'text', text: `${heading}\n${text}` }];
  await $.session.append({ message: { type: 'system', name: 'ctx-claude.quote', content, data: { heading, text } } });
}
