import { admit, automaticRequests, type KeptWarm, type RequestRecord, withRequest } from '../../engine/ledger/day.ts';
import { localDate } from '../../engine/text/moments.ts';
import type { Workspace } from '../storage/workspace.ts';
import { dayFile, pruneDays } from './store.ts';

/** Checks the cap and takes a place under it in one locked step, so two terminals cannot both take the last. */
export async function openRequest(workspace: Workspace, request: RequestRecord, dailyRequests: number) {
  const day = await dayFile(workspace, localDate(request.atMs)).update((day) => admit(day, request, dailyRequests));
  return { isAllowed: day.requests.some(({ id }) => id === request.id), automaticRequests: automaticRequests(day) };
}

export async function closeRequest(workspace: Workspace, request: RequestRecord) {
  const day = await dayFile(workspace, localDate(request.atMs)).update((day) => withRequest(day, request));
  if (day.requests[0]?.id === request.id) await pruneDays(workspace, request.atMs);
  return { automaticRequests: automaticRequests(day) };
}

export async function recordKeptWarm(workspace: Workspace, entry: KeptWarm) {
  const file = dayFile(workspace, localDate(entry.atMs));
  const day = await file.update((day) => ({ ...day, keptWarm: [...day.keptWarm, entry] }));
  return { automaticRequests: automaticRequests(day) };
}
