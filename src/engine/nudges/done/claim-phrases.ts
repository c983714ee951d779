import { anyOf } from './any-of.ts';

/** A word that is a claim when it opens a sentence, alone or after one other: `Done.`, `Typo fixed.`, `Listo:`, `完了。` */
export const bareClaim =
  /^(?:(?!not|un|almost|nearly|half|part|once|when|if|until)[a-z-]{2,20},? )?(?:done|fixed|finished|complete|completed|implemented|resolved|sorted|listo|hecho|terminé|fertig|erledigt|pronto|feito|fatto|klaar|gotowe|готово|完成|好了|改好了|完了|완료)(?: now)?\s*(?:$|[,，:：;—–(-])/iu;

/** A sentence that says in so many words that the work is done. */
export const claim = anyOf(
  /\ball (?:done|set|fixed|good now)\b|^(?:successfully )?(?:fixed|implemented|resolved|finished|completed|done) (?!reading|review|looking|investigat|analy|(?:width|size|point|cost)s?\b)/,
  /\b(?:I|we)(?:'ve| have)? (?:now |also |just |successfully )?(?:finished|completed|fixed|implemented|resolved) (?!reading|review|looking|investigat|analy)/,
  /(?:\b(?:is|are|now|been)|'s) (?:now |all |fully |successfully )*(?:done|fixed|complete|completed|finished|resolved|implemented|addressed)\b(?! (?:by|in|at|as|with|using|via|through|on|to|inside|when|once|after|before|lazily)\b)/,
  /\b(?:has|have) (?:now |all )?been (?:fixed|resolved|completed|implemented)\b|\b(?:fix|fixes|changes?) (?:is|are) (?:now )?in place\b|\b(?:is|are) (?:now |all )?ready$/,
  /\beverything(?: is|'s)? (?:now )?(?:done|working|works|fixed|in place)\b|\b(?:now works|works now|working now|now working)\b/,
  /\b(?:should (?:now work|work now|be (?:fixed|working|resolved))|(?:that|this) (?:should (?:fix|do|solve|resolve|take care of)|fixes|solves|resolves|takes care of) (?:it|the))\b/,
  /\b(?:tests?|checks?|build|suite) (?:(?:should|are|is|all|now) )*(?:pass(?:es|ing)?|green)\b|\bready (?:to (?:merge|ship|use|go|deploy)|for review)\b|\bgood to go\b/,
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
  /\b(?:no longer|any ?more|successfully)\b|\b(?:is|are) (?:all |fully )?(?:gone|in place|applied|(?:wired|set|hooked) up)\b/,
  /^(?:summary(?: of (?:the )?changes)?|changes(?: made)?|what (?:I )?(?:changed|did)):?$|^(?:the )?(?:fix|solution):|^here(?:'s| is) (?:what (?:I )?(?:changed|did)|a summary)/,
  /^I(?:'ve| have) (?:refactored|rewritten|migrated|upgraded|built|set up)\b|^(?:I(?:'ve| have)? )?(?:renamed|replaced|updated|migrated|converted|removed|switched)\b.{0,80}\b(?:all|every|everywhere|throughout|across)\b/,
  /[現现]在(?:[會会能]|可以|都|已)|不再|ようになりました|이제 |\b(?:ahora|agora|désormais|maintenant|jetzt|adesso)\b|теперь/,
);

/** Anywhere in the reply, these make a result one step of something longer: a probe, a guess, a draft. */
export const interim = anyOf(
  /\b(?:so far|started|partway|in progress|next(?:,| I| up| step is| comes)|then I|I'll|I will|stuck|blocked|draft|sketch|stub(?:s|bed)?|scaffold\w*|WIP)\b/,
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
