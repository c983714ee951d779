import type { ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { Reply, ReplyBlock, ReplyMessage } from './reply.ts';

const emptyFields = { text: { text: '' }, tool_use: { input: {} }, thinking: { thinking: '', signature: '' } };

export async function streamMessage(
  response: ServerResponse,
  message: ReplyMessage,
  { paceMs = 0, breaksOff }: Reply,
): Promise<void> {
  const send = (type: string, data: object = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);

  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of message.content.entries()) {
    send('content_block_start', { index, content_block: { ...block, ...emptyFields[block.type] } });
    const deltas = deltasOf(block, paceMs > 0 || !!breaksOff);
    for (const delta of breaksOff ? deltas.slice(0, deltas.length / 2) : deltas) {
      if (response.destroyed) return;
      send('content_block_delta', { index, delta });
      if (paceMs > 0) await delay(paceMs);
    }
    if (breaksOff) {
      send('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
      return void response.end();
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
  if (block.type === 'thinking') {
    return [
      { type: 'thinking_delta', thinking: block.thinking },
      { type: 'signature_delta', signature: block.signature },
    ];
  }
  const pieces = isWordByWord ? block.text.split(/(?<=[\s，。])/) : [block.text];
  return pieces.map((text) => ({ type: 'text_delta', text }));
}
