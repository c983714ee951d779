import { expect, test } from 'vitest';
import { launch, useScratch } from '../support/index.ts';
import { addition, correction, everythingIn, isNotesRequest, notesRequests } from './memory-support.ts';

const notesKey = ['sk', 'ant', 'notes', 'k'.repeat(24)].join('-');
const random = 'Zq8Xw3Lm5Tn7Vb2Kd9Rf4Hs6Jc1Pg0YaE7uW';
const secrets = {
  typed: `gh${'p'}_${random}`,
  inFile: random.toLowerCase().slice(4, 24),
  atTheCut: `gh${'s'}_${[...random].reverse().join('')}`,
  inCommand: random.toUpperCase().slice(6, 30),
  fromModel: `gh${'o'}_${random.slice(18)}${random.slice(0, 18)}`,
};

test.each(['session', 'api'])(
  'no planted secret reaches the notes request or our files on the %s backend',
  async (backend) => {
    const scratch = useScratch({
      'settings.txt': `DB_PASSWORD=${secrets.inFile}\n${'x '.repeat(224)}${secrets.atTheCut}\n`,
      '.env': `CTX_CLAUDE_API_KEY=from-the-file\nANTHROPIC_API_KEY=from-the-file\n`,
    });
    const session = await launch({
      scratch,
      args: ['--allowedTools', 'Bash'],
      settings: { 'notes.backend': backend, 'notes.every': 1 },
      env: { CTX_CLAUDE_API_KEY: notesKey, ANTHROPIC_CUSTOM_HEADERS: 'X-Gateway-Pass: for-claude-only' },
      script(request) {
        if (isNotesRequest(request)) {
          const progress = { task: `Rotating ${secrets.fromModel}`, state: 'done' };
          return { json: { actions: [{ ...addition, evidence: `It showed ${secrets.fromModel}` }], progress } };
        }
        if (request.kind !== 'turn') return;
        if (request.toolResults.length > 0) return `I saw ${secrets.typed}.`;
        return {
          tools: [
            { name: 'Bash', input: { command: `cat settings.txt # -H "Authorization: Bearer ${secrets.inCommand}"` } },
          ],
        };
      },
    });
    await session.say(`${correction} My token is ${secrets.typed}`);
    await session.waitForPane('1 new, already in use');

    const [request] = notesRequests(session);
    expect(request.text).toContain('DB_PASSWORD=[redacted]');
    expect(request.body.output_config).toMatchObject({ effort: 'low', format: { type: 'json_schema' } });
    const isApi = backend === 'api';
    expect(request.headers['x-api-key']).toBe(isApi ? undefined : scratch.environment('').ANTHROPIC_API_KEY);
    expect(request.headers.authorization).toBe(isApi ? `Bearer ${notesKey}` : undefined);
    expect(request.headers['x-gateway-pass']).toBe(isApi ? undefined : 'for-claude-only');

    await session.send(`Once more, ${secrets.typed}`);
    await session.waitForRequest('completion', (later) => isNotesRequest(later) && later.text.includes('Once more'));
    await session.waitForPrompt();
    await session.quit();
    const sentAndStored =
      JSON.stringify(notesRequests(session).map(({ body }) => body)) + everythingIn(scratch.ctxHome);
    for (const secret of [...Object.values(secrets), notesKey])
      expect(sentAndStored).not.toContain(secret.slice(0, 14));
  },
);

test('the session backend falls back to the Sonnet that a gateway pins, and a failed run is read again', async () => {
  let isDown = true;
  const session = await launch({
    settings: { 'notes.model': 'claude-not-on-this-plan' },
    env: { ANTHROPIC_DEFAULT_SONNET_MODEL: 'gateway-sonnet' },
    script(request) {
      if (!isNotesRequest(request)) return;
      if (request.body.model === 'claude-not-on-this-plan') return { status: 404, text: 'No such model' };
      return isDown ? 'Sorry, no.' : { json: { actions: [addition] } };
    },
  });
  await session.say(correction);
  session.shortcut('n');
  await session.waitForPane('last update failed, text kept');
  const failedCount = notesRequests(session).length;

  isDown = false;
  session.shortcut('n');
  await session.waitForPane('1 new, already in use');
  const retries = notesRequests(session).slice(failedCount);
  expect(retries.map((request) => request.body.model)).toEqual(['gateway-sonnet']);
  expect(retries[0].text).toContain(correction);

  session.shortcut('n');
  await session.waitForPane('nothing new to read');
  expect(notesRequests(session)).toHaveLength(failedCount + 1);
});

test("the api backend without its own key sends nothing, though Claude Code's key is at hand", async () => {
  const session = await launch({ settings: { 'notes.backend': 'api' } });
  await session.say(correction);
  session.shortcut('n');
  await session.waitForPane('last update failed');
  await session.send('/handoff');
  await session.waitForChild('set CTX_CLAUDE_API_KEY');
  expect(notesRequests(session)).toEqual([]);
});
