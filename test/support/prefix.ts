import type { ApiRequest, Message } from '../../src/app/demo/api/request.ts';

/**
 * The parameters of a request and as many of its messages as `earlier` has, which is what the prompt cache is keyed on.
 * Breakpoints move from one request to the next, and a lone text block is the same as its string.
 */
export function cachedPrefix({ body }: ApiRequest, earlier: ApiRequest): unknown {
  const asBlocks = ({ role, content }: Message) => ({
    role,
    content: typeof content === 'string' ? [{ type: 'text', text: content }] : content,
  });
  const prefix = { ...body, messages: body.messages.slice(0, earlier.body.messages.length).map(asBlocks) };
  return JSON.parse(JSON.stringify(prefix, (key, value) => (key === 'cache_control' ? undefined : value)));
}
