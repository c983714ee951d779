/** Modules whose exported functions can run off the main thread. Each loads on first use. */
export const jobModules = {
  settings: () => import('../settings/jobs.ts'),
  handoff: () => import('../handoff/jobs.ts'),
  memory: () => import('../memory/jobs.ts'),
  guards: () => import('../guards/jobs.ts'),
  promotion: () => import('../promotion/jobs.ts'),
  redaction: () => import('../redaction/jobs.ts'),
  ledger: () => import('../ledger/jobs.ts'),
};
