// What Ink imports as `@alcalzone/ansi-tokenize`. That works out a change of style for every cell, blank or not.
import { styledCharsToString as cellByCell } from '@alcalzone/ansi-tokenize';

export * from '@alcalzone/ansi-tokenize';

/** Joins neighbours of one style first. */
export function styledCharsToString(cells) {
  const runs = [];
  let run;
  for (const { value, styles } of cells) {
    if (run?.styles.length === styles.length && styles.every((style, index) => style === run.styles[index])) {
      run.value += value;
    } else {
      run = { value, styles };
      runs.push(run);
    }
  }
  return cellByCell(runs);
}
