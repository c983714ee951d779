import { setTimeout as delay } from 'node:timers/promises';
import type { Reply } from '../../src/app/demo/api/reply.ts';
import type { ApiRequest } from '../../src/app/demo/api/request.ts';
import { startSession } from '../support/session.ts';

export type World = Awaited<ReturnType<typeof openWorld>>;

/** The program with the real Claude Code, a scripted model that obeys words in the prompt, and a seeded user. */
export async function openWorld(seed: number) {
  const random = seededRandom(seed);
  const apiRandom = seededRandom(seed + 1);
  const pause = (mostMs: number) => delay(random() * mostMs);
  const obeyed = new Set<string>();

  async function script(request: ApiRequest): Promise<Reply | undefined> {
    if (request.kind === 'fork') await delay(apiRandom() * 400);
    if (request.kind !== 'turn') return undefined;
    const [order, name, word] = /^(msg-\d+) (\w+)$/m.exec(request.lastUserText) ?? [];
    if (!order || obeyed.has(order)) return undefined;
    obeyed.add(order);
    const run = (command: string, more = {}) => ({ tools: [{ name: 'Bash', input: { command, ...more } }] });
    if (word === 'slow') await delay(300 + apiRandom() * 500);
    if (word === 'fill') return { text: 'Full.', contextTokens: 350_000 };
    if (word === 'overflow') return { ...run('echo working'), contextTokens: 380_000 };
    if (word === 'dialog') return run(`touch stray-${name}`);
    if (word !== 'background') return undefined;
    return run(`sleep ${(0.2 + apiRandom() * 1.2).toFixed(2)}`, {
      run_in_background: true,
      description: `job of ${name}`,
    });
  }

  const session = await startSession({
    script,
    settings: { 'spend.dailyRequests': 100_000 },
    args: ['--allowedTools=Bash(sleep *),Bash(echo *)'],
  });
  const world = {
    session,
    random,
    pause,
    /** Every message that the user sent, as they typed it. */
    sent: [] as string[],

    /** Types key by key at an uneven pace, whatever the program is doing, until the box shows it. */
    async type(word: string): Promise<string> {
      const text = `msg-${world.sent.length + 1} ${word}`;
      world.sent.push(text);
      for (const key of text) {
        session.type(key);
        await pause(25);
      }
      await session.waitFor(() => session.draft() === text, { what: `"${text}" alone in the box` });
      return text;
    },
    async enter(text: string): Promise<void> {
      session.press('enter');
      await session.waitFor(() => session.draft() !== text, { what: `"${text}" to leave the box` });
    },
    async send(word: string): Promise<string> {
      const text = await world.type(word);
      await world.enter(text);
      return text;
    },
    answered: (text: string) =>
      session.waitFor(
        () => session.api.of('turn').find((turn) => turn.state === 'answered' && turn.newText.includes(text)),
        {
          what: `an answer to "${text}"`,
        },
      ),
    async say(word: string): Promise<ApiRequest> {
      const request = await world.answered(await world.send(word));
      await session.waitForPrompt();
      return request;
    },
  };
  return world;
}

/** Park and Miller's generator. */
function seededRandom(seed: number): () => number {
  let state = (Math.abs(Math.trunc(seed)) % 2_147_483_646) + 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  next();
  return next;
}
