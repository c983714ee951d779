import { partsOf, type Titled } from './parts.ts';
import { holdsInOrder, negationCount, termsOf } from './terms.ts';

/** A file that Claude Code or the project already puts before the model. */
export interface InstructionFile {
  path: string;
  content: string;
}

/** Fewer terms than this could be a heading that only names the subject. */
const minTerms = 2;
/** A paragraph much longer than the claim may hold its words by chance. */
const maxStretch = 4;

/** Returns a function that names the file which already says what an entry says. */
export function coverageBy(files: InstructionFile[]): (entry: Titled) => string | undefined {
  const statements = files.flatMap(({ path, content }) =>
    statementsIn(content).map((text) => ({ path, terms: termsOf(text), negations: negationCount(text) })),
  );
  const find = (claim: string) => {
    const terms = termsOf(claim);
    const negations = negationCount(claim);
    if (terms.length < minTerms) return undefined;
    return statements.find(
      (statement) =>
        statement.negations === negations &&
        statement.terms.length <= terms.length * maxStretch &&
        holdsInOrder(statement.terms, terms),
    )?.path;
  };
  return (entry) => {
    if (statements.length === 0) return undefined;
    const { text, steps } = partsOf(entry.body);
    if (steps.length > 0) return steps.every(find) ? find(steps[0] ?? '') : undefined;
    return find(entry.title) ?? find(text);
  };
}

/** Each paragraph, list item and sentence. A heading states nothing. */
function statementsIn(markdown: string): string[] {
  const blocks = markdown.replace(/^#.*/gm, '').split(/\n[ \t]*(?:\n|(?=[-*+] |\d+[.)] ))/);
  const sentences = blocks.flatMap((block) => block.split(/(?<=[.!?;])\s|[。！？；\n]/));
  return [...new Set([...blocks, ...sentences])];
}
