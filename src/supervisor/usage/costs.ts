import { join } from 'node:path';
import * as z from 'zod/mini';
import type { EarlierCost } from '../../engine/usage/events.ts';
import { jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';

const schema = z.object({
  costs: z.array(z.object({ sessionId: z.string(), usd: z.number(), isPartial: z.boolean() })),
});

const keptConversations = 500;

/** For each conversation that a handoff opened, what its chain had cost before. */
export function costsFile({ dataDir }: Workspace) {
  return jsonFile(join(dataDir, 'costs.json'), { version: 1, schema, empty: () => ({ costs: [] }) });
}

export async function readEarlierCost(workspace: Workspace, sessionId: string): Promise<EarlierCost | undefined> {
  return (await costsFile(workspace).read()).costs.findLast((cost) => cost.sessionId === sessionId);
}

export async function saveEarlierCost(workspace: Workspace, sessionId: string, earlier: EarlierCost): Promise<void> {
  await costsFile(workspace).update(({ costs }) => ({
    costs: [...costs, { ...earlier, sessionId }].slice(-keptConversations),
  }));
}
