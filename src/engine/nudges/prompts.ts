import { type LanguageCode, languageByCode } from '../text/language/languages.ts';
import { clip, plainLine } from '../text/plain.ts';
import { tags } from '../text/tags.ts';
import { type Nudge, settingOf } from './nudge.ts';

const toolAdvice: Record<string, string> = {
  Edit: 'Read the file again and copy the text to replace exactly as it is now.',
  Read: 'List the folder or search for the file instead of guessing its path.',
};

/** The request in the wanted language itself, since a reminder wholly in English pulls the reply towards English. */
const replyIn: Partial<Record<LanguageCode, string>> = {
  'zh-TW': '請用繁體中文回覆。',
  'zh-CN': '请用简体中文回复。',
  zh: '請用中文回答。',
  ja: '日本語で返答してください。',
  ko: '한국어로 답변해 주세요.',
  es: 'Responde en español.',
  pt: 'Responda em português.',
  fr: 'Réponds en français.',
  de: 'Bitte antworte auf Deutsch.',
  it: 'Rispondi in italiano.',
  nl: 'Antwoord in het Nederlands.',
  ca: 'Respon en català.',
  ro: 'Răspunde în română.',
  pl: 'Odpowiadaj po polsku.',
  cs: 'Odpovídej česky.',
  sk: 'Odpovedaj po slovensky.',
  hr: 'Odgovaraj na hrvatskom.',
  sr: 'Одговарај на српском.',
  hu: 'Válaszolj magyarul.',
  sv: 'Svara på svenska.',
  da: 'Svar på dansk.',
  no: 'Svar på norsk.',
  fi: 'Vastaa suomeksi.',
  tr: 'Lütfen Türkçe yanıt ver.',
  id: 'Jawab dalam bahasa Indonesia.',
  ms: 'Sila jawab dalam bahasa Melayu.',
  tl: 'Sumagot sa Filipino.',
  vi: 'Hãy trả lời bằng tiếng Việt.',
  sw: 'Tafadhali jibu kwa Kiswahili.',
  ru: 'Отвечай по-русски.',
  uk: 'Відповідай українською.',
  bg: 'Отговаряй на български.',
  el: 'Απάντησε στα ελληνικά.',
  he: 'נא לענות בעברית.',
  ar: 'يرجى الرد باللغة العربية.',
  fa: 'لطفاً به فارسی پاسخ بده.',
  ur: 'براہ کرم اردو میں جواب دیں۔',
  hi: 'कृपया हिन्दी में उत्तर दें।',
  bn: 'অনুগ্রহ করে বাংলায় উত্তর দিন।',
  ta: 'தமிழில் பதிலளிக்கவும்.',
  te: 'దయచేసి తెలుగులో సమాధానం ఇవ్వండి.',
  th: 'กรุณาตอบเป็นภาษาไทย',
};

/** What the model reads. */
export function nudgePrompt(nudge: Nudge): string {
  const offSwitch = `(The user can stop such notes by setting ${settingOf[nudge.kind]} to off.)`;
  return [tags.nudge, ...sentencesOf(nudge), offSwitch].filter(Boolean).join(' ');
}

function sentencesOf(nudge: Nudge): (string | undefined)[] {
  switch (nudge.kind) {
    case 'failure':
      return [
        `${nudge.tool} has now failed ${nudge.times} times in the same way${nudge.error && `, reporting ${quote(nudge.error)}`}.`,
        'Work out the cause before you call it again, and change your approach to match.',
        Object.hasOwn(toolAdvice, nudge.tool)
          ? toolAdvice[nudge.tool]
          : 'If the error looks temporary, one more try after a pause is fine.',
      ];
    case 'loop':
      return [
        `You have repeated the same ${nudge.tools.join(' and ')} calls ${nudge.times} times and the results have not changed.`,
        'Act on what they already show, try something else, or tell the user what is in the way.',
        'If you are waiting for something, sleep between looks.',
      ];
    case 'unchecked':
      return [
        `Your reply says the work is done, or reads that way, but no check has passed since you changed ${nudge.files.slice(-3).map(quote).join(', ')}.`,
        'Run the tests, type check or build that covers the change and report the result.',
        'If nothing can be run, tell the user that it is unverified.',
      ];
    case 'failing':
      return [
        `Your reply says the work is done, or reads that way, but the check ${quote(nudge.command)} failed after your last edit.`,
        'Fix the cause and run it again, or tell the user what still fails.',
      ];
    case 'language':
      return [
        `Your last reply was in ${languageByCode[nudge.found].name}, but the user reads ${languageByCode[nudge.wanted].name}.`,
        'Write to them in their language from here on, without repeating that reply.',
        'Code, names and text that they asked for in another language stay as they are.',
        replyIn[nudge.wanted],
      ];
  }
}

/** A tool's words stay a short quotation, so that they cannot pass for ours. */
function quote(text: string): string {
  return JSON.stringify(clip(plainLine(text), 100).replace(/<|>(?!&)/g, ' '));
}
