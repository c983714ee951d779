/** It never enters the conversation, and the reply is cut at one token. */
export const refreshPrompt = '[ctx-claude refresh] This request only keeps the prompt cache warm. Reply with: ok';
