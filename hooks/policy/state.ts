// On Team and Enterprise plans, and wherever managed settings exist, a built-in plugin sends some events past ours.
import type { On } from 'claude-code';
import type { FieldsOf } from '../protocol.ts';

type HookState = FieldsOf<'surveyed'>['hooks'];

const policyPlugin = /(?:^|-)sec-default$/;

let state: HookState = 'unknown';
let wasHeardInTurn = false;

export function hookPolicy(on: On): void {
  on('engine.create', (_$, e, next) => {
    if (e.plugins.some((name) => policyPlugin.test(name))) state = 'policy';
    return next(e);
  });
}

export function hookState(): HookState {
  return state;
}

/** For each event that a policy would have kept from us. */
export function noteHeard(): void {
  state = 'heard';
  wasHeardInTurn = true;
}

/** A policy can also arrive with a sign-in, or come in a plugin of the organisation's own. Then a turn passes unheard. */
export function judgeAnsweredTurn(): void {
  if (!wasHeardInTurn) state = 'policy';
  wasHeardInTurn = false;
}
