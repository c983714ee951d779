export { readGiven, saveGiven } from './delivery/given-notes.ts';
export { remember } from './entry/authoring.ts';
export { claimBacklogs } from './learning/backlog.ts';
export { commitReply, draftQuestion } from './learning/notes-request.ts';
export { survey } from './survey.ts';
