/** A way of putting a name before a value. */
export interface Naming {
  /** Global. Its first group is the name, and it ends where the value starts. */
  pattern: RegExp;
  /** The form has other uses, so whatever the name, the value must look generated. */
  isLoose?: boolean;
}

export const namings: Naming[] = [
  // `NAME=`, `name: `, `"name": `, `['name'] => `, `name: str = `, also with the quotes escaped.
  {
    pattern:
      /(?<![\w.-])([\w.-]{2,100})(?:\\{0,3}["'`]\]?|\*\*)?[ \t]{0,40}(?:: ?&?(?:str|[sS]tring) ?=|:=|=>|\?=|[:=：](?![:=]))(?:\*\* )?[ \t]{0,40}/g,
  },
  // `--password VALUE`, Docker's `ENV NAME VALUE`, `set -gx NAME VALUE` and `gh secret set NAME --body VALUE`.
  {
    pattern:
      /(?<![\w-])(--[a-z-]{3,40}|(?<=\b(?:ENV|set|setx|setenv) (?:-[a-zA-Z]{1,3} )?)[\w.:/-]{3,100}) (?:(?:--body|-b) )?(?![-=<>|&])/g,
  },
  // Kubernetes and others give the name and the value a key each, perhaps with another between them.
  {
    pattern:
      /\b(?:Parameter)?(?:name|key)"?[:= ] ?"?([\w./-]{3,100})"?,?(?:\s{1,40}(?:--)?"?type"?[:= ] ?[\w"]{1,30},?)?\s{1,40}(?:--)?"?(?:Parameter)?value"?[:= ] ?/gi,
  },
  // Terraform and others put the value in an object under the name.
  { pattern: /(?<![\w.-])([\w.-]{3,100})"?(?:: ?| = | )\{[^{}]{0,120}?\b(?:value|default)"? {0,20}[:=] ?(?=")/g },
  // `define('DB_PASSWORD', …)`, `setenv("TOKEN", …)`, and the default in `getenv("TOKEN", …)`.
  {
    pattern:
      /(?:define|env|environ\.get|ENV\.fetch|setdefault|setProperty|header)\( ?["']([\w.-]{3,100})["'], ?(?=["'])/gi,
  },
  { pattern: /\( ?["']([\w.-]{3,100})["'], ?(?=["'])/g, isLoose: true },
  // A default: `env.SECRET || '…'`, `getenv("SECRET") or "…"`.
  { pattern: /(?<![\w-])([A-Z][A-Z0-9_]{2,100})(?:["'][)\]])? (?:\|\||\?\?|\?:|or) (?=["'])/g },
  { pattern: /<([\w.-]{3,100})>(?=[^<\s]{1,500}<\/)/g },
  // Columns: a table's row, a command's listing, a configuration file without signs.
  {
    pattern:
      /(?<![\w.-])([\w.-]{3,100})`?(?: {0,40}[|│] | {1,40}|\t)(?=["`]?[\w+/=-]{16,200}["`]?;?(?: {0,40}[|│]|\r?$))/gm,
    isLoose: true,
  },
];
