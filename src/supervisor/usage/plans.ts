import { join } from 'node:path';
import * as z from 'zod/mini';
import { currentWindows, type PlanWindow } from '../../engine/conversation/plan.ts';
import { isSamePlan, mergePlans } from '../../engine/usage/sharing.ts';
import { claudeConfigFolder } from '../settings/claude-settings.ts';
import { jsonFile } from '../storage/json-file.ts';
import type { Workspace } from '../storage/workspace.ts';

const reading = z.object({ atMs: z.number(), percentUsed: z.number() });
const window = z.object({
  kind: z.string(),
  percentUsed: z.number(),
  resetsAt: z.optional(z.string()),
  readings: z.optional(z.array(reading)),
});
const schema = z.object({ plans: z.array(z.object({ claudeFolder: z.string(), windows: z.array(window) })) });

const keptPlans = 20;

/** Claude Code keeps one sign-in in each of its folders, so a plan is filed under that folder. Newest first. */
export function plansFile({ userDataDir }: Workspace) {
  return jsonFile(join(userDataDir, 'plans.json'), { version: 1, schema, empty: () => ({ plans: [] }) });
}

/** The running windows of each plan seen with this Claude Code folder, newest plan first. */
export async function readPlans(workspace: Workspace, env = process.env): Promise<PlanWindow[][]> {
  const { plans } = await plansFile(workspace).read();
  return plans
    .filter(({ claudeFolder }) => claudeFolder === claudeConfigFolder(env))
    .map(({ windows }) => currentWindows(windows, Date.now()))
    .filter((windows) => windows.length > 0);
}

export async function sharePlan(workspace: Workspace, windows: PlanWindow[], env = process.env): Promise<void> {
  const claudeFolder = claudeConfigFolder(env);
  await plansFile(workspace).update(({ plans }) => {
    const known = plans.find(
      (plan) => plan.claudeFolder === claudeFolder && isSamePlan(windows, plan.windows, Date.now()),
    );
    const others = plans.filter((plan) => plan !== known && currentWindows(plan.windows, Date.now()).length > 0);
    return {
      plans: [{ claudeFolder, windows: mergePlans(known?.windows ?? [], windows) }, ...others].slice(0, keptPlans),
    };
  });
}
