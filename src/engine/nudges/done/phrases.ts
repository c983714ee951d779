/** A pattern that matches where any of its parts does, in any case. */
const anyOf = (...parts: RegExp[]) => new RegExp(parts.map((part) => part.source).join('|'), 'i');

/** A word that is a claim when it opens a sentence and stands alone: `Done.`, `Listo:`, `完了。` */
export const bareClaim =
  /^(?:(?:ok(?:ay)?|great|perfect|alright|and|all|both|task|work|fix|changes?|implementation|refactor(?:ing)?|migration),? )?(?:done|fixed|finished|complete|completed|implemented|resolved|sorted|listo|hecho|terminé|fertig|erledigt|pronto|feito|fatto|klaar|gotowe|готово|完成|好了|改好了|完了|완료)(?: now)?\s*(?:$|[,，:：;—–(-])/iu;

/** A sentence that says in so many words that the work is done. */
export const claim = anyOf(
  /\ball (?:done|set|fixed|good now)\b|^(?:successfully )?(?:fixed|implemented|resolved|finished|completed|done) (?!reading|review|looking|investigat|analy|(?:width|size|point|cost)s?\b)/,
  /\b(?:I|we)(?:'ve| have)? (?:now |also |just |successfully )?(?:finished|completed|fixed|implemented|resolved) (?!reading|review|looking|investigat|analy)/,
  /(?:\b(?:is|are|now|been)|'s) (?:now |all |fully |successfully )*(?:done|fixed|complete|completed|finished|resolved|implemented|addressed)\b(?! (?:by|in|at|as|with|using|via|through|on|to|inside|when|once|after|before|lazily)\b)/,
  /\b(?:has|have) (?:now |all )?been (?:fixed|resolved|completed|implemented)\b|\b(?:fix|fixes|changes?) (?:is|are) (?:now )?in place\b|\b(?:is|are) (?:now |all )?ready$/,
  /\beverything(?: is|'s)? (?:now )?(?:done|working|works|fixed|in place)\b|\b(?:now works|works now|working now|now working)\b/,
  /\b(?:should (?:now work|work now|be (?:fixed|working|resolved))|(?:that|this) (?:should (?:fix|do|solve|resolve|take care of)|fixes|solves|resolves|takes care of) (?:it|the))\b/,
  /\b(?:tests?|checks?|build) (?:(?:should|are|is|all|now) )*pass(?:es|ing)?\b|\bready (?:to (?:merge|ship|use|go|deploy)|for review)\b|\bgood to go\b/,
  /(?<![未沒没不尚還还])(?:完成了|已[經经]?(?:全部)?(?:完成|修好|修[復复正]|解[決决]|[實实][作现])|[做改修寫写加]好了|都(?:[處处]理)?好了|搞定|全部完成|(?:修[改正復复]|[實实][作现]|重[構构])完[成畢毕])(?![後后前的嗎吗]|之[後后前])/,
  /(?:完了|修正|実装|解決|解消|対応)(?:いた)?しました|完了です|できました|(?:완료|수정|구현|해결)(?:했|하였|되었|됐)/,
  /\b(?:ya )?(?:está|quedó|queda|foi) (?:listo|hecho|arreglado|corregido|resuelto|solucionado|pronto|corrigido|resolvido)|\bhe (?:terminado|corregido|arreglado|implementado|solucionado)|\b(?:corrigi|implementei|resolvi|corregí|arreglé|implementé) /,
  /\b(?:c'est|est) (?:fait|corrigé|terminé|réglé|résolu)|\bj'ai (?:terminé|corrigé|fini|implémenté)|\bho (?:corretto|risolto|implementato|finito|sistemato)/,
  /\b(?:ist|sind|habe) [^,]{0,60}(?:fertig|behoben|erledigt|umgesetzt|implementiert)$/,
  /(?:ошибка|проблема|всё|все) (?:исправлен|решена|готово|работает)|(?:^|я )(?:исправил|починил|реализовал|исправлено)/,
);

/** A sentence that says it by reporting the result, as most summaries do: "Uploads now survive a dropped connection." */
export const result = anyOf(
  /[^,] (?<!\b(?:for|right|just|by|until|from|and|but|so|I|we|I'm|I'll|I can|I am) )now\b(?! (?:I|we|let|that|named|called|fails?|crash\w*|see|understand)\b)/,
  /\b(?:no longer|any ?more|successfully|as (?:you )?(?:requested|asked))\b|\b(?:is|are) (?:all )?(?:gone|in place|applied|wired up)\b/,
  /^(?:summary(?: of (?:the )?changes)?|changes(?: made)?|what (?:I )?(?:changed|did)):?$|^here(?:'s| is) (?:what (?:I )?(?:changed|did)|a summary)/,
  /^(?:I(?:'ve| have)? )?(?:renamed|replaced|updated|migrated|converted|removed|switched)\b.{0,80}\b(?:all|every|everywhere|throughout|across)\b/,
  /[現现]在(?:[會会能]|可以|都|已)|不再|ようになりました|이제 |\b(?:ahora|agora|désormais|maintenant|jetzt|adesso)\b|теперь/,
);

/** Anywhere in the reply, these make a result one step of something longer: a probe, a guess, a draft. */
export const interim = anyOf(
  /\b(?:so far|started|partway|in progress|next(?:,| I| up| step is| comes)|then I|I(?:'ll| will) (?:now|then|next)|draft|sketch|stub(?:s|bed)?|scaffold\w*|WIP)\b/,
  /\b(?:debug(?:ging)? (?:log|output|print|line)|temporar(?:y|ily)|(?:we|I) can see|reproduc\w+|paste|send me|reverted|rolled back|might|a guess|not sure)/,
  /\b(?:tell me|let me know) (?:what|which|whether|how)\b|\bwaiting (?:for|on) you/,
  /接下[來来]|下一步|[暫暂][時时]|[還还]原|次に|다음으로/,
);

/** In the same sentence these make it a plan, a condition, a denial or someone else's word. */
export const hedge = anyOf(
  /\b(?:once|when|until|if|before|whether|unless|not|never|almost|nearly|partly|partially|half|says?|said|claims?|will)\b[^,;:—]{0,60}\b(?:done|fixed|complete|finished|resolved|implemented|addressed|pass|work|ready)/,
  /n't\b[^,;:—]{0,30}\b(?:done|fixed|complete|finished|resolved|pass|ready)|\b(?:step|part|phase) (?:\d|one|two)|\b(?:first|second) (?:step|part|half)/,
  /\bno (?:está|he)\b|\bnicht (?:\w+ )?(?:fertig|behoben|erledigt|umgesetzt|implementiert)|[?？]$/,
);

/** Anywhere in the reply, these tell the user that the work is unverified, failing or unfinished. */
export const admission = anyOf(
  // Unverified. "It does not run twice" describes the code, so that verb form is left out.
  /(?:(?<!\bdoes )\bnot|(?<!\bdoes|\bwo)n't|\bnever|\bunable to|\bcannot|\bno way to|\bwithout) (?:yet |been |be |able to |actually |fully |locally |re-?)*(?:run|ran|test|verif|check|compil|buil[dt]|execut|confirm|tr(?:y|ied)|exercis|reproduc|seen? it)/,
  /\b(?:untested|unverified|no tests? (?:suite|to run|were run|exist|cover)|skipp(?:ed|ing) (?:the |running )*tests)\b|\b(?:there (?:are|is)|has) no tests?\b/,
  /\b(?:please|you(?:'ll| will|'d)? (?:need to|should|(?:may )?want to)|worth|recommend) (?:re-?|double-)?(?:run|test|verif|try|check|confirm)|\b(?:run|try)\b[^.]{0,60}\bto (?:confirm|verify|be sure)/,
  // Failing.
  /\b(?:still|currently) (?:fail|broken|red|error|needs?|crash|there)|\b(?:tests?|checks?|build|lint|specs?) (?:is |are |has |have |now )?(?:fail(?:s|ed|ing)?|broken)\b(?! (?:because|when|before|earlier|due))/,
  /\b(?:pre-?existing|unrelated|remaining) (?:\w+ )?(?:fail|error)|\b(?:failures?|errors?) (?:remains?|(?:is|are) (?:pre-?existing|unrelated))|\b(?:but|though|although|except|however)\b[^.]{0,80}\b(?:fail|broken)/,
  // Unfinished.
  /\b(?:next,? I(?:'ll| will)|(?:still|left) to do|remains to be|yet to)\b|(?:\bnot|n't)\b[^.]{0,40}\byet\b/,
  /(?:[沒没]有?|未[經经]?|[無无]法|[沒没][辦办]法)(?:[實实][際际]|在.{1,6})?(?:跑|[執执]行|[運运]行|做|[進进]行)?[過过]?(?:[驗验][證证]|[測测][試试]|[檢检]查|[編编][譯译])|[還还尚][沒没未]/,
  /(?:[測测][試试]|[驗验][證证]|[檢检]查|[編编][譯译]|建置)(?:仍然?|[還还]是?)?(?:失[敗败](?!的)|[未沒没]有?通?[過过]|[沒没]跑)/,
  /未(?:検証|確認|実行|実施|対応|完了|テスト)|(?:実行|確認|テスト|検証)(?:は|を)?(?:して|できて|行って)?(?:いません|おりません|できません)|失敗して|(?:테스트|검증|확인).{0,12}(?:않았|못했|실패)/,
  // A denial and a word for checking in one clause: Spanish, Portuguese, Italian, French, German, Dutch, Polish, Russian.
  /\b(?:no (?:l[oa]s? )?(?:he|pude|puedo|se han?)|sin|não|sem|non (?:l')?(?:ho|posso|sono))\b[^.,]{0,30}(?:prob|prov|e[jxs]e[cg]u|test|verifi|rod[ea])/,
  /\b(?:pas|nicht|niet|nie)\b[^.,]{0,30}(?:test|lanc|vérifi|exécut|ausf|ausgef|prüf|probier|uitgevoerd|uruch|sprawdz)|\bungetestet|не [^.,]{0,20}(?:запус|провер|тестир)/,
);

/** The user's word that no check is to be run. */
export const waiver = anyOf(
  /\b(?:don'?t|do not|no need to|never|without) (?:bother )?(?:re-?)?(?:run(?:ning)? (?:the |any )?(?:test|check|build|lint|anything)|test|verify)/,
  /\bskip (?:the |running )*(?:tests|checks|build)\b|\bI(?:'ll| will) (?:run the tests|test|verify)/,
  /不[用要必需]要?(?:跑|[執执]行)?(?:[測测][試试]|[驗验][證证])|テスト(?:は)?(?:不要|しないで)/,
);
