/** The wording of a memory, rule or procedure. */
export interface Titled {
  title: string;
  body: string;
}

/** An entry's body, picked apart. Whatever has no label is `text`. */
export interface BodyParts {
  /** What to do, or the fact itself. */
  text: string;
  why?: string;
  when?: string;
  unless?: string;
  steps: string[];
}

const labels = { when: 'When', unless: 'Unless', why: 'Why' } as const;
const labelledLine = /^(why|when|unless)\s*[:：](.*)$/i;
const stepLine = /^\d{1,3}(?:[.)]\s|、)(.*)$/;
/** `1.`, `(2)`, `Step 3:`, `四、` or a bullet. The number of `1.5 litres` or `2 - 3 times` is none. */
const listMark =
  /^(?:(?:step|步[驟骤]|ステップ|手順) ?\p{Nd}{1,2}(?: ?[:：.．、)–—-]|(?= ))|第?[\p{Nd}一二三四五六七八九十]{1,2}(?:步 ?[:：，、]?|단계 ?[:.]?)|[(（]\p{Nd}{1,2}[)）]|\p{Nd}{1,2}(?:[)）、]|[.．:：](?!\p{Nd})|\s[–—-](?= \D))|[一二三四五六七八九十]、|[①-⑳]|[-*•](?= ))\s*/iu;

export function partsOf(body: string): BodyParts {
  const parts: BodyParts = { text: '', steps: [] };
  const unlabelled: string[] = [];
  for (const line of body.split('\n')) {
    const [, label, value = ''] = labelledLine.exec(line.trim()) ?? [];
    const name = label?.toLowerCase() as keyof typeof labels | undefined;
    const step = stepLine.exec(line.trim())?.[1];
    if (name && parts[name] === undefined) parts[name] = value.trim();
    else if (step) parts.steps.push(unnumbered(step));
    else unlabelled.push(line);
  }
  return { ...parts, text: unlabelled.join('\n').trim() };
}

export function bodyOf(parts: Partial<BodyParts>): string {
  const labelled = Object.entries(labels).map(([name, label]) => {
    const value = parts[name as keyof typeof labels];
    return value && `${label}: ${value.replace(new RegExp(`^${label}\\s*[:：]\\s*`, 'i'), '')}`;
  });
  const steps = (parts.steps ?? []).map((step, index) => `${index + 1}. ${unnumbered(step)}`);
  return [parts.text, ...labelled, ...steps].filter(Boolean).join('\n');
}

/** Models number their steps themselves, and we number them again. */
export function unnumbered(step: string): string {
  return step.trim().replace(listMark, '');
}
