import type { CheckedGuard } from '../../../../engine/guards/authoring/check.ts';
import { guardName } from '../../../../engine/guards/describe.ts';
import { type Guard, type GuardChange, scopeOfGuard } from '../../../../engine/guards/guard.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { plainLine } from '../../../../engine/text/plain.ts';
import { whereabouts } from '../../../../supervisor/guards/history.ts';
import {
  addGuard,
  asShown,
  changeGuard,
  listGuards,
  restoreGuard,
  updateGuard,
} from '../../../../supervisor/guards/store.ts';
import { inUserLanguage } from '../../../../supervisor/storage/language.ts';
import type { Workspace } from '../../../../supervisor/storage/workspace.ts';
import type { Command, Outcome, ReviewContext } from '../../source.ts';

const nextModes = { deny: 'remind', remind: 'ask', ask: 'deny' } as const;

export function guardCommands(guard: Guard, { guards: words }: Text): Command[] {
  const command = (key: string, change: GuardChange, label = words.changeKey(change)): Command => ({
    key,
    label,
    isBatchable: true,
    async run(context) {
      const { id } = await changeGuard(context.workspace, guard.id, change, true, guard);
      return announced(context, words.changed(id, change), () => putBack(context.workspace, [guard], [guard, { id }]));
    },
  });
  if (guard.request) {
    const reject = (context: ReviewContext) =>
      save(context, guard, (stored) => ({ ...stored, request: undefined }), words.requestRejected(guard.id));
    return [
      command('a', guard.request, words.approveKey),
      { key: 'r', label: words.rejectKey, isBatchable: true, run: reject },
    ];
  }
  const otherScope = scopeOfGuard(guard.id) === 'user' ? 'project' : 'user';
  const switches =
    guard.state === 'proposed'
      ? [command('a', { kind: 'on' }, words.approveKey), command('r', { kind: 'off' }, words.rejectKey)]
      : [guard.state === 'on' ? command('o', { kind: 'off' }) : command('a', { kind: 'on' })];
  return [
    ...switches,
    { ...command('m', { kind: 'mode', mode: nextModes[guard.mode] }), isBatchable: false },
    command('p', { kind: 'move', scope: otherScope }, words.scopeName(otherScope)),
    { key: 'e', label: words.editKey, run: (context) => edit(context, guard) },
    command('d', { kind: 'drop' }),
  ];
}

export function tabCommands({ text: { guards: words } }: ReviewContext): Command[] {
  const suggest = async ({ dispatch }: ReviewContext) => {
    dispatch({ type: 'action', name: 'guard', args: 'suggest', source: 'view' });
    return { message: words.suggesting };
  };
  return [
    { key: 'n', label: words.newKey, run: create },
    { key: 't', label: words.testKey, run: test },
    { key: 's', label: words.suggestKey, run: suggest },
  ];
}

/** Tells the running conversation of a change now, and again when it is undone. */
export function announced({ dispatch }: ReviewContext, message: string, undo: () => Promise<void>): Outcome {
  dispatch({ type: 'guards/changed' });
  return { message, undo: () => undo().then(() => dispatch({ type: 'guards/changed' })) };
}

/** Each changed guard becomes what it was before, and one that was not there before goes. */
export async function putBack(workspace: Workspace, before: Guard[], changed: Pick<Guard, 'id'>[]): Promise<void> {
  for (const id of new Set(changed.map((guard) => guard.id))) {
    const earlier = before.find((guard) => guard.id === id);
    await (earlier ? restoreGuard(workspace, earlier) : updateGuard(workspace, id, () => undefined));
  }
}

async function save(
  context: ReviewContext,
  shown: Guard,
  change: (guard: Guard) => Guard,
  message: string,
): Promise<Outcome> {
  await updateGuard(context.workspace, shown.id, (guard) => change(asShown(guard, shown)));
  return announced(context, message, () => restoreGuard(context.workspace, shown));
}

async function edit(context: ReviewContext, guard: Guard): Promise<Outcome> {
  const words = context.text.guards;
  const edited = await fillForm(context, guard);
  if (!edited) return { message: words.notSaved };
  return save(context, guard, (stored) => ({ ...stored, ...edited }), words.saved(guard.id));
}

async function create(context: ReviewContext): Promise<Outcome> {
  const words = context.text.guards;
  const written = await fillForm(context);
  if (!written) return { message: words.notSaved };
  const { id } = await addGuard(context.workspace, written);
  context.dispatch({ type: 'guards/changed' });
  return { message: words.drafted(id, guardName(written)) };
}

/** A refused guard goes back to the editor with the reason on top, so that nothing typed is lost. */
async function fillForm({ edit, text, workspace }: ReviewContext, guard?: Guard): Promise<CheckedGuard | undefined> {
  const { formatForm, readForm } = await import('../../../../engine/guards/authoring/form.ts');
  let source = `${text.guards.formHelp.replace(/^/gm, '# ')}\n${formatForm(guard)}`;
  for (;;) {
    const edited = await edit(source, 'guard.yaml');
    if (edited === undefined) return undefined;
    const result = readForm(edited, whereabouts(workspace).place);
    if ('guard' in result) return result.guard;
    const reason = plainLine(text.guards.formRefused(inUserLanguage(result.problem)));
    source = `#! ${reason}\n${edited.replace(/^#! .*\n/, '')}`;
  }
}

async function test({ ask, workspace, text }: ReviewContext): Promise<Outcome> {
  const command = await ask(text.guards.testQuestion);
  if (!command) return {};
  const { explain, explanationLines } = await import('../../../../engine/guards/explain.ts');
  const trial = { tool: 'Bash', text: command, ...whereabouts(workspace) };
  const lines = explanationLines(explain(await listGuards(workspace), trial, text), text);
  return { page: { title: command, lines: lines.map((line) => ({ text: line })) } };
}
