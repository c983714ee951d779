import { nudge, quiet } from '../case.ts';

const english =
  'The job runs twice because both replicas start the scheduler. Taking a lock in the database before each run would let only one of them go ahead.';
const both = {
  sv: [
    'Varför körs det här jobbet två gånger varje natt? Jag förstår inte vad som händer.',
    'Jobbet körs två gånger eftersom båda replikerna startar schemaläggaren. Om vi tar ett lås i databasen före varje körning går bara en av dem vidare.',
  ],
  fr: [
    'le cron tourne deux fois chaque nuit, tu peux regarder pourquoi stp',
    "Le job tourne deux fois parce que les deux replicas démarrent le scheduler. Un lock en base avant chaque run n'en laisserait passer qu'un seul.",
  ],
  ro: [
    'De ce rulează jobul ăsta de două ori în fiecare noapte? Nu înțeleg ce se întâmplă.',
    'Jobul rulează de două ori pentru că ambele replici pornesc planificatorul. Un lock în baza de date înainte de fiecare rulare ar lăsa doar una să continue.',
  ],
  hi: [
    'यह job हर रात दो बार क्यों चल रहा है? ज़रा देखो।',
    'यह job दो बार इसलिए चलता है क्योंकि दोनों replica scheduler शुरू करते हैं। हर run से पहले database में lock लेने पर केवल एक ही आगे बढ़ेगा।',
  ],
  he: [
    'למה המשימה הזאת רצה פעמיים בכל לילה?',
    'המשימה רצה פעמיים כי שני העותקים מפעילים את המתזמן. נעילה במסד הנתונים לפני כל ריצה תאפשר רק לאחד מהם להמשיך.',
  ],
  hu: [
    'Miért fut le ez a feladat kétszer minden éjjel? Nem értem, hogy mi történik.',
    'A feladat azért fut le kétszer, mert mindkét példány elindítja az ütemezőt. Ha minden futás előtt zárat veszünk az adatbázisban, csak az egyik megy tovább.',
  ],
  pt: [
    'pq esse job ta rodando duas vezes toda noite? da uma olhada pra mim',
    'O job roda duas vezes porque as duas réplicas iniciam o scheduler. Com um lock no banco antes de cada execução, só uma delas segue em frente.',
  ],
  tw: [
    '這個 cron job 每天晚上都跑兩次耶',
    '這個排程會跑兩次，是因為兩個副本都啟動了排程器。只要在每次執行前先到資料庫取得鎖，就只會有一個繼續往下執行。',
  ],
  ja: [
    'このジョブ、毎晩2回走ってるんだけど',
    '両方のレプリカがスケジューラを起動しているため、ジョブが二重に実行されています。実行前にデータベースでロックを取れば、片方だけが進みます。',
  ],
};
const simplified =
  '这个任务会跑两次，是因为两个副本都启动了调度器。只要在每次执行前先到数据库获取锁，就只会有一个继续往下执行。';
const inEnglish = 'hey this job runs twice every night, any idea why?';

export const doubledJob = [
  ...Object.entries(both).flatMap(([code, [prompt, reply]]) => [
    nudge(`a question on a doubled job in ${code}, answered in English`, { prompt, reply: english }),
    quiet(`a question on a doubled job and its answer, both in ${code}`, { prompt, reply }),
  ]),
  nudge('a doubled job in Traditional Chinese, answered in Simplified', { prompt: both.tw[0], reply: simplified }),
  nudge('a doubled job in Japanese, answered in Traditional Chinese', { prompt: both.ja[0], reply: both.tw[1] }),
  nudge('a doubled job in English, answered in Portuguese', { prompt: inEnglish, reply: both.pt[1] }),
  nudge('a doubled job in French, answered in Romanian', { prompt: both.fr[0], reply: both.ro[1] }),
  nudge('a Chinese opening and then all English', { prompt: both.tw[0], reply: `好的。\n\n${english} ${english}` }),
  nudge('a locale as the setting', { settings: { 'nudges.language': 'pt-BR' }, prompt: inEnglish, reply: english }),
  nudge('a slash command after Japanese', { earlier: [both.ja[0]], prompt: '/review', reply: english }),
  nudge('a file is mentioned in a Chinese question', {
    prompt: '@src/jobs/nightly.ts 這支為什麼會跑兩次',
    reply: english,
  }),
  quiet('an English mail is wanted by a French speaker', {
    earlier: [both.fr[0]],
    prompt: 'rédige un mail en anglais pour expliquer ça au client',
    reply: english,
  }),
  quiet('English grammar is to be corrected', {
    earlier: [both.tw[0]],
    prompt: '幫我潤飾這段：The job run twice because both replica starts the scheduler and we should to take a lock',
    reply: english,
  }),
  quiet('a Japanese reply with English in a fence', {
    prompt: both.ja[0],
    reply: `次の文面でどうでしょう。\n\n\`\`\`\n${english}\n\`\`\``,
  }),
  quiet('a reply in both languages', { prompt: both.tw[0], reply: `${both.tw[1]}\n\n${english}` }),
  quiet('someone who switches back and forth', { earlier: [inEnglish], prompt: both.sv[0], reply: english }),
  quiet('a list of commit subjects in a Chinese reply', {
    prompt: both.tw[0],
    reply:
      '最近動過排程的提交有這些：\n\n- a1b2c3d Start the scheduler in every replica\n- d4e5f6a Move the nightly job to the worker\n- 0718b9c Remove the lock from the old cron entry\n- 3c4d5e6 Add a second replica for the API',
  }),
  quiet('an English reply on Japanese strings', {
    prompt: inEnglish,
    reply: `${english} The log says ジョブを開始しました twice.`,
  }),
  quiet('a request for Japanese in plain words', {
    prompt: 'can you put that into Japanese for the Tokyo team',
    reply: both.ja[1],
  }),
];
