import { expect, test } from 'vitest';
import { apiEndpointOf } from '../../../src/engine/ledger/endpoint.ts';

const gateway = 'https://gateway.example.invalid';

test("Claude Code's own credentials are never a substitute for the key", () => {
  expect(apiEndpointOf({ ANTHROPIC_API_KEY: 'a', ANTHROPIC_AUTH_TOKEN: 'b', CTX_CLAUDE_API_KEY: ' ' })).toEqual({
    problem: 'no-key',
  });
});

test.each([
  [{}, { baseUrl: 'https://api.anthropic.com' }],
  [{ ANTHROPIC_BASE_URL: 'http://127.0.0.1:8080' }, { baseUrl: 'http://127.0.0.1:8080' }],
  [{ ANTHROPIC_BASE_URL: gateway }, { problem: 'other-host' }],
  [{ ANTHROPIC_BASE_URL: 'http://127.0.0.1.example.invalid' }, { problem: 'other-host' }],
  [{ ANTHROPIC_BASE_URL: gateway, CTX_CLAUDE_API_URL: gateway }, { baseUrl: gateway }],
  [{ CTX_CLAUDE_API_URL: 'http://gateway.example.invalid' }, { problem: 'bad-url' }],
  [{ CTX_CLAUDE_API_URL: 'gateway' }, { problem: 'bad-url' }],
])('with %j the key goes to %j', (env, expected) => {
  expect(apiEndpointOf({ CTX_CLAUDE_API_KEY: 'key', ...env })).toMatchObject(expected);
});
