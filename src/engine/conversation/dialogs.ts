import * as z from 'zod/mini';
import { clip, plainLine } from '../text/plain.ts';

/** What the user typed or picked in one of Claude Code's dialogs. */
export interface DialogWords {
  text: string;
  /** A `choice` is an option that Claude worded and the user picked. The others were typed. */
  via: 'answer' | 'choice' | 'feedback';
  /** The question with the picked option's description, or the call that was refused. These are Claude's words. */
  about: string;
}

interface FinishedCall {
  tool: string;
  input: Record<string, unknown>;
  text: string;
  isError: boolean;
  hasRun?: boolean;
}

const option = z.object({ label: z.string(), description: z.optional(z.string()) });
const questionList = z.array(z.object({ question: z.string(), options: z.catch(z.array(option), []) }));
type Question = z.infer<typeof questionList>[number];

const refusedCallCharacters = 200;

/** The second opening is a subagent's. A command's own output cannot match, since its exit code comes first. */
const refusal =
  /^(?:The user doesn't want to proceed with this tool use|Permission for this tool use was denied)\.[^\n]*[Tt]he user (?:said:\n|provided the following reason for the rejection:)/;
/** Claude Code words this itself when the user leaves the questions to talk them over. */
const clarifying = /^The user (?:wants to clarify these questions|has indicated they have provided enough answers)/;
const answersEnd = /\. (?:You can now continue with|Read the answers carefully)[^\n]*\s*$/;
/** The answer, then the picked option's preview, which is Claude's, then the notes typed under it. */
const answerForm =
  /^(?:"([\s\S]*?)"|\([^)]*\))(?: selected (?:preview|markdown):\n[\s\S]*?)?(?: (?:user )?notes: ([\s\S]*)|\.[^"\n]*)?$/;
const freeReply = /(?:^The user responded: | They also wrote: )([\s\S]*)$/;
const reminders = /\n<system-reminder>[\s\S]*<\/system-reminder>\s*$/;

/** Claude Code gives what was said in a dialog to the model as the call's result, inside wording of its own. */
export function dialogWordsIn(call: FinishedCall): DialogWords[] {
  const isQuestion = call.tool === 'AskUserQuestion';
  if (!isQuestion && (!call.isError || call.hasRun)) return [];
  const text = call.text.replace(reminders, '');
  const questions = (isQuestion && questionList.safeParse(call.input.questions).data) || [];
  if (!call.isError) return readAnswers(text.replace(answersEnd, ''), questions);

  const opening = refusal.exec(text)?.[0];
  if (opening === undefined) return [];
  const feedback = text.slice(opening.length).trim();
  if (isQuestion && clarifying.test(feedback)) return readAnswersSoFar(feedback, questions);
  return feedback === '' ? [] : [{ text: feedback, via: 'feedback', about: describeCall(call, questions) }];
}

/** `"QUESTION"="ANSWER", "QUESTION"="ANSWER"`. Quotes inside are not escaped, so the known questions mark the joints. */
function readAnswers(text: string, questions: Question[]): DialogWords[] {
  const reply = freeReply.exec(text);
  const listed = text.slice(0, reply?.index);
  const answers = splitAt(listed, questions, ({ question }) => `"${question}"=`).flatMap(({ question, rest }) => {
    const [, answer = '', notes = ''] = answerForm.exec(rest.replace(/, $/, '')) ?? [];
    return [...new Set([answer.trim(), notes.trim()])].flatMap((words) => answerTo(question, words));
  });
  if (!reply?.[1]) return answers;
  const about = questions.map(({ question }) => question).join(' ');
  return [...answers, { text: reply[1].replace(/^"([\s\S]*)"\.?$/, '$1'), via: 'answer', about }];
}

function readAnswersSoFar(text: string, questions: Question[]): DialogWords[] {
  return splitAt(text, questions, ({ question }) => `\n- "${question}"`).flatMap(({ question, rest }) =>
    rest
      .split(/\n {2}(?:Answer|User notes): /)
      .slice(1)
      .flatMap((words) => answerTo(question, words)),
  );
}

/** The text that follows each question's mark, up to the next one's. */
function splitAt(text: string, questions: Question[], markOf: (question: Question) => string) {
  const found = questions
    .map((question) => ({ question, index: text.indexOf(markOf(question)) }))
    .filter(({ index }) => index >= 0)
    .sort((first, second) => first.index - second.index);
  return found.map(({ question, index }, position) => ({
    question,
    rest: text.slice(index + markOf(question).length, found[position + 1]?.index),
  }));
}

function answerTo({ question, options }: Question, words: string): DialogWords[] {
  const text = words.trim();
  if (text === '') return [];
  const picked = options.filter(({ label }) => `, ${text}, `.includes(`, ${label}, `));
  const isTyped = picked.map(({ label }) => label).join(', ').length !== text.length;
  const meanings = picked.flatMap(({ label, description }) => (description ? `(${label}: ${description})` : []));
  // A typed answer such as "the second, but smaller" means nothing without the options.
  const offered = isTyped && options.length > 0 ? [`(options: ${options.map(({ label }) => label).join(' | ')})`] : [];
  return [{ text, via: isTyped ? 'answer' : 'choice', about: [question, ...meanings, ...offered].join(' ') }];
}

export function describeCall(
  { tool, input }: Pick<FinishedCall, 'tool' | 'input'>,
  questions: Question[] = [],
): string {
  if (tool === 'ExitPlanMode') return 'the plan';
  const subject = input.command ?? input.file_path ?? input.url ?? input.description ?? questions[0]?.question;
  return clip(plainLine(typeof subject === 'string' ? `${tool}: ${subject}` : tool), refusedCallCharacters);
}
