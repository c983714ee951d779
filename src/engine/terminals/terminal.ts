import * as z from 'zod/mini';

/** What a running ctx-claude tells the others about its conversation. */
export const standingSchema = z.object({
  /** Absent until Claude Code has reported. */
  sessionId: z.optional(z.string()),
  directory: z.string(),
  branch: z.optional(z.string()),
  /** `waiting` is a dialog that needs an answer. Without the bridge the state is `unknown`. */
  state: z.enum(['busy', 'waiting', 'idle', 'unknown']),
  waitingFor: z.optional(z.string()),
  contextTokens: z.optional(z.number()),
});

export type Standing = z.infer<typeof standingSchema>;
export type Terminal = Standing & { pid: number };

/** Claude Code's directory, and the branch that is checked out there. */
export type Whereabouts = Pick<Standing, 'directory' | 'branch'>;
