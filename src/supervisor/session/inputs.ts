import { actionForKey } from '../../engine/core/actions.ts';
import type { LiveSettings } from '../settings/open.ts';
import type { RunnerContext } from './runner.ts';

export function forwardKeys({ host, dispatch, text }: RunnerContext): void {
  host.on('shortcut', (key) => {
    const name = actionForKey(key);
    if (name) dispatch({ type: 'action', name, args: '', source: 'key' });
    else dispatch({ type: 'noticed', tone: 'info', text: text().core.unknownKey(key) });
  });

  // The key must reach Claude Code before the engine hears of it. Nothing else can get in between.
  let isQueued = false;
  host.on('user-input', () => {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      dispatch({ type: 'user-input' });
    });
  });
}

export function forwardSettings({ dispatch, signal }: RunnerContext, settings: LiveSettings): void {
  let shown: string[] = [];
  const showProblems = () => {
    const problems = settings.problems();
    for (const text of problems) if (!shown.includes(text)) dispatch({ type: 'noticed', tone: 'warning', text });
    shown = problems;
  };
  showProblems();
  settings.watch((current) => {
    dispatch({ type: 'settings-changed', settings: current, language: settings.language() });
    showProblems();
  }, signal);
}
