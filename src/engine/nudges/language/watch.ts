import type { World } from '../../core/feature.ts';
import { areAlike, judgeReply, languageOfPrompt, mayBeIn } from '../../text/language/detect.ts';
import { findLanguage, type LanguageCode } from '../../text/language/languages.ts';
import { withoutCode } from '../../text/prose.ts';
import { asksFor } from './request.ts';

export interface Drift {
  found: LanguageCode;
  wanted: LanguageCode;
}

export interface LanguageWatch {
  /** Of the user's last few messages whose language could be told, the newest first. */
  written: LanguageCode[];
  /** The user's latest words, which may ask for another language, then any that have had only short replies. */
  prompts: string[];
  /** The other language that the replies are in, once pointed out or asked for. A reply in the right one ends it. */
  run?: { language: LanguageCode; isWanted: boolean };
  /** Whether a reply has had a verdict since the last prompt. */
  isAnswered?: boolean;
  /** Waits for the next tool result or prompt to ride on. */
  pending?: Drift;
}

export const newWatch: LanguageWatch = { written: [], prompts: [] };

/** Someone who mixes two languages is content with either. */
const rememberedMessages = 3;
const promptLength = 2000;

export function hearPrompt(watch: LanguageWatch, text: string): LanguageWatch {
  const language = languageOfPrompt(text);
  const written = language ? [language, ...watch.written].slice(0, rememberedMessages) : watch.written;
  const prose = withoutCode(text);
  const prompt =
    prose.length > 2 * promptLength ? `${prose.slice(0, promptLength)}\n${prose.slice(-promptLength)}` : prose;
  const prompts = [prompt, ...(watch.isAnswered ? [] : watch.prompts)].slice(0, rememberedMessages);
  return { ...watch, written, prompts, isAnswered: false };
}

/** The user's language outlives a handoff, and so does another that they asked for. A reminder does not. */
export function inNewConversation({ written, run }: LanguageWatch): LanguageWatch {
  return { ...newWatch, written, run: run?.isWanted ? run : undefined };
}

export function hearReply(watch: LanguageWatch, text: string, world: World): LanguageWatch {
  const expected = expectedLanguages(watch, world);
  const [wanted] = expected;
  if (!wanted) return watch;
  const verdict = judgeReply(text, expected);
  if (verdict.kind === 'none') return watch;
  const answered = { ...watch, isAnswered: true };
  if (verdict.kind === 'expected') return { ...answered, run: undefined, pending: undefined };
  const { language } = verdict;
  if (watch.run && areAlike(watch.run.language, language)) return answered;
  const pending = isUnwanted(language, watch, world) ? { found: language, wanted } : undefined;
  return { ...answered, run: { language, isWanted: !pending }, pending };
}

/** The reminder to send now. The user may since have switched to that language, asked for it or changed the setting. */
export function dueDrift(watch: LanguageWatch, world: World): Drift | undefined {
  const [wanted] = expectedLanguages(watch, world);
  const found = watch.pending?.found;
  return found && wanted && isUnwanted(found, watch, world) ? { found, wanted } : undefined;
}

function isUnwanted(language: LanguageCode, watch: LanguageWatch, world: World): boolean {
  const expected = expectedLanguages(watch, world);
  if (expected.some((each) => areAlike(each, language))) return false;
  if (!chosenLanguage(world) && mayBeIn(watch.prompts[0] ?? '', language)) return false;
  return !watch.prompts.some((prompt) => asksFor(language, prompt, [...expected, ...watch.written]));
}

/** From our setting, else Claude Code's, else the user's messages. The first is the one to ask for. */
function expectedLanguages({ written }: LanguageWatch, world: World): LanguageCode[] {
  if (world.settings['nudges.language'] === 'off') return [];
  const chosen = chosenLanguage(world);
  // Plain Chinese means the script that the user writes, once a message has shown it.
  const script = written.find((each) => each.startsWith('zh-')) ?? 'zh';
  return (chosen ? [chosen] : written).map((each) => (each === 'zh' ? script : each));
}

function chosenLanguage({ settings, conversation }: World): LanguageCode | undefined {
  const setting = settings['nudges.language'];
  const name = setting === 'auto' ? conversation.claudeLanguage : setting;
  return name ? findLanguage(name)?.code : undefined;
}
