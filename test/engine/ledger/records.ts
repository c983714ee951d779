let lastId = 0;

const origin = () => ({ atMs: Date.now(), workspace: '/project', sessionId: 'one' });

/** A refresh that read 200k tokens. */
export function request(fields = {}) {
  return {
    id: `request-${++lastId}`,
    ...origin(),
    purpose: 'refresh',
    isUserAsked: false,
    outcome: 'answered',
    contextTokens: 200_000,
    ttl: '1h',
    usage: { inputTokens: 0, outputTokens: 0, cacheReadTokens: 200_000, cacheWriteTokens: 0 },
    ...fields,
  };
}

export function keptWarm(fields = {}) {
  return { ...origin(), tokens: 200_000, ttl: '1h', awayMs: 90 * 60_000, ...fields };
}
