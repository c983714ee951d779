import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatSetting } from '../../../src/engine/settings/table.ts';
import { defaultSettings } from '../../../src/engine/settings/types.ts';

test('the manual lists every setting with its default', () => {
  const manual = readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
  for (const [key, value] of Object.entries(defaultSettings)) {
    expect(manual).toContain(`| \`${key}\` | \`${formatSetting(key, value)}\` |`);
  }
});
