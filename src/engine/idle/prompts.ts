/** Sent by fork, so it never enters the conversation. Output is the dear part: it asks for one token. */
export const refreshPrompt =
  '[ctx-claude refresh] This request only keeps the prompt cache warm. Do not think or use a tool. Reply with the one word: ok';
