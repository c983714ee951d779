import { applyChange } from '../../../../engine/guards/changes.ts';
import type { CheckedGuard } from '../../../../engine/guards/check.ts';
import type { Guard, GuardChange } from '../../../../engine/guards/guard.ts';
import type { Text } from '../../../../engine/messages/table.ts';
import { plainLine } from '../../../../engine/text/plain.ts';
import { projectFolders } from '../../../../supervisor/guards/history.ts';
import { addGuard, listGuards, restoreGuard, updateShownGuard } from '../../../../supervisor/guards/store.ts';
import { inUserLanguage } from '../../../../supervisor/storage/language.ts';
import type { Command, Outcome, ReviewContext } from '../../source.ts';

export function guardCommands(guard: Guard, { guards: words }: Text): Command[] {
  const command = (key: string, change: GuardChange, label = words.changeKey(change)): Command => ({
    key,
    label,
    isBatchable: true,
    run: (context) =>
      save(context, guard, (stored) => applyChange(stored, change, true).guard, words.changed(guard.id, change)),
  });
  if (guard.request) {
    const reject = (context: ReviewContext) =>
      save(context, guard, (stored) => ({ ...stored, request: undefined }), words.requestRejected(guard.id));
    return [
      command('a', guard.request, words.approveKey),
      { key: 'r', label: words.rejectKey, isBatchable: true, run: reject },
    ];
  }
  const switches =
    guard.state === 'proposed'
      ? [command('a', { kind: 'on' }, words.approveKey), command('r', { kind: 'off' }, words.rejectKey)]
      : [guard.state === 'on' ? command('o', { kind: 'off' }) : command('a', { kind: 'on' })];
  return [
    ...switches,
    { ...command('m', { kind: 'mode', mode: guard.mode === 'deny' ? 'remind' : 'deny' }), isBatchable: false },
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

async function save(
  { workspace, dispatch }: ReviewContext,
  shown: Guard,
  change: (guard: Guard) => Guard | undefined,
  message: string,
): Promise<Outcome> {
  await updateShownGuard(workspace, shown, change);
  dispatch({ type: 'guards/changed' });
  const undo = async () => {
    await restoreGuard(workspace, shown);
    dispatch({ type: 'guards/changed' });
  };
  return { message, undo };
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
  const { id, message } = await addGuard(context.workspace, written);
  context.dispatch({ type: 'guards/changed' });
  return { message: words.drafted(id, message) };
}

/** A refused guard goes back to the editor with the reason on top, so that nothing typed is lost. */
async function fillForm({ edit, text }: ReviewContext, guard?: Guard): Promise<CheckedGuard | undefined> {
  const { formatForm, readForm } = await import('../../../../engine/guards/form.ts');
  let source = `${text.guards.formHelp.replace(/^/gm, '# ')}\n${formatForm(guard)}`;
  for (;;) {
    const edited = await edit(source, 'guard.yaml');
    if (edited === undefined) return undefined;
    const result = readForm(edited);
    if ('guard' in result) return result.guard;
    const reason = plainLine(text.guards.formRefused(inUserLanguage(result.problem)));
    source = `#! ${reason}\n${edited.replace(/^#! .*\n/, '')}`;
  }
}

async function test({ ask, workspace, text }: ReviewContext): Promise<Outcome> {
  const command = await ask(text.guards.testQuestion);
  if (!command) return {};
  const { explain, explanationLines } = await import('../../../../engine/guards/explain.ts');
  const trial = { tool: 'Bash', text: command, folders: projectFolders(workspace) };
  const lines = explanationLines(explain(await listGuards(workspace), trial, text), text);
  return { page: { title: command, lines: lines.map((line) => ({ text: line })) } };
}
