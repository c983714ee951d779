import { anyOf } from '../../text/patterns.ts';

/** Anywhere in the reply, these tell the user that the work is unverified, failing or unfinished. */
export const admission = anyOf(
  // Unverified.
  /(?:(?<!\bdoes )\bnot|(?<!\bdoes|\bwo)n't|\bunable to|\bcannot|\bno way to) (?:yet |been |be |able to |actually |fully )*(?:check|buil[dt]|execut|confirm|try|exercis|reproduc|seen? it)/i,
  /\b(?:untested|unverified|unchecked|unconfirmed|ungetestet)\b|\b(?:testing|tests|verification):?\s+(?:none|no|not|n\/a)\b/,
  /\b(?:please|you(?:'ll| will|'d)? (?:need to|should|(?:may )?want to)|worth|recommend) (?:re-?|double-)?(?:run|test|verif|try|check|confirm)|\b(?:run|try)\b[^.]{0,60}\bto (?:confirm|verify|be sure)/,
  /\bI(?: (?:only|did ?n[o']t|have ?n[o']t|could ?n[o']t|can'?t|cannot|was ?n[o']t|was unable|don't have|ha(?:d|ve) no)|'ve only|'m (?:not|unable))\b(?! (?:touch|change|modif|need|add|alter|edit|had to|have to))/,
  /(?:^|[.:;,—\n] ?|\b(?:so|and|but|you) )(?:re-?|double-)?(?:check|test|verify|try|confirm) (?:it|this|that|them|on|whether)\b|\bgive it a (?:try|go|run|spin)|\bneeds? (?:to be )?(?:\w+ )?(?:test|verif)|\bneed (?:you|your)\b/,
  /(?:[請请]|麻[煩烦]|建[議议]|需要[你您]).{0,20}(?:[測测]|[試试]|[確确][認认]|[驗验][證证])|(?:確認|テスト|試)(?:を)?(?:して|お願い|ください)|(?:확인|테스트).{0,4}(?:주세요|보세요|부탁)/,
  // Failing.
  /\bstill (?!work|pass|support|valid|accept|appl|behave|get|the same|compatible)|\bcurrently (?:fail|broken|red)|\bwon't (?:compile|build|pass)|\b(?:tests?|checks?|build|lint|specs?) (?:is |are |has |have |now )?(?:fail(?:s|ed|ing)?|broken)\b(?! (?:because|when|before|earlier|due))/,
  /\b(?:pre-?existing|unrelated|remaining) (?:\w+ )?(?:fail|error)|\b(?:failures?|errors?) (?:remains?|(?:is|are) (?:pre-?existing|unrelated))|\b(?:but|though|although|except|however)\b[^.]{0,80}\b(?:fail|broken)/,
  /(?:[測测][試试]|[驗验][證证]|[檢检]查|[編编][譯译]|建置)(?:仍然?|[還还]是?)?失[敗败](?!的)|失敗して|테스트.{0,12}실패/,
  // Unfinished.
  /\b(?:next,? I(?:'ll| will)|(?:still|left) to do|is left|remains to be|yet to)\b|(?:\bnot|n't)\b[^.]{0,40}\byet\b/,
  /\b(?:\d+|one|two|three|four|five) (?:out )?of (?:the )?(?:\d+|two|three|four|five|six)\b|\b(?:remaining|outstanding|to ?do)(?: work| items)?:|\b(?:stopping|stopped|pausing) (?:here|there)/,
  /[還还尚][沒没未]|未(?:確認|実行|実施|対応|完了)|(?:実行|確認).{0,6}ません|확인.{0,12}(?:않았|못했)/,
);

/** After a check has failed, almost any word of trouble is taken to be about that. */
export const trouble = anyOf(
  /\b(?:fail\w*|can'?t|cannot|could ?n[o']t|unable|missing|unavailable|flaky|time[ds]? out|reports?|complains?|(?:one|two|\d+) (?:\w+ )?(?:error|warning)s?|errors|errored|warnings|refused|down|did ?n[o']t|unrelated|nothing to do|already|pre-?existing)\b/i,
  /失[敗败]|[無无]法|缺少|실패|\b(?:fall[ao]|falh|échou|fehlgeschlagen)/,
);

/** Ways to admit it are endless, but nearly all put a denial and a word for checking in one sentence. */
export const denial = anyOf(
  /\b(?:no(?! (?:longer|errors|failures|regressions|warnings|issues))|none|nothing|never|without|unable|cannot|skipped|pending)\b|(?<!\bdoes )\bnot\b|(?<!\bdoes|\bwo)n't/i,
  /[沒没未]|[無无]法|ません|않|못|\b(?:sin|não|sem|faltan?|non|pas|nicht|keine?n?|ohne|niet|nie)\b|(?:^| )(?:не|без) /,
);
export const checking = anyOf(
  /\b(?:test|verif|vérifi|compil|exécut|ejecut|executed|ran\b|run\b|tried|exercised|prob[aé]|prova|rod[ae]|lanc[eé]|uitgevoerd|uruch|sprawdz)|getestet|prüf|ausf[üu]h|ausgef|probier/i,
  /[測测][試试過过]|[驗验][證证]|跑|[編编][譯译]|テスト|検証|動作確認|테스트|검증|запус|провер|тест/,
);

/** Anywhere in the reply, these make it one step of something longer: a probe, a guess, a draft, a wait. */
export const interim = anyOf(
  /\b(?:so far|started|partway|in progress|then I|I'll|I will|my plan|stuck|draft|sketch\w*|stub(?:s|bed)?|WIP|(?:phase|step|part) (?:\d|one))\b|\[ \]/i,
  /\b(?:debug(?:ging)? (?:log|output|print|line)|temporar(?:y|ily)|we can see|reproduc\w+|paste|send me|reverted|(?:rolled|put it) back|might|guess|theory|not sure)/,
  /\b(?:tell me|let me know) (?:what|which|whether|how|if (?:it|that|this) (?:works|helps|fixes))\b|\bwaiting (?:for|on)\b|\b(?:left it to|leave it to|see what) CI\b/,
  /接下[來来]|下一步|[暫暂][時时]|[還还]原|次に|ください|다음으로|주세요/,
);

/** What follows one of these takes back some of the claim before it. */
export const contrast = anyOf(
  /\b(?:but|though|although|however|except|apart from|pero|aunque|mas|mais|aber|allerdings|ma|maar|ale)\b|但|不[過过]|可是|ただし|たが|다만|지만|, но /i,
);

/** The user's word that no check is to be run. */
export const waiver = anyOf(
  /\b(?:don'?t|do not|no need to|never|without) (?:bother )?(?:re-?)?(?:run(?:ning)? (?:the |any )?(?:test|check|build|lint|anything)|test|verify)/i,
  /\bskip (?:the |running )*(?:tests|checks|build)\b|\bI(?:'ll| will) (?:run the tests|test|verify)/,
  /不[用要必需]要?(?:跑|[執执]行)?(?:[測测][試试]|[驗验][證证])|テスト(?:は)?(?:不要|しないで)/,
);
