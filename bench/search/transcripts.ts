import { randomUUID } from 'node:crypto';
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** One turn in this many mentions it. */
export const rareWords = 'quartermaster ledger';
/** Each is in about a tenth of the rows, and few rows have both. */
export const commonWords = 'migration timeout';

const turnsPerRareMention = 40;
const transcriptBytes = 2_500_000;
const hourMs = 3_600_000;
const syllables = 'ta re con in ex de pro ser ment val ing tor lu fi ca mo sta ble par nt'.split(' ');

/**
 * Conversations in the proportions of real ones: about a third of the bytes are messages, mostly tool results; the rest
 * repeats those results or reports progress. Each call adds older conversations, from a fixed seed.
 */
export function transcriptWriter(folder: string, cwd: string): (totalBytes: number) => void {
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const word = () => Array.from({ length: 1 + random(3) }, () => syllables[random(syllables.length)]).join('');
  const words = Array.from({ length: 200_000 }, (_, index) => {
    if (random(2000) < 2) return commonWords.split(' ')[random(2)];
    return index % 97 === 0 ? '"設定"' : `${word()}${index % 9 === 0 ? '\n' : ''}`;
  }).join(' ');
  const text = (length: number) => words.substr(random(words.length - length), length);
  let writtenBytes = 0;
  let conversations = 0;
  let turns = 0;

  function writeConversation(): void {
    const sessionId = randomUUID();
    let atMs = Date.now() - ++conversations * hourMs;
    let parentUuid: string | null = null;
    let rows = '';
    const add = (type: string, fields: object, after: object = {}) => {
      const uuid = randomUUID();
      atMs += 1000;
      const timestamp = new Date(atMs).toISOString();
      const place = { parentUuid, isSidechain: false, cwd, sessionId, gitBranch: 'main' };
      rows += `${JSON.stringify({ ...place, type, ...fields, uuid, timestamp, ...after })}\n`;
      parentUuid = uuid;
    };
    const respond = (block: object) => {
      const usage = { input_tokens: 3, cache_read_input_tokens: 90_000, output_tokens: 200 };
      add('assistant', { message: { id: `msg_${randomUUID()}`, role: 'assistant', content: [block], usage } });
    };
    while (rows.length < transcriptBytes) {
      add('user', { message: { role: 'user', content: text(200) } });
      for (let step = 0; step < 12; step++) {
        const id = `toolu_${randomUUID()}`;
        const output = text(step % 4 === 0 ? 10_000 : 600);
        if (step % 2 === 0) respond({ type: 'thinking', thinking: text(300), signature: text(500) });
        respond({ type: 'tool_use', id, name: 'Bash', input: { command: text(120) } });
        add('progress', { data: { type: 'bash_progress', output: output.slice(-4000) } });
        const message = { role: 'user', content: [{ tool_use_id: id, type: 'tool_result', content: output }] };
        add('user', { message }, { toolUseResult: { stdout: output + text(2000) } });
      }
      respond({
        type: 'text',
        text: `${text(400)} ${turns++ % turnsPerRareMention === 0 ? rareWords : ''} ${text(400)}`,
      });
    }
    const path = join(folder, `${sessionId}.jsonl`);
    writeFileSync(path, rows);
    utimesSync(path, new Date(atMs), new Date(atMs));
    writtenBytes += Buffer.byteLength(rows);
  }

  mkdirSync(folder, { recursive: true });
  return (totalBytes) => {
    while (writtenBytes < totalBytes) writeConversation();
  };
}
