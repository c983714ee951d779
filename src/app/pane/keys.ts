import { type ActionName, actionList } from '../../engine/core/actions.ts';
import { parsePrefix } from '../../engine/keys/prefix.ts';
import type { AppText } from '../messages/table.ts';
import type { KeyHint } from '../ui/rows.ts';

/** `^\` for `ctrl+\`. */
export function spellPrefix(setting: string): string {
  return parsePrefix(setting)?.label ?? setting;
}

/** `Ctrl+\` for `ctrl+\`, where there is room to spell it out. */
export function namePrefix(setting: string): string {
  return setting.replace(/(^|\+)[a-z]/g, (start) => start.toUpperCase());
}

/** The keys that follow the prefix, each with a word or two. */
export function shortcutHints(text: AppText): (KeyHint & { name: ActionName })[] {
  const labels: Partial<Record<ActionName, string>> = {
    'hand-off': text.pane.keyHandOff,
    preview: text.pane.keyPreview,
    cancel: text.pane.keyCancel,
    resume: text.pane.keyResume,
    continue: text.pane.keyWhole,
    review: text.pane.keyReview,
    'review-guards': text.pane.keyGuards,
    find: text.pane.keyFind,
    distill: text.pane.keyNotes,
    pause: text.pane.keyPause,
    layout: text.pane.keyLayout,
    help: text.pane.keyHelp,
  };
  return actionList.flatMap(({ name, key }) => (key ? [{ name, key, label: labels[name] ?? name }] : []));
}
