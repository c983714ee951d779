import * as z from 'zod/mini';

/** A field that another release of Claude Code may leave out or give another type. Either way the row still counts. */
const maybe = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.optional(schema), undefined);
const text = maybe(z.string());
const flag = maybe(z.boolean());
const count = maybe(z.number());
const origin = maybe(z.object({ kind: text }));

const innerContent = z.union([z.string(), z.array(z.object({ type: z.string(), text }))]);

const block = z.object({
  type: z.string(),
  text,
  id: text,
  name: text,
  input: maybe(z.record(z.string(), z.unknown())),
  tool_use_id: text,
  content: maybe(innerContent),
  is_error: flag,
});

const content = z.union([z.string(), z.array(block)]);

const usage = z.object({
  input_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: maybe(z.object({ ephemeral_5m_input_tokens: count, ephemeral_1h_input_tokens: count })),
});

const rowSchema = z.object({
  type: z.string(),
  subtype: text,
  uuid: text,
  /** Null on a conversation's first row. */
  parentUuid: maybe(z.nullable(z.string())),
  copyOf: text,
  timestamp: text,
  cwd: text,
  gitBranch: text,
  entrypoint: text,
  agentId: text,
  isSidechain: flag,
  isMeta: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  permissionMode: text,
  permissionDecision: maybe(z.object({ decision: text })),
  planContent: text,
  customTitle: text,
  aiTitle: text,
  origin,
  message: maybe(z.object({ id: text, model: text, content, usage: maybe(usage) })),
  attachment: maybe(
    z.object({ type: text, prompt: maybe(content), origin, planFilePath: text, isMeta: flag, commandMode: text }),
  ),
  compactMetadata: maybe(z.object({ trigger: text, preTokens: count })),
  operation: text,
  content: maybe(content),
  /** Some releases report a subagent's rows inside `progress` rows. */
  data: maybe(z.object({ type: text, agentId: text, message: z.optional(z.unknown()) })),
});

/** One line of a transcript, with the fields that we read. */
export type Row = z.infer<typeof rowSchema>;
export type Content = z.infer<typeof content>;

/** Undefined for a line that is cut off or damaged, or a message in a form that we do not know. */
export function parseRow(line: string): Row | undefined {
  try {
    return checkRow(JSON.parse(line.trim()));
  } catch {
    return undefined;
  }
}

function checkRow(value: unknown): Row | undefined {
  const row = rowSchema.safeParse(value).data;
  if (row?.type === 'progress' && row.data?.type === 'agent_progress') {
    const inner = checkRow(row.data.message);
    return inner ? { ...inner, cwd: row.cwd, isSidechain: true, agentId: row.data.agentId } : row;
  }
  const isMessage = row?.type === 'user' || row?.type === 'assistant';
  return isMessage && !row.message ? undefined : row;
}
