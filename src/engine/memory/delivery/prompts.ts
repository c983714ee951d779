import { tags } from '../../text/tags.ts';

/** One entry as a conversation is given it. */
export interface Note {
  id: string;
  title: string;
  line: string;
}

export const sharedMark = '(all projects)';
const precedence = `Where a note marked ${sharedMark} conflicts with one that is not, follow the unmarked one: it is this project's own.`;

/** What the conversation's model reads. Each entry is one line of it. */
export function openingNotes(lines: string[], digestPath: string, moreCount: number, hasShared: boolean): string {
  const intro = `${tags.notes} Notes from earlier conversations in this project, most important first. Follow them without mentioning them. What the user says now comes before any note.`;
  const more = `${moreCount} more are in ${digestPath}; search that file when the work calls for it.`;
  return [intro, ...(hasShared ? [precedence] : []), ...lines, ...(moreCount > 0 ? [more] : [])].join('\n');
}

export function notesUpdate(added: Note[], withdrawn: Note[]): string {
  return [
    `${tags.notes} The project's notes have changed. This is background and needs no reply.`,
    ...(added.some((note) => note.line.endsWith(sharedMark)) ? [precedence] : []),
    ...(added.length > 0 ? ['New or reworded:', ...added.map((note) => note.line)] : []),
    ...(withdrawn.length > 0 ? ['No longer in force:', ...withdrawn.map((note) => `- ${note.title}`)] : []),
  ].join('\n');
}

export const digestHead = `# Approved notes for this project

<!-- version 1. Written by ctx-claude, which replaces any edit. Change a note with "ctx-claude ctx memory edit". -->`;
