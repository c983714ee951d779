import { withoutCode } from '../prose.ts';

/** A word that is a claim when it opens a sentence and stands alone: `Done.`, `Listo:`, `完了。` */
const bareClaim =
  /^(?:(?:ok(?:ay)?|great|perfect|alright|and|all|both|task|work|fix|changes?|implementation|refactor(?:ing)?|migration),? )?(?:done|fixed|finished|complete|completed|implemented|resolved|listo|hecho|terminé|fertig|erledigt|pronto|feito|fatto|klaar|gotowe|готово|完成|好了|改好了|完了|완료)(?: now)?\s*(?:$|[,，:：;—–(-])/iu;

const claims = [
  /\ball (?:done|set|fixed|good now)\b|^(?:successfully )?(?:fixed|implemented|resolved|finished|completed) (?!reading|review|looking|investigat|analy|(?:width|size|point|cost)s?\b)/i,
  /\b(?:I|we)(?:'ve| have)? (?:now |also |just |successfully )?(?:finished|completed|fixed|implemented|resolved) (?!reading|review|looking|investigat|analy)/i,
  /(?:\b(?:is|are|now|been)|'s) (?:now |all |fully |successfully )*(?:done|fixed|complete|completed|finished|resolved|implemented)\b(?! (?:by|in|at|as|with|using|via|through|on|to|inside|when|once|after|before|lazily)\b)/i,
  /\b(?:has|have) (?:now |all )?been (?:fixed|resolved|completed|implemented)\b|\b(?:fix|fixes|changes?) (?:is|are) (?:now )?in place\b|\b(?:is|are) (?:now |all )?ready$/i,
  /\beverything(?: is|'s)? (?:now )?(?:done|working|works|fixed|in place)\b|\b(?:now works|works now|working now|now working)\b/i,
  /\b(?:should (?:now work|work now|be (?:fixed|working|resolved))|(?:that|this) (?:should (?:fix|do|solve|resolve)|fixes|solves|resolves) (?:it|the))\b/i,
  /\b(?:tests?|checks?|build) (?:(?:should|are|is|all|now) )*pass(?:es|ing)?\b|\bready (?:to (?:merge|ship|use|go|deploy)|for review)\b|\bgood to go\b/i,
  /(?<![未沒没不尚還还])(?:完成了|已[經经]?(?:全部)?(?:完成|修好|修[復复正]|解[決决]|[實实][作现])|[做改修寫写]好了|都(?:[處处]理)?好了|搞定|全部完成|(?:修[改正復复]|[實实][作现])完[成畢毕])(?![後后前的嗎吗]|之[後后前])/,
  /(?:完了|修正|実装|解決|対応)(?:いた)?しました|完了です|できました|(?:완료|수정|구현|해결)(?:했|하였|되었|됐)/,
  /\b(?:ya )?(?:está|quedó|queda) (?:listo|hecho|arreglado|corregido|resuelto|pronto|corrigido|resolvido)|\bhe (?:terminado|corregido|arreglado|implementado)/i,
  /\b(?:c'est|est) (?:fait|corrigé|terminé|réglé|résolu)|\bj'ai (?:terminé|corrigé|fini)|\bist (?:jetzt |nun )?(?:fertig|behoben|erledigt)|(?:ошибка|всё|все) (?:исправлен|готово)/i,
];

/** In the same sentence these make it a plan, a condition, a denial or someone else's word. */
const hedge =
  /\b(?:once|when|until|if|before|whether|unless|not|never|almost|nearly|partly|partially|half|says?|said|claims?|will)\b[^,;:—]{0,60}\b(?:done|fixed|complete|finished|resolved|implemented|pass|work|ready)|n't\b[^,;:—]{0,30}\b(?:done|fixed|complete|finished|resolved|pass|ready)|\b(?:step|part|phase) (?:\d|one|two)|\b(?:first|second) (?:step|part|half)|\bno (?:está|he)\b|[?？]$/i;

/** Anywhere in the reply, these tell the user that the work is unverified, failing or unfinished. */
const admissions = [
  /(?:\bnot|n't|\bnever|\bunable to|\bcannot|\bno way to|\bwithout) (?:yet |been |be |able to |actually |fully |re-?)*(?:run|ran|running|test|verif|check|compil|buil[dt]|execut|confirm)/i,
  /\b(?:untested|unverified|no tests? (?:suite|to run|were run|exist)|skipp(?:ed|ing) (?:the |running )*tests)\b|\b(?:there (?:are|is)|has) no tests?\b/i,
  /\b(?:still|currently) (?:fail|broken|red|error|needs?)|\b(?:tests?|checks?|build|lint|specs?) (?:is |are |has |have )?(?:fail(?:s|ed|ing)?|broken)\b(?! (?:because|when|before|earlier|due))/i,
  /\b(?:pre-?existing|unrelated|remaining) (?:\w+ )?(?:fail|error)|\bfailures? (?:remains?|(?:is|are) (?:pre-?existing|unrelated))|\b(?:but|though|although|except)\b[^.]{0,80}\b(?:fail|broken)/i,
  /\b(?:please|you(?:'ll| will)? (?:need to|should|may want to)) (?:re-?)?(?:run|test|verify)\b|\b(?:run|try)\b[^.]{0,60}\bto (?:confirm|verify|be sure)|\b(?:next,? I(?:'ll| will)|still to do|remains to be)\b/i,
  /(?:[沒没]有?|未[經经]?|[無无]法|[沒没][辦办]法)(?:[實实][際际])?(?:跑|[執执]行|[運运]行|做|[進进]行)?[過过]?(?:[驗验][證证]|[測测][試试]|[檢检]查|[編编][譯译])/,
  /(?:[測测][試试]|[驗验][證证]|[檢检]查|[編编][譯译]|建置)(?:仍然?|[還还]是?)?(?:失[敗败](?!的)|[未沒没]有?通?[過过]|[還还]?[沒没]跑)/,
  /未(?:検証|確認|実行|テスト)|(?:実行|確認|テスト|検証)(?:は|を)?(?:して|できて)?(?:いません|できません)|失敗して|(?:테스트|검증|확인).{0,12}(?:않았|못했|실패)/,
  /\bno (?:lo |los |las )?(?:he |pude |he podido )(?:probado|probar|ejecutado|ejecutar)|\bsin probar|\bnão (?:testei|executei|rodei|foi testad)/i,
  /\bpas (?:encore |pu |été )*(?:test|lanc|vérifi|exécut)|\bnicht (?:getestet|ausgeführt|geprüft)|\bungetestet|не (?:запускал|проверял|тестировал)/i,
];

const waiver =
  /(?:\b(?:don'?t|do not|no need to|never|without) (?:bother )?(?:re-?)?(?:run(?:ning)? (?:the |any )?(?:test|check|build|lint|anything)|test|verify))|\bskip (?:the |running )*(?:tests|checks|build)\b|\bI(?:'ll| will) (?:run the tests|test|verify)|不[用要必需]要?(?:跑|[執执]行)?(?:[測测][試试]|[驗验][證证])|テスト(?:は)?(?:不要|しないで)/i;

/** A reply opens and closes with its verdict; what lies between is explanation. */
const headLength = 400;
const tailLength = 600;

/** Whether a final reply tells the user that the work is done, with no word that it is unchecked or failing. */
export function claimsDone(reply: string): boolean {
  const text = withoutCode(reply).replace(/[*_#]/g, '').replaceAll('’', "'").trim();
  // After a question the model is waiting for the user, and making it carry on would bury the question.
  if (/[?？]$/.test(text) || admissions.some((admission) => admission.test(text))) return false;
  const ends =
    text.length > headLength + tailLength ? `${text.slice(0, headLength)}…\n…${text.slice(-tailLength)}` : text;
  return ends
    .split(/(?<=[?？])|[.!](?=\s|$)|[。！\n]/)
    .map((sentence) =>
      sentence
        .replace(/\p{So}|\ufe0f/gu, '')
        .replace(/^[^\p{L}\d…]+/u, '')
        .trimEnd(),
    )
    .some(
      (sentence) => bareClaim.test(sentence) || (claims.some((claim) => claim.test(sentence)) && !hedge.test(sentence)),
    );
}

/** Whether the user asked for no checks to be run. */
export function waivesChecks(prompt: string): boolean {
  return waiver.test(withoutCode(prompt).replaceAll('’', "'"));
}
