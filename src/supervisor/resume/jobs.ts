import { dirname } from 'node:path';
import type { Work } from '../../engine/recall/work.ts';
import type { LeftOff } from '../../engine/resume/events.ts';
import { resumeMessages } from '../../engine/resume/messages.ts';
import { saveRecord } from '../handoff/records.ts';
import { checkoutOf } from '../memory/progress/checkout.ts';
import { listWork } from '../recall/listing.ts';
import { inUserLanguage } from '../storage/language.ts';
import type { Workspace } from '../storage/workspace.ts';
import { readTerminals } from '../terminals/store.ts';
import { projectsFolder } from '../transcript/folders.ts';
import { coldAtMs, handoffFor, offerHandoff } from './handoff.ts';
import type { HandoffOptions } from './options.ts';

/** The conversation that asks. Its transcript need not exist yet. */
export interface Asker extends HandoffOptions {
  workspace: Workspace;
  transcriptPath: string;
}

/** On a new branch every piece of work would be read in vain. Older ones are left to `ctx resume`. */
const consideredWork = 60;

/** Undefined too while that work is open in another terminal, which is then the place to go on with it. */
export async function findLeftOff({ workspace, transcriptPath, ...options }: Asker): Promise<LeftOff | undefined> {
  const { branch } = await checkoutOf(workspace);
  // Claude Code reopens only the conversations of its own folder.
  const isHere = (work: Work) =>
    dirname(work.transcriptPath) === dirname(transcriptPath) && work.branch === branch && !work.isScripted;
  const listed = await listWork(
    { kind: 'project', workspace, projects: projectsFolder({}, transcriptPath) },
    (found, untilMs) =>
      found.length >= consideredWork || found.some((work) => isHere(work) && work.lastActiveMs >= untilMs),
  );
  const work = listed.find(isHere);
  if (!work || (await readTerminals(workspace)).some(({ sessionId }) => sessionId === work.sessionId)) return undefined;
  const { sessionId, goal, nextStep, lastActiveMs, contextTokens } = work;
  const handoff = await offerHandoff(workspace, work, options);
  return { sessionId, goal, nextStep, lastActiveMs, contextTokens, coldAtMs: coldAtMs(work), handoff };
}

/** Resolves to the id of the stored handoff. */
export async function storeHandoff({ workspace, transcriptPath, ...options }: Asker, sessionId: string) {
  const works = await listWork({ kind: 'chain', sessionId, workspace, projects: projectsFolder({}, transcriptPath) });
  const work = works.find((each) => each.sessionId === sessionId);
  if (!work) throw new Error(inUserLanguage(resumeMessages.transcriptGone));
  const { record, isStored } = await handoffFor(workspace, work, options);
  if (!isStored) await saveRecord(workspace, record);
  return record.id;
}
