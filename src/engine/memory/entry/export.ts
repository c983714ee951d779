import { partsOf } from '../../text/parts.ts';
import { plainLine } from '../../text/plain.ts';
import { type EntryKind, type Evidence, type MemoryEntry, shortIdLength } from './entry.ts';

export const exportVersion = 1;

/** ctx-handoff keeps no more evidence than this for an entry. */
const pluginEvidenceCount = 3;

export function asMarkdown(entries: MemoryEntry[], headings: Record<EntryKind, string>): string {
  const sections = Object.entries(headings).flatMap(([kind, heading]) => {
    const blocks = entries.filter((entry) => entry.kind === kind).map(markdownBlock);
    return blocks.length > 0 ? [`# ${heading}`, ...blocks] : [];
  });
  return sections.join('\n\n');
}

/** The notes file of the ctx-handoff plugin. `moment` is `YYYY-MM-DD HH:MM`. */
export function asPluginNotes(entries: MemoryEntry[], moment: string): string {
  const of = (kind: EntryKind) => entries.filter((entry) => entry.kind === kind);
  const procedures = of('procedure').flatMap(countedLines);
  return [
    ...['# ctx-handoff 專案經驗', '', '> 由 ctx-handoff 讀取的格式，自 ctx-claude 匯出。', `> 最後更新：${moment}`],
    ...['', '## 記憶', ...of('memory').flatMap(memoryLines)],
    ...['', '## 規則', ...of('rule').flatMap(countedLines)],
    ...(procedures.length > 0 ? ['', '## 流程', ...procedures] : []),
  ].join('\n');
}

function markdownBlock({ title, body, evidence }: MemoryEntry): string {
  const cited = evidence.map(({ date, conversation, text, quote }) => {
    return `> ${joined([joined([date, conversation?.slice(0, shortIdLength)], ' '), text, quote && `“${quote}”`], ' · ')}`;
  });
  return joined([`## ${title}`, body, cited.join('\n')], '\n\n');
}

function memoryLines({ type, title, body, evidence }: MemoryEntry): string[] {
  const { why } = partsOf(body);
  const how = plainLine(body.replace(/^\s*why\s*[:：].*$/im, ''));
  const cited = evidence.slice(-pluginEvidenceCount).map(({ date, conversation, text, quote }) => {
    const head = date && joined([date, conversation?.slice(0, shortIdLength)], ' ');
    return labelled('根據', joined([head, text, quote && `使用者原話：「${quote}」`], '｜'));
  });
  const fields = [labelled('做法', how), labelled('理由', why), ...cited].flat();
  return [`- ${type ? `[${type}] ` : ''}${title}`, ...fields.map((line) => `  ${line}`)];
}

function countedLines({ kind, title, body, count, promotion, evidence }: MemoryEntry): string[] {
  const { text, why, when, unless, steps } = partsOf(body);
  const isRule = kind === 'rule';
  const scope = isRule && (when || unless) ? `${when ?? ''}｜不適用：${unless ?? ''}` : undefined;
  const status =
    promotion?.status === 'promoted' ? `已在 ${promotion.path}（第 ${promotion.atCount} 次時）` : promotion && '不放';
  return [
    '',
    `### ${title}（${count} 次）`,
    ...(isRule
      ? labelled('規則', text || title)
      : [...labelled('時機', when), ...labelled('做法', text), ...labelled('不適用', unless)]),
    ...labelled('適用', scope),
    ...labelled('理由', why),
    ...(steps.length > 0 ? ['- 步驟：', ...steps.map((step, index) => `  ${index + 1}. ${step}`)] : []),
    ...labelled('專案', status),
    ...evidence.slice(-pluginEvidenceCount).flatMap((item) => labelled('根據', datedText(item))),
  ];
}

function datedText({ date, text, quote }: Evidence): string {
  return joined([date, joined([text, quote && `使用者原話：「${quote}」`], '｜')], ' ');
}

function labelled(label: string, value: string | undefined): string[] {
  return value ? [`- ${label}：${plainLine(value)}`] : [];
}

function joined(parts: (string | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}
