import { dirname } from 'node:path';
import { conversationsIn, type SearchScope, startDirectoryOf } from '../../../../supervisor/recall/scope.ts';
import { projectsFolder } from '../../../../supervisor/transcript/folders.ts';
import type { Command, ReviewContext } from '../../source.ts';

/** The user's own search covers the project, whatever `recall.scope` allows the model. */
export function scopeOfTab({ workspace, snapshot }: ReviewContext): SearchScope {
  return { kind: 'project', workspace, projects: projectsFolder(process.env, snapshot.conversation.transcriptPath) };
}

export function reopenCommand(sessionId: string, label: string): Command {
  return {
    key: 'o',
    label,
    async run(context) {
      const { conversation } = context.snapshot;
      const { search: text, recall, core } = context.text;
      if (conversation.bridge.state === 'off') throw new Error(core.bridgeOff(conversation.bridge));
      if (sessionId === conversation.id) return { message: text.isOpen };
      if (conversation.status !== 'idle') return { message: text.isBusy };
      const file = (await conversationsIn(scopeOfTab(context))).files.find((each) => each.sessionId === sessionId);
      if (!file) throw new Error(recall.deletedTranscripts(1));
      // Resumed here, it would work on another folder's files than those that it remembers.
      if (dirname(file.path) !== dirname(conversation.transcriptPath)) {
        const directory = (await startDirectoryOf(file)) ?? dirname(file.path);
        return { page: { title: label, lines: [{ text: text.elsewhere(directory, sessionId) }] } };
      }
      context.dispatch({ type: 'recall/reopen-wanted', sessionId });
      return { closesView: true };
    },
  };
}
