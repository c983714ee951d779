import type { StoreApi } from 'zustand/vanilla';
import { seenFrom } from '../../../supervisor/storage/directory.ts';
import { appTextFor } from '../../messages/table.ts';
import type { ReviewContext } from '../source.ts';
import { lineInput } from './line-input.ts';
import type { ViewParts } from './open.ts';
import type { ViewState } from './state.ts';

/** Called as each command ends. Returns whether it failed over an edit, which is then kept. */
export type EndCommand = (hasFailed: boolean) => boolean;

/** What the sources get. An edit that a command refuses is not lost: the next edit of that text starts from it. */
export function createContext(
  { scene, dispatch, edit }: ViewParts,
  store: StoreApi<ViewState>,
  isOpen: () => boolean,
): { context: ReviewContext; endCommand: EndCommand } {
  const refusedEdits = new Map<string, string>();
  let lastEdit: { subject: string; content: string } | undefined;

  const context: ReviewContext = {
    workspace: seenFrom(scene.getState().workspace, scene.getState().snapshot.conversation.directory),
    get snapshot() {
      return scene.getState().snapshot;
    },
    get text() {
      return appTextFor(scene.getState().snapshot.language);
    },
    get nowMs() {
      return Date.now();
    },
    dispatch,
    async edit(original, fileName) {
      if (!isOpen()) return undefined;
      const subject = `${fileName}\n${original}`;
      const refused = refusedEdits.get(subject);
      const { content = refused, problem } = await edit(refused ?? original, fileName);
      if (problem) store.setState({ message: { tone: 'error', text: problem } });
      if (problem || content === undefined) return undefined;
      lastEdit = { subject, content };
      return content;
    },
    ask: (text, initial) =>
      new Promise((resolve) => {
        if (isOpen()) store.setState({ question: { text, input: lineInput(initial), resolve }, activity: undefined });
        else resolve(undefined);
      }),
  };

  function endCommand(hasFailed: boolean): boolean {
    if (!lastEdit) return false;
    if (hasFailed) refusedEdits.set(lastEdit.subject, lastEdit.content);
    else refusedEdits.delete(lastEdit.subject);
    lastEdit = undefined;
    return hasFailed;
  }

  return { context, endCommand };
}
