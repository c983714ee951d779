import { randomUUID } from 'node:crypto';
import type { Completion } from '../../engine/conversation/requests.ts';
import { apiEndpointOf } from '../../engine/ledger/endpoint.ts';
import type { ModelResult } from '../../engine/ledger/request.ts';
import { offload } from '../jobs/offload.ts';
import type { RunnerContext } from '../session/runner.ts';
import type { Metering, Model } from './types.ts';

type Context = Pick<RunnerContext, 'model' | 'bridge' | 'settings' | 'conversation' | 'dispatch' | 'text'>;

/** Claude Code resolves this alias for any provider, and to the Sonnet that a gateway pins. */
const sonnetAlias = 'sonnet';

/** Statuses with which a provider turns down a model that the account does not have. */
const modelRefusals = [400, 403, 404];

/** A model that was refused is not asked for again in this launch. */
const replacements = new WeakMap<Model, { wanted: string; used: string }>();

/** Asks `notes.model` through `notes.backend`. A failure's `detail`, where it has one, is worded for the user. */
export function askNotesModel(
  context: Context,
  question: Omit<Completion, 'model' | 'effort'>,
  metering: Metering,
): Promise<ModelResult> {
  const { 'notes.backend': backend, 'notes.model': model, 'notes.effort': effort } = context.settings();
  return (backend === 'api' ? byApi : bySession)(context, { ...question, model, effort }, metering);
}

async function bySession({ model, conversation, dispatch }: Context, request: Completion, metering: Metering) {
  const complete = async (name: string): Promise<ModelResult> => {
    const result = await model.complete({ ...request, model: name }, metering);
    return result.isAnswered ? result : { ...result, detail: undefined };
  };
  const wanted = request.model;
  const known = replacements.get(model);
  const tried = known?.wanted === wanted ? known.used : wanted;
  let result = await complete(tried);
  // The conversation's own model comes last, because it may cost several times as much.
  for (const used of new Set([sonnetAlias, conversation().model ?? sonnetAlias])) {
    if (!isModelRefused(result) || used === tried) continue;
    result = await complete(used);
    if (!result.isAnswered) continue;
    replacements.set(model, { wanted, used });
    dispatch({ type: 'memory/model-replaced', wanted, used });
  }
  return result;
}

function isModelRefused(result: ModelResult): boolean {
  return !result.isAnswered && (result.reason === 'unavailable' || modelRefusals.includes(result.status ?? 0));
}

async function byApi(
  { model, bridge, conversation, text }: Context,
  request: Completion,
  metering: Metering,
): Promise<ModelResult> {
  const endpoint = apiEndpointOf(process.env);
  if ('problem' in endpoint)
    return { isAnswered: false, reason: 'unavailable', detail: text().memory.apiProblem(endpoint.problem) };
  // The rules can change while a conversation runs. Behind a gateway Claude Code never learns them, so unknown rules
  // count as in force only under an organisation's policy.
  const rules = await bridge.readDataRules().catch(() => null);
  if (rules ? rules.length > 0 : conversation().hooks === 'policy')
    return { isAnswered: false, reason: 'unavailable', detail: text().memory.apiDataRules(rules) };
  return model.metered((signal) => {
    const callId = randomUUID();
    // If the worker is gone, so is the request.
    const abort = () => void offload('apiCalls', 'abortApiCall', callId).catch(() => {});
    signal.addEventListener('abort', abort, { once: true });
    return offload('apiCalls', 'callApi', callId, { ...endpoint, request });
  }, metering);
}
