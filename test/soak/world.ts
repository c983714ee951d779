import { setTimeout as delay } from 'node:timers/promises';
import type { Reply } from '../../src/app/demo/api/reply.ts';
import type { ApiRequest } from '../../src/app/demo/api/request.ts';
import { badSummaries } from '../support/bad-summaries.ts';
import { startSession } from '../support/session.ts';

export type World = Awaited<ReturnType<typeof openWorld>>;

/** Just over the limit, and well under Claude Code's own auto-compact point. */
const overLimitTokens = 335_000;
const secondTry = 'A first attempt was thrown away';

/** The program with the real Claude Code, a scripted model that obeys words in the prompt, and a seeded user. */
export async function openWorld(seed: number) {
  const random = seededRandom(seed);
  const apiRandom = seededRandom(seed + 1);
  const pause = (mostMs: number) => delay(random() * mostMs);
  const obeyed = new Set<string>();
  const run = (command: string, more = {}) => ({ tools: [{ name: 'Bash', input: { command, ...more } }] });
  let longTurn: { name: string; steps: number; firstFork: number } | undefined;

  async function summarise(request: ApiRequest): Promise<Reply | undefined> {
    await delay(apiRandom() * 400);
    const { misbehaviour } = world;
    if (misbehaviour && (misbehaviour.tries === 2 || !request.text.includes(secondTry)))
      return misbehaviour.reply(request);
    // The summary names the newest step that it saw, so that the checks know which must follow it.
    const turn = longTurn?.name.slice('msg-'.length);
    const seen = turn ? `ran-${turn}-${Math.max(0, ...stepsIn(request.text, turn))}` : 'now';
    return { text: `HANDOFF: Scripted work\n\nScripted summary ${request.ordinal}, up to ${seen}.\nEND OF HANDOFF` };
  }

  /** Two calls a step, over the limit, until the request holds a summary that was written in this turn. */
  async function stepOn(turn: NonNullable<typeof longTurn>, request: ApiRequest): Promise<Reply> {
    if (summaryIn(request.text) >= turn.firstFork) {
      longTurn = undefined;
      return { text: `Finished ${turn.name} after ${turn.steps} steps.` };
    }
    await delay(apiRandom() * 100);
    const tools = [1, 2].flatMap(() => run(`echo ran-${turn.name.slice('msg-'.length)}-${++turn.steps}`).tools);
    return { tools, contextTokens: overLimitTokens };
  }

  async function script(request: ApiRequest): Promise<Reply | undefined> {
    if (request.kind === 'fork') return summarise(request);
    if (request.kind !== 'turn') return undefined;
    if (longTurn) return stepOn(longTurn, request);
    const [order, name, word] = /^(msg-\d+) (\w+)$/m.exec(request.lastUserText) ?? [];
    if (!order || obeyed.has(order)) return undefined;
    obeyed.add(order);
    if (word === 'long') {
      longTurn = { name: name as string, steps: 0, firstFork: session.api.of('fork').length + 1 };
      return stepOn(longTurn, request);
    }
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
    subscription: 'max',
    settings: { 'spend.dailyRequests': 100_000 },
    args: ['--allowedTools=Bash(sleep *),Bash(echo *)'],
  });
  const world = {
    session,
    random,
    pause,
    /** Every message that the user sent, as they typed it. */
    sent: [] as string[],
    /** What the fork answers in place of a summary, at the first try or at both. */
    misbehaviour: undefined as { reply(request: ApiRequest): Reply; tries: 1 | 2 } | undefined,

    misbehave(tries: 1 | 2): void {
      const replies = Object.values(badSummaries);
      world.misbehaviour = { reply: replies[Math.floor(random() * replies.length)] as () => Reply, tries };
    },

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

/** Which of the forks wrote the summary in this text. 0 if it holds none. */
export function summaryIn(text: string): number {
  return Number(/Scripted summary (\d+)/.exec(text)?.[1] ?? 0);
}

/** The steps of a long turn whose results this text holds, in order. Parallel calls can end in any order. */
export function stepsIn(text: string, turn: string): number[] {
  const results = [...text.matchAll(new RegExp(`^ran-${turn}-(\\d+)$`, 'gm'))];
  return results.map((match) => Number(match[1])).sort((first, second) => first - second);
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
