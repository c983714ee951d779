import { errorMessage } from '../../engine/text/errors.ts';
import { offload } from '../../supervisor/jobs/offload.ts';
import { readUiState, type UiState } from '../../supervisor/storage/ui-state.ts';
import { chooseLayout } from '../../supervisor/terminal/layout.ts';
import { appTextFor } from '../messages/table.ts';
import type { UiParts } from './start.ts';

/** What the UI remembers between launches, and the settings that the terminal must be told. */
export function loadPreferences({ host, supervisor, workspace }: UiParts) {
  let { prefersRow, hasSeenWelcome } = readUiState(workspace);
  let applied = '';
  const save = (change: Partial<UiState>) => offload('uiState', 'writeUiState', workspace, change);

  function apply(): void {
    const { settings } = supervisor.snapshot();
    const options = { paneWidth: settings['pane.width'], prefersRow, prefix: settings['keys.prefix'] };
    if (JSON.stringify(options) === applied) return;
    applied = JSON.stringify(options);
    host.configure(options);
  }

  /** Where only the row fits, the key asks for the pane, which then appears as soon as there is room. */
  function toggleLayout(): void {
    const { settings, language } = supervisor.snapshot();
    const words = appTextFor(language).pane;
    const { terminalColumns: columns, terminalRows: rows } = host.layout();
    const best = chooseLayout({ columns, rows }, { paneWidth: settings['pane.width'], prefersRow: false });
    prefersRow = best.kind === 'pane' && !prefersRow;
    apply();
    save({ prefersRow }).catch((error) =>
      supervisor.dispatch({ type: 'noticed', tone: 'warning', text: words.stateNotSaved(errorMessage(error)) }),
    );
    if (best.kind === 'row') supervisor.dispatch({ type: 'noticed', tone: 'info', text: words.tooNarrow });
  }

  /** Someone who left at Claude Code's trust dialog has not had a first launch yet. */
  function noteWelcomeShown(): void {
    if (hasSeenWelcome || supervisor.snapshot().conversation.bridge.state !== 'connected') return;
    hasSeenWelcome = true;
    // If this fails, the welcome is only shown once more.
    save({ hasSeenWelcome }).catch(() => {});
  }

  return { isFirstLaunch: !hasSeenWelcome, apply, toggleLayout, noteWelcomeShown };
}
