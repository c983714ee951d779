export type Language = 'en' | 'zh-TW';

/** One message in every language we speak. `zh` is Traditional Chinese. */
export interface Wording {
  en: string;
  zh: string;
}

export type MessageGroup = Record<string, Wording | ((...values: never[]) => Wording)>;

/** A group with one language picked: strings, and functions that return strings. */
export type Spoken<Group> = {
  [Name in keyof Group]: Group[Name] extends (...values: infer Values) => Wording
    ? (...values: Values) => string
    : string;
};

export function translate(wording: Wording, language: Language): string {
  return language === 'zh-TW' ? wording.zh : wording.en;
}

export function speak<Group extends MessageGroup>(group: Group, language: Language): Spoken<Group> {
  const entries = Object.entries(group).map(([name, message]) => [
    name,
    typeof message === 'function'
      ? (...values: never[]) => translate(message(...values), language)
      : translate(message, language),
  ]);
  return Object.fromEntries(entries) as Spoken<Group>;
}

export type SpokenTable<Table> = { [Group in keyof Table]: Spoken<Table[Group]> };

/** Picks a language for a whole table of groups, once for each language. */
export function speaker<Table extends Record<string, MessageGroup>>(table: Table) {
  const spoken: Partial<Record<Language, SpokenTable<Table>>> = {};
  return (language: Language): SpokenTable<Table> => {
    spoken[language] ??= Object.fromEntries(
      Object.entries(table).map(([name, group]) => [name, speak(group, language)]),
    ) as SpokenTable<Table>;
    return spoken[language];
  };
}

/** `1 turn`, `2 turns`: for the English side of a message. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
