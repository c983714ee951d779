import { randomUUID } from 'node:crypto';
import type { ModelResult } from '../../engine/ledger/request.ts';
import { apiEndpointOf } from '../../engine/memory/endpoint.ts';
import type { RunFailure } from '../../engine/memory/events.ts';
import { isModelRefused } from '../../engine/memory/outcome.ts';
import type { CompletionRequest } from '../bridge/client.ts';
import { offload } from '../jobs/offload.ts';
import type { Metering } from '../model/types.ts';
import type { RunnerContext } from '../session/runner.ts';
import type { Question } from './lesson.ts';

export type AskNotesModel = (question: Question['request'], isUserAsked: boolean) => Promise<Reply>;
type Reply = { text: string } | { failure: RunFailure };

const timeoutMs = 8 * 60_000;
const maxTokens = 16_000;
/** Before the first turn the conversation's model is not known. Claude Code resolves this alias for any provider. */
const defaultAlias = 'sonnet';

/** Sends a notes request by the backend that the settings name. */
export function createNotesModel({ model, settings, conversation, dispatch, text }: RunnerContext): AskNotesModel {
  const replacements = new Map<string, string>();

  async function bySession(request: CompletionRequest, metering: Metering): Promise<Reply> {
    const wanted = request.model;
    const tried = replacements.get(wanted) ?? wanted;
    const result = await model.complete({ ...request, model: tried }, metering);
    const used = conversation().model ?? defaultAlias;
    if (!isModelRefused(result) || used === tried) return replyOf(result);
    const second = await model.complete({ ...request, model: used }, metering);
    if (second.isAnswered) {
      replacements.set(wanted, used);
      dispatch({ type: 'memory/model-replaced', wanted, used });
    }
    return replyOf(second);
  }

  async function byApi(request: CompletionRequest, metering: Metering): Promise<Reply> {
    const endpoint = apiEndpointOf(process.env);
    if ('problem' in endpoint) {
      return { failure: { reason: 'unavailable', explanation: text().memory.apiProblem(endpoint.problem) } };
    }
    const result = await model.metered((signal) => {
      const callId = randomUUID();
      // If the worker is gone, so is the request.
      const abort = () => void offload('memory', 'abortApiCall', callId).catch(() => {});
      signal.addEventListener('abort', abort, { once: true });
      return offload('memory', 'callApi', callId, { ...endpoint, request });
    }, metering);
    return replyOf(result, result.isAnswered ? undefined : result.detail);
  }

  return (question, isUserAsked) => {
    const { 'notes.backend': backend, 'notes.model': name, 'notes.effort': effort } = settings();
    const send = backend === 'api' ? byApi : bySession;
    return send({ ...question, model: name, effort, maxTokens }, { purpose: 'notes', isUserAsked, timeoutMs });
  };
}

function replyOf(result: ModelResult, explanation?: string): Reply {
  return result.isAnswered
    ? { text: result.text }
    : { failure: { reason: result.reason, status: result.status, explanation } };
}
