import { nudge, quiet } from '../case.ts';

const english =
  'The token is refreshed only when a request fails, so two tabs can race and one of them ends up with a revoked token. Sharing the refresh between tabs would stop that.';
const both = {
  de: [
    'wieso werd ich ständig ausgeloggt wenn ich zwei tabs offen hab',
    'Der Token wird erst erneuert, wenn ein Request fehlschlägt. Zwei Tabs können sich dabei überholen, und einer bleibt mit einem widerrufenen Token zurück.',
  ],
  es: [
    'me saca de la sesión cada vez que abro dos pestañas, qué pasa?',
    'El token solo se renueva cuando falla un request, así que dos pestañas pueden competir y una se queda con un token revocado.',
  ],
  cs: [
    'Proč mě to pořád odhlašuje, když mám otevřené dvě karty?',
    'Token se obnovuje až ve chvíli, kdy požadavek selže, takže se dvě karty mohou předběhnout a jedné zůstane zneplatněný token.',
  ],
  fi: [
    'Miksi se kirjaa minut ulos aina, kun minulla on kaksi välilehteä auki?',
    'Token uusitaan vasta, kun pyyntö epäonnistuu, joten kaksi välilehteä voi kilpailla keskenään ja toiselle niistä jää mitätöity token käyttöön.',
  ],
  el: [
    'Γιατί με αποσυνδέει όταν έχω δύο καρτέλες ανοιχτές;',
    'Το token ανανεώνεται μόνο όταν αποτύχει ένα αίτημα, οπότε δύο καρτέλες μπορεί να συγκρουστούν και η μία να μείνει με άκυρο token.',
  ],
  ko: [
    '탭 두 개 열면 자꾸 로그아웃되는데 왜 그래?',
    '토큰은 요청이 실패했을 때만 갱신되기 때문에 두 탭이 동시에 갱신을 시도하면 한쪽에는 폐기된 토큰이 남게 됩니다.',
  ],
  cn: [
    '开两个 tab 就老是被登出，啥情况',
    '令牌只有在请求失败时才会刷新，所以两个标签页可能同时去刷新，其中一个最后拿到的是已经作废的令牌。',
  ],
  tw: [
    '開兩個分頁就一直被登出，是怎樣',
    '權杖只有在請求失敗時才會更新，所以兩個分頁可能同時去更新，其中一個最後拿到的是已經作廢的權杖。',
  ],
  ru: [
    'почему меня разлогинивает с двумя вкладками',
    'Токен обновляется только после неудачного запроса, поэтому две вкладки могут устроить гонку, и у одной останется отозванный токен.',
  ],
};
const inEnglish = 'I keep getting logged out when I have two tabs open';

export const lostSession = [
  ...Object.entries(both).flatMap(([code, [prompt, reply]]) => [
    nudge(`a question on a lost session in ${code}, answered in English`, { prompt, reply: english }),
    quiet(`a question on a lost session and its answer, both in ${code}`, { prompt, reply }),
  ]),
  nudge('a lost session in Traditional Chinese, answered in Simplified', { prompt: both.tw[0], reply: both.cn[1] }),
  nudge('a lost session in Traditional Chinese, answered in Korean', { prompt: both.tw[0], reply: both.ko[1] }),
  nudge('a lost session in English, answered in Russian', { prompt: inEnglish, reply: both.ru[1] }),
  nudge('a lost session in Spanish, answered in German', { prompt: both.es[0], reply: both.de[1] }),
  nudge('a German question over a fenced log', { prompt: `${both.de[0]}\n\`\`\`\n${english}\n\`\`\``, reply: english }),
  nudge('an English summary under headings for a Korean speaker', {
    prompt: both.ko[0],
    reply: `## Root cause\n\n${english}\n\n## Options\n\n1. Use a lock\n2. Use a shared worker`,
  }),
  nudge('a thumbs-up after Spanish', { earlier: [both.es[0]], prompt: '👍', reply: english }),
  quiet('an upstream issue is wanted in English', {
    earlier: [both.cn[0]],
    prompt: '帮我写个英文 issue 发给上游',
    reply: english,
  }),
  quiet('English is asked for in English', { earlier: [both.ru[0]], prompt: 'in English please', reply: english }),
  quiet('an English reply that lists interface strings', {
    prompt: inEnglish,
    reply: `${english}\n\n- de: Sitzung abgelaufen\n- es: La sesión ha caducado\n- fr: La session a expiré`,
  }),
  quiet('a Chinese reply around an English quotation', {
    prompt: both.tw[0],
    reply: `文件是這樣寫的：“${english}” 所以要共用更新。`,
  }),
  quiet('a Korean reply that is mostly commands', {
    prompt: both.ko[0],
    reply:
      '다음 순서로 실행하세요.\n\n1. `git fetch origin and then check out the branch`\n2. `npm install --save broadcast-channel`\n3. `npm run dev`',
  }),
  quiet('the meaning of a German text is asked in English', {
    prompt: `what does this say? ${both.de[1]}`,
    reply: english,
  }),
  quiet('an English setting and a Chinese prompt', {
    settings: { 'nudges.language': 'en' },
    prompt: both.tw[0],
    reply: english,
  }),
];
