export type ApiEndpoint = { apiKey: string; baseUrl: string } | { problem: 'no-key' | 'bad-url' | 'other-host' };

const anthropicUrl = 'https://api.anthropic.com';

/**
 * Where the `api` backend sends its key and the conversation. `ANTHROPIC_BASE_URL` was set for Claude Code: a gateway
 * there has no claim to this key, and going round it could break a company's rule. So we ask rather than guess.
 */
export function apiEndpointOf(env: Record<string, string | undefined>): ApiEndpoint {
  const apiKey = env.CTX_CLAUDE_API_KEY?.trim();
  if (!apiKey) return { problem: 'no-key' };
  const chosen = env.CTX_CLAUDE_API_URL?.trim();
  const baseUrl = chosen || env.ANTHROPIC_BASE_URL?.trim() || anthropicUrl;
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  const isLocal = url && /^https?:$/.test(url.protocol) && /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (isLocal || url?.origin === anthropicUrl) return { apiKey, baseUrl };
  if (!chosen) return { problem: 'other-host' };
  return url?.protocol === 'https:' ? { apiKey, baseUrl } : { problem: 'bad-url' };
}
