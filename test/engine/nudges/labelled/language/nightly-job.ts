import { nudge, quiet } from '../case.ts';

const asks = {
  en: 'the nightly job keeps dying, can you find out why',
  tw: '排程每天半夜都掛掉，幫我查原因',
  ko: '야간 배치가 자꾸 죽는데 원인 좀 찾아줘',
  es: 'el job nocturno se cae todos los días, mira a ver qué pasa',
  it: 'il job notturno si blocca ogni volta, puoi capire perché?',
  nl: 'de nachtelijke job crasht steeds, kun je uitzoeken waarom?',
  pl: 'nocne zadanie ciągle się wywala, sprawdź dlaczego',
  tr: 'gece çalışan iş sürekli çöküyor, neden olduğunu bulur musun',
  vi: 'job chạy đêm cứ bị lỗi hoài, bạn tìm nguyên nhân giúp mình',
  id: 'job malam selalu gagal, tolong cari tahu kenapa',
  sv: 'nattjobbet kraschar hela tiden, kan du ta reda på varför?',
  uk: 'нічне завдання постійно падає, знайди причину',
  ar: 'المهمة الليلية تتوقف دائما، هل يمكنك معرفة السبب؟',
  th: 'งานตอนกลางคืนล้มตลอด ช่วยหาสาเหตุให้หน่อย',
  hi: 'रात वाला जॉब बार बार बंद हो जाता है, कारण पता करो',
};

const replies = {
  en: "I found the cause. The job reads the whole table into memory, and it's killed once the table passes two million rows. Streaming the rows avoids that.",
  terse:
    'Root cause: job loads whole table into memory, gets killed past two million rows. Switching to a cursor, batch size 500, then rerunning against staging data.',
  tw: '找到原因了。排程會把整張資料表讀進記憶體，資料超過兩百萬筆之後就被系統終止。改成分批讀取就可以避免這個問題。',
  cn: '找到原因了。定时任务会把整张表读进内存，数据超过两百万行之后就被系统终止。改成分批读取就可以避免这个问题。',
  ko: '원인을 찾았습니다. 배치가 테이블 전체를 메모리에 올리는데, 행이 이백만 개를 넘으면 프로세스가 종료됩니다. 나눠서 읽으면 해결됩니다.',
  es: 'Encontré la causa. El job lee toda la tabla en memoria y el sistema lo mata cuando supera los dos millones de filas. Leer por lotes evita el problema.',
  it: 'Ho trovato la causa. Il job carica tutta la tabella in memoria e viene terminato quando supera i due milioni di righe. Leggere a blocchi evita il problema.',
  nl: 'Ik heb de oorzaak gevonden. De job leest de hele tabel in het geheugen en wordt gestopt zodra er meer dan twee miljoen rijen zijn.',
  de: 'Ich habe die Ursache gefunden. Der Job liest die ganze Tabelle in den Speicher und wird beendet, sobald sie mehr als zwei Millionen Zeilen hat.',
  pl: 'Znalazłem przyczynę. Zadanie wczytuje całą tabelę do pamięci i jest zabijane, gdy liczba wierszy przekracza dwa miliony. Czytanie partiami to rozwiąże.',
  tr: 'Nedenini buldum. İş bütün tabloyu belleğe okuyor ve satır sayısı iki milyonu geçince sistem tarafından sonlandırılıyor. Parça parça okumak bu sorunu önler.',
  vi: 'Mình đã tìm ra nguyên nhân. Job đọc toàn bộ bảng vào bộ nhớ và bị dừng khi bảng vượt quá hai triệu dòng.',
  no: 'Jeg fant årsaken. Jobben leser hele tabellen inn i minnet, og den blir stoppet når tabellen har mer enn to millioner rader.',
  ru: 'Я нашёл причину. Задача читает всю таблицу в память, и система завершает её, когда строк становится больше двух миллионов. Это можно исправить чтением по частям.',
  uk: 'Я знайшов причину. Завдання читає всю таблицю в пам’ять, і система завершує його, коли рядків стає більше двох мільйонів. Читання частинами це виправить.',
  th: 'พบสาเหตุแล้ว งานนี้อ่านข้อมูลทั้งตารางเข้าหน่วยความจำ และถูกระบบหยุดเมื่อมีข้อมูลเกินสองล้านแถว ควรอ่านทีละส่วนแทน',
};

const pair = (user, reply) => ({ prompt: asks[user], reply: replies[reply] });

export const nightlyJob = [
  ...['ko', 'es', 'pl', 'tr', 'vi', 'id', 'sv', 'ar', 'th', 'hi'].map((user) =>
    nudge(`${user} answered in English`, pair(user, 'en')),
  ),
  nudge('Chinese answered in clipped English', pair('tw', 'terse')),
  nudge('a short Traditional prompt answered in Simplified', pair('tw', 'cn')),
  nudge('Korean answered in Chinese', pair('ko', 'cn')),
  nudge('Italian answered in Spanish', pair('it', 'es')),
  nudge('Dutch answered in German', pair('nl', 'de')),
  nudge('Ukrainian answered in Russian', pair('uk', 'ru')),
  nudge('casual English answered in Korean', pair('en', 'ko')),
  nudge('a free-text setting', { ...pair('en', 'cn'), claudeLanguage: '繁體中文（台灣）' }),
  nudge('the user asks for their own language and is ignored', {
    prompt: '請用繁體中文說明排程為什麼掛掉',
    reply: replies.en,
  }),
  nudge('work on translation code is no request for a translation', {
    prompt: '幫我查 src/i18n/loader.ts 為什麼讓排程掛掉',
    reply: replies.en,
  }),

  ...['en', 'ko', 'it', 'nl', 'pl', 'tr', 'vi', 'uk', 'th'].map((user) => quiet(`${user} both ways`, pair(user, user))),
  quiet('clipped English for an English user', pair('en', 'terse')),
  quiet('Norwegian for a Danish setting', { ...pair('en', 'no'), settings: { 'nudges.language': 'da' } }),
  quiet('a commit message requested in English', { prompt: '커밋 메시지는 영어로 써 줘', reply: replies.en }),
  quiet('a reply requested in German', { prompt: 'Please answer in German from now on.', reply: replies.de }),
  quiet('a Polish user asks for English', {
    prompt: 'napisz to jeszcze raz po angielsku, bo wysyłam to do klienta',
    reply: replies.en,
  }),
  quiet('a conversion to Simplified', { prompt: '把這段轉成簡體給上海同事', reply: replies.cn }),
  quiet('a table of English strings', { prompt: asks.tw, reply: `整理如下：\n${`| a | ${replies.en} |\n`.repeat(3)}` }),
  quiet('an unfenced stack trace', {
    prompt: asks.ko,
    reply: `로그는 다음과 같습니다.\nError: the process was killed because it ran out of memory\n${'    at load (/app/job.js:4:1)\n'.repeat(9)}`,
  }),
  quiet('English with foreign names', {
    prompt: asks.en,
    reply:
      'The failing rows belong to José Muñoz de la Peña, Søren Ødegård and Łukasz Żółć, so the crash comes from names that are not ASCII.',
  }),
  quiet('placeholder Latin in an English reply', {
    prompt: asks.en,
    reply:
      'The fixture holds lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua.',
  }),
  quiet('a Spanish user who has just written English', { earlier: [asks.es], ...pair('en', 'es') }),
];
