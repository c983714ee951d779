import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const rule = '-'.repeat(80);

/** The bundle holds other people's code, whose licences ask that their notices go with it. */
export function writeNotices(metafile, path) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  writeFileSync(path, `${['ctx-claude includes these packages.', ...notices].join(`\n\n${rule}\n`)}\n`);
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(?:licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (texts.length === 0 && license !== 'MIT') throw new Error(`${name} has no licence text, so it cannot be bundled.`);
  if (texts.length === 0) texts.push(mitLicence(author?.name ?? author ?? `the ${name} authors`));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

/** For a package that names the licence but ships no file. Ours has the same terms. */
function mitLicence(holder) {
  const ours = readFileSync(new URL('../LICENSE', import.meta.url), 'utf8');
  return ours.replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`).trim();
}
