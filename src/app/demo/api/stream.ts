import type { ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { ReplyBlock, ReplyMessage } from './reply.ts';

export async function streamMessage(response: ServerResponse, message: ReplyMessage, paceMs = 0): Promise<void> {
  const send = (type: string, data: object = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);

  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of message.content.entries()) {
    const emptyBlock = block.type === 'text' ? { ...block, text: '' } : { ...block, input: {} };
    send('content_block_start', { index, content_block: emptyBlock });
    for (const delta of deltasOf(block, paceMs > 0)) {
      if (response.destroyed) return;
      send('content_block_delta', { index, delta });
      if (paceMs > 0) await delay(paceMs);
    }
    send('content_block_stop', { index });
  }
  // A fork takes its figures from here alone, so the whole usage is repeated.
  send('message_delta', { delta: { stop_reason: message.stop_reason, stop_sequence: null }, usage: message.usage });
  send('message_stop');
  response.end();
}

function deltasOf(block: ReplyBlock, isWordByWord: boolean): object[] {
  if (block.type === 'tool_use') return [{ type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  const pieces = isWordByWord ? block.text.split(/(?<=[\s，。])/) : [block.text];
  return pieces.map((text) => ({ type: 'text_delta', text }));
}
