import { redact } from '../src/engine/redaction/redact.ts';
import { harmless } from '../test/engine/redaction/harmless.ts';
import { hostileUnits } from '../test/engine/redaction/hostile.ts';
import { secrets } from '../test/engine/redaction/secrets.ts';
import type { Figure } from './figure.ts';

export async function measure(): Promise<Figure[]> {
  const dense = `${[...harmless, ...secrets.map(({ text }) => text)].join('\n')}\n`;
  const [worst] = hostileUnits.map((unit) => ({ unit, ms: cpuMs(unit, 100_000) })).sort((a, b) => b.ms - a.ms);
  return [
    figureOf('Redacting 1 MB, a secret on every other line', dense),
    figureOf('Redacting 1 MB of the slowest hostile text', worst?.unit ?? ''),
  ];
}

function figureOf(name: string, unit: string): Figure {
  cpuMs(unit, 100_000);
  const [quarterMs, wholeMs] = [cpuMs(unit, 250_000), cpuMs(unit, 1_000_000)];
  return {
    name,
    value: `${Math.round(wholeMs)} ms, ${(wholeMs / quarterMs).toFixed(1)}× a quarter of it`,
    target: 'about 4×: linear',
  };
}

function cpuMs(unit: string, length: number): number {
  const text = unit.repeat(length / unit.length);
  const before = process.cpuUsage();
  redact(text);
  return process.cpuUsage(before).user / 1000;
}
