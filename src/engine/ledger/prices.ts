/** List prices as multiples of a plain input token, which makes tokens of every kind comparable. */
export const rates = {
  /** Assumed for a model that is not in the table below. No known model's is higher. */
  cacheRead: 0.1,
  cacheWrite: { '5m': 1.25, '1h': 2 },
  output: 5,
};

/** From Claude Code's own cost figures, which a contract test compares. Each holds from the version before it up to its own. */
const readRates: Record<string, { upTo: number; rate: number }[]> = {
  opus: [
    { upTo: 5, rate: 0.1 },
    { upTo: 5.6, rate: 0.05 },
  ],
  sonnet: [
    { upTo: 5, rate: 0.1 },
    { upTo: 5.6, rate: 0.05 },
  ],
  haiku: [{ upTo: 5.5, rate: 0.1 }],
  fable: [
    { upTo: 5, rate: 0.1 },
    { upTo: 5.2, rate: 0.025 },
  ],
};

/** Cloud providers put their own words round the name, and a date or `[1m]` may follow it. */
const modelName = /claude-(opus|sonnet|haiku|fable)-(\d)(?:[-.](\d))?(?!\d)/;

/** `undefined` for an alias, a gateway's own name or a model newer than this table. */
export function knownReadRate(model = ''): number | undefined {
  const [, family = '', major, minor = 0] = modelName.exec(model) ?? [];
  return readRates[family]?.find(({ upTo }) => Number(`${major}.${minor}`) <= upTo)?.rate;
}

export function readRateOf(model: string | undefined): number {
  return knownReadRate(model) ?? rates.cacheRead;
}
