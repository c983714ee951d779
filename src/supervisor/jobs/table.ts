/** Modules whose exported functions can run off the main thread. Each loads on first use. */
export const jobModules = {
  settings: () => import('../settings/jobs.ts'),
  uiState: () => import('../storage/ui-state-job.ts'),
  handoff: () => import('../handoff/jobs.ts'),
  memory: () => import('../memory/jobs.ts'),
  apiCalls: () => import('../model/api-calls.ts'),
  guards: () => import('../guards/jobs.ts'),
  promotion: () => import('../promotion/jobs.ts'),
  activity: () => import('../activity/store.ts'),
  recall: () => import('../recall/jobs.ts'),
  resume: () => import('../resume/jobs.ts'),
  ledger: () => import('../ledger/jobs.ts'),
  // These run in every turn, and their features' other jobs take long to load.
  slices: () => import('../memory/learning/slice-files.ts'),
  chains: () => import('../handoff/chains.ts'),
  guardHistory: () => import('../guards/history.ts'),
};
