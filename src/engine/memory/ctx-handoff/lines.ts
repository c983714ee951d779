import { plainText } from '../../text/plain.ts';

/** A line of a Markdown file that holds something. A fenced block is one line. */
export interface MarkdownLine {
  /** Counted from 1. */
  number: number;
  form: 'heading' | 'bullet' | 'text' | 'code' | 'comment';
  /** Without the marks of a heading or a bullet. */
  text: string;
  /** Of a heading. Otherwise 0. */
  level: number;
  indent: number;
  followsBlank: boolean;
}

/** One mark needs its space, or `#12 is related` would be a heading. */
const heading = /^([#＃]{2,6}|[#＃](?= |\p{sc=Han}))(.*?)(?: #{1,6})?$/u;
const bullet = /^(?:[-*+－–—](?: |$)|[-－](?=[[【]|\p{sc=Han}|\p{Lu}\p{Ll})|•)/u;
const divider = /^[-*_=]{3,}$/;
const conflictMark = /^(?:<{7}|>{7})/;
const fenceStart = /^```[\w-]*$/;

/** Sorts out the lines as people type them: any bullet, indentation or kind of space. */
export function markdownLines(saved: string): MarkdownLine[] {
  const raws = plainText(saved)
    .replace(/[\u200b\ufeff]/g, '')
    .split('\n');
  const tidied = raws.map((raw) => raw.replace(/\s+/g, ' ').trim());
  const lastFence = tidied.lastIndexOf('```');
  const lines: MarkdownLine[] = [];
  let isInComment = false;
  for (let index = 0; index < raws.length; index++) {
    const text = tidied[index] ?? '';
    if (text === '' || divider.test(text)) continue;
    const indent = raws[index]?.search(/\S/) ?? 0;
    const line = { number: index + 1, text, level: 0, indent, followsBlank: tidied[index - 1] === '' };
    const [, marks, title = ''] = heading.exec(text) ?? [];
    if (isInComment || text.startsWith('<!--') || conflictMark.test(text)) {
      isInComment = (isInComment || text.startsWith('<!--')) && !text.includes('-->');
      lines.push({ ...line, form: 'comment' });
    } else if (fenceStart.test(text) && index < lastFence) {
      const end = tidied.indexOf('```', index + 1);
      const code = raws.slice(index, end + 1).map((raw) => raw.slice(Math.min(indent, Math.max(0, raw.search(/\S/)))));
      lines.push({ ...line, form: 'code', text: code.join('\n') });
      index = end;
    } else if (marks) lines.push({ ...line, form: 'heading', text: title.trim(), level: marks.length });
    else lines.push({ ...line, form: bullet.test(text) ? 'bullet' : 'text', text: text.replace(bullet, '').trim() });
  }
  return lines;
}
