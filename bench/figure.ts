/** One row of the table that `npm run bench` prints. */
export interface Figure {
  name: string;
  value: string;
  target?: string;
}

/** The sample that `share` of them do not exceed: 0.5 is the median. */
export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? Number.NaN;
}
