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

export function partsOf(body: string): BodyParts {
  const parts: BodyParts = { text: '', steps: [] };
  const unlabelled: string[] = [];
  for (const line of body.split('\n')) {
    const [, label, value = ''] = labelledLine.exec(line.trim()) ?? [];
    const name = label?.toLowerCase() as keyof typeof labels | undefined;
    const step = stepLine.exec(line.trim())?.[1];
    if (name && parts[name] === undefined) parts[name] = value.trim();
    else if (step) parts.steps.push(step.trim());
    else unlabelled.push(line);
  }
  return { ...parts, text: unlabelled.join('\n').trim() };
}

export function bodyOf(parts: Partial<BodyParts>): string {
  const labelled = Object.entries(labels).map(([name, label]) => {
    const value = parts[name as keyof typeof labels];
    return value && `${label}: ${value}`;
  });
  const steps = (parts.steps ?? []).map((step, index) => `${index + 1}. ${step}`);
  return [parts.text, ...labelled, ...steps].filter(Boolean).join('\n');
}
