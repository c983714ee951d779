import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { localDate } from '../../../src/engine/text/moments.ts';
import { repositoryRoot, useScratch } from '../../support/index.ts';

const fixtures = join(repositoryRoot, 'test/e2e/compatibility/fixtures');
const storedDay = '2026-12-25';
/** A moment after the store's last write. */
const storedAtMs = 1798203933000;

/**
 * A scratch that holds what version 0.1.0 stored over three launches, and what that version listed for it.
 * The files are as it wrote them, but for process ids, paths and the two names that are hashes of a path.
 * Never write them again with a later version.
 */
export function useReleasedStore() {
  const scratch = useScratch({ 'CLAUDE.md': '# Shop\n\n## Project rules\n\n- Back up orders before migrating\n' });
  const hash = (text, length) => createHash('sha256').update(text).digest('hex').slice(0, length);
  // Old files are pruned, so the store is moved forward to the present.
  const shiftMs = Date.now() - storedAtMs;
  const adapt = (text) =>
    text
      .replace(/\b1798\d{9}\b/g, (atMs) => String(Number(atMs) + shiftMs))
      .replace(new RegExp(`${storedDay}(T[\\d:.]+Z)?`, 'g'), (moment, time) =>
        time ? new Date(Date.parse(moment) + shiftMs).toISOString() : localDate(Date.now()),
      )
      .replace(/(?<=undistilled\/)\w+/, (start) => (Number.parseInt(start, 36) + shiftMs).toString(36))
      .replaceAll('WORKSPACE', `project-${hash(scratch.project, 20)}`)
      .replaceAll('PLACE', hash(`${scratch.project}\0main`, 16))
      .replaceAll('/SCRATCH', scratch.root);
  const read = (name) => adapt(readFileSync(join(fixtures, name), 'utf8'));

  for (const name of readdirSync(join(fixtures, 'store'), { recursive: true, encoding: 'utf8' })) {
    const source = join('store', name);
    if (statSync(join(fixtures, source)).isFile()) scratch.write(join(scratch.ctxHome, adapt(name)), read(source));
  }
  chmodSync(scratch.ctxHome, 0o700);
  return { scratch, listings: JSON.parse(read('listings.json')) };
}
