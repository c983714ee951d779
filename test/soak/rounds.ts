import type { World } from './world.ts';

/** Long enough to send a message and ask for a handoff. */
const limitMs = 2000;

/** Each sets off one handoff while the user, or something else, gets in its way at a random moment. */
export const rounds: Record<string, (world: World) => Promise<void>> = {
  async undisturbed(world) {
    await trigger(world);
  },

  async typing(world) {
    await trigger(world);
    await world.pause(900);
    await world.answered(await world.send('typed'));
  },

  async draft(world) {
    const text = await world.type('draft');
    const before = summaries(world);
    world.session.shortcut('h');
    await world.session.waitFor(() => summaries(world) > before);
    await world.pause(900);
    await world.enter(text);
    await world.answered(text);
  },

  async queued(world) {
    await world.send('slow');
    world.session.shortcut('h');
    const queued = await world.send('queued');
    await world.answered(queued);
  },

  async permission(world) {
    await trigger(world);
    await world.pause(600);
    await world.send('dialog');
    await world.session.waitForChild('Do you want to proceed');
    await world.pause(600);
    world.session.press('escape');
    await world.session.waitForPrompt();
  },

  async menu(world) {
    const { session } = world;
    await trigger(world);
    await world.pause(600);
    await session.write('/help');
    session.press('enter');
    await session.waitForChild(/Esc to (cancel|close)/i);
    await world.pause(600);
    session.press('escape');
    await session.waitForPrompt();
  },

  async shellMode(world) {
    const { session } = world;
    await trigger(world);
    await world.pause(600);
    session.type('!');
    await session.waitForChild('! for shell mode');
    await session.write('touch stray-shell');
    await world.pause(600);
    session.press('ctrl+u');
    await session.waitFor(() => !session.draft()?.includes('stray'));
    session.press('backspace');
    await session.waitFor(() => !session.child().includes('! for shell mode'));
  },

  async notification(world) {
    const { session } = world;
    const name = (await world.send('background')).split(' ')[0];
    await session.waitForRequest('turn', (turn) => turn.toolResults.length > 0 && turn.text.includes(`job of ${name}`));
    await world.pause(700);
    session.shortcut('h');
    await session.waitForRequest('turn', (turn) => turn.newText.includes(`job of ${name}" completed`));
  },

  async midTurn(world) {
    await world.say('overflow');
  },

  async longTurn(world) {
    const name = (await world.send('long')).split(' ')[0];
    await world.session.waitForChild(`Finished ${name} `);
    await world.session.waitForPrompt();
  },

  async oneBadSummary(world) {
    world.misbehave(1);
    await trigger(world);
  },

  async twoBadSummaries(world) {
    const { session } = world;
    const before = summaries(world);
    world.misbehave(2);
    session.shortcut('h');
    await session.waitFor(() => summaries(world) >= before + 2 && session.pane().includes('holding off'));
    world.misbehaviour = undefined;
    const afterFailure = summaries(world);
    session.shortcut('h');
    await session.waitFor(() => summaries(world) > afterFailure);
  },

  /** The user is back at the reset, a minute before Claude Code would go on by itself. */
  async planLimit(world) {
    const { session } = world;
    const text = await world.type('limited');
    const resetsAtMs = Math.ceil(Date.now() / 1000) * 1000 + limitMs;
    session.api.plan = { five_hour: { used: 1, resetsAtMs } };
    await world.enter(text);
    await session.waitForRequest('turn', (turn) => turn.newText.includes(text));
    // Claude Code sometimes asks what to do at the limit. Its first choice is to wait.
    const isAsking = () => session.child().includes('What do you want to do?');
    await session.waitFor(() => isAsking() || Date.now() > resetsAtMs - limitMs / 2);
    if (isAsking()) session.press('enter');
    await session.waitForPrompt();
    session.shortcut('h');
  },
};

async function trigger(world: World): Promise<void> {
  const way = world.random();
  if (way < 0.4) await world.answered(await world.send('fill'));
  else if (way < 0.8) world.session.shortcut('h');
  else await world.session.send('/handoff now');
}

function summaries({ session }: World): number {
  return session.api.of('fork').length;
}
