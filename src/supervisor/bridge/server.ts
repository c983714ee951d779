import type { IncomingMessage, ServerResponse } from 'node:http';
import * as protocol from '../../engine/conversation/protocol.ts';
import type { Report } from '../../engine/conversation/reports.ts';
import type { Answer } from '../../engine/core/answer.ts';
import type { Event } from '../../engine/core/events.ts';
import type { Text } from '../../engine/messages/table.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import { debugLog } from '../log/debug-log.ts';
import { pendingAfterMs, type RequestHandler } from './endpoint.ts';
import { Peer } from './peer.ts';
import * as wire from './wire.ts';

interface ServerOptions {
  dispatch(event: Event, onAnswer?: (answer: Answer) => void): void;
  text(): Text;
  /** Without it the bridge asks about every tool's result. */
  hasNews?(): boolean;
}

export interface BridgeServer {
  handle: RequestHandler;
  /** The bridge of the conversation that we follow. */
  peer(): Peer | undefined;
  watchTools(watched: protocol.Watched): void;
  /** For after any change that may have changed them. */
  sendHints(): void;
}

/** A live bridge polls again within milliseconds. */
const lostAfterMs = 5000;
const keptPeers = 16;

export function createBridgeServer({ dispatch, text, hasNews = () => true }: ServerOptions): BridgeServer {
  const onBadMessage = (cause: string) =>
    dispatch({ type: 'noticed', tone: 'warning', text: text().core.badMessage(cause) });
  const peers = new Map<string, Peer>();
  let current: Peer | undefined;
  let watched: protocol.Watched | undefined;
  let isLost = false;
  let lostTimer: NodeJS.Timeout | undefined;

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const body = await wire.readJson(request);
      if (request.url === '/poll') acceptPoll(peerNamed(wire.check(protocol.poll, body).bridgeId), response);
      else if (request.url === '/send') response.end(JSON.stringify(await acceptBatch(body)));
      else throw new Error('unknown path');
    } catch (error) {
      if (request.errored) return;
      onBadMessage(errorMessage(error));
      response.writeHead(400, { connection: 'close' }).end();
    }
  }

  function peerNamed(bridgeId: string): Peer {
    const peer = peers.get(bridgeId) ?? new Peer(() => ({ watched, hasNews: hasNews() }));
    peers.set(bridgeId, peer);
    const unused = [...peers].find(([, other]) => other !== current && other !== peer && !other.isPolling);
    if (peers.size > keptPeers && unused) peers.delete(unused[0]);
    return peer;
  }

  function acceptPoll(peer: Peer, response: ServerResponse): void {
    peer.holdPoll(response);
    response.once('close', () => watchForLoss(peer));
    if (peer !== current) return;
    if (isLost) dispatch({ type: 'bridge-back', version: peer.version });
    isLost = false;
    clearTimeout(lostTimer);
  }

  function watchForLoss(peer: Peer): void {
    if (peer !== current) return;
    clearTimeout(lostTimer);
    // After a freeze of ours the timer fires first, so the sockets get their turn before the verdict.
    lostTimer = setTimeout(() => setTimeout(giveUp, pendingAfterMs).unref(), lostAfterMs).unref();
    function giveUp(): void {
      if (peer !== current || peer.isPolling || isLost) return;
      isLost = true;
      peer.failRequests();
      dispatch({ type: 'bridge-off', reason: 'lost' });
    }
  }

  async function acceptBatch(body: unknown): Promise<protocol.BatchReply> {
    const batch = wire.check(protocol.batch, body);
    const peer = peerNamed(batch.bridgeId);
    if (Date.now() > batch.expiresAtMs) {
      debugLog(`expired batch that ${batch.asks === undefined ? 'told' : 'asked'}`);
      return { confirmedSeq: peer.confirmedSeq, isPending: true };
    }
    for (const entry of batch.entries) {
      if (entry.seq <= peer.confirmedSeq) continue;
      peer.confirmedSeq = entry.seq;
      try {
        const checked = wire.check(protocol.message, entry);
        if (checked.kind === 'result') peer.settle(checked.requestId, checked.value, checked.error);
        else acceptReport(peer, entry.seq, checked);
      } catch (error) {
        onBadMessage(errorMessage(error));
      }
    }
    const outcome = batch.asks === undefined ? {} : await answerOrPending(peer, batch.asks);
    return { confirmedSeq: peer.confirmedSeq, hints: peer.takeHints(), ...outcome };
  }

  function acceptReport(
    peer: Peer,
    seq: number,
    { sessionId, report, isUnasked }: protocol.Message & { kind: 'report' },
  ): void {
    if (report.type === 'hello') peer.version = report.version;
    peer.sessionId = sessionId;
    if (peer !== current) {
      if (current && !current.hasHungUp && peer.sessionId !== current.sessionId) dispatch({ type: 'screen-shared' });
      if (isSuccessor(peer, current, report)) follow(peer);
    }
    // Guards hold in every conversation that can reach us. The other features know only one.
    if (peer === current && isUnasked) {
      // News can arise just after the bridge was told that there is none.
      dispatch(
        { ...report, sessionId },
        (answer) => answer.context && peer.notify({ name: 'attachLate', args: [answer] }),
      );
    } else if (peer === current || report.type === 'tool-call') {
      peer.keepAnswer(seq, new Promise((resolve) => dispatch({ ...report, sessionId }, resolve)));
    } else if (report.type === 'command') {
      peer.keepAnswer(seq, Promise.resolve({ reply: [text().core.followsAnother] }));
    }
  }

  function follow(peer: Peer): void {
    current?.failRequests();
    current = peer;
    if (isLost) dispatch({ type: 'bridge-back', version: peer.version });
    isLost = false;
  }

  function sendHints(): void {
    for (const peer of peers.values()) peer.sendHintsIfChanged();
  }

  return {
    handle: (request, response) => void handle(request, response),
    peer: () => (isLost ? undefined : current),
    watchTools(calls) {
      watched = calls;
      sendHints();
    },
    sendHints,
  };
}

/**
 * Claude Code loads the bridge anew when it restarts itself, when it moves the conversation to the background, and in
 * every other session that its agents view starts. We stay with our conversation.
 */
function isSuccessor(peer: Peer, current: Peer | undefined, report: Report): boolean {
  if (!current || current.hasHungUp || (report.type === 'hello' && peer.sessionId === current.sessionId)) return true;
  return report.type === 'session-started' && (report.source === 'resume' || report.source === 'fork');
}

async function answerOrPending(peer: Peer, seq: number): Promise<Pick<protocol.BatchReply, 'answer' | 'isPending'>> {
  const promised = peer.takeAnswer(seq);
  if (!promised) return { answer: {} };
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), pendingAfterMs)));
  const answer = await Promise.race([promised, late]);
  clearTimeout(timer);
  if (answer) return { answer };
  peer.keepAnswer(seq, promised);
  return { isPending: true };
}
