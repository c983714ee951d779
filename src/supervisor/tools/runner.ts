import type { Answer } from '../../engine/core/answer.ts';
import { errorMessage } from '../../engine/text/errors.ts';
import type { ToolsEffect } from '../../engine/tools/events.ts';
import type { Runner, RunnerContext } from '../session/runner.ts';
import { modelTools } from './table.ts';

export function createToolsRunner(context: RunnerContext): Runner<ToolsEffect> {
  const toolsOn = () => modelTools.filter((tool) => tool.isOn(context.settings()));
  const namesOn = () =>
    toolsOn()
      .map(({ spec }) => spec.name)
      .join();
  const answer = (eventId: number, answer: Answer) => context.dispatch({ type: 'tools/answered', eventId, answer });
  let listedNames: string | undefined;

  return {
    'tools/list'({ eventId }) {
      listedNames = namesOn();
      answer(eventId, { tools: toolsOn().map(({ spec }) => spec) });
    },
    async 'tools/run'({ eventId, tool: name, input }) {
      try {
        const tool = toolsOn().find(({ spec }) => spec.name === name);
        if (!tool) throw new Error(`The user has switched ${name} off.`);
        answer(eventId, { toolResult: await tool.run(input, context) });
      } catch (error) {
        answer(eventId, { veto: errorMessage(error) });
      }
    },
    async 'tools/review'() {
      if (listedNames !== undefined && listedNames !== namesOn()) await context.bridge.relistTools();
    },
  };
}
