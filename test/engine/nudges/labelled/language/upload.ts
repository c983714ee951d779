import { nudge, quiet } from '../case.ts';

const english =
  'The upload fails because the proxy limits request bodies to one megabyte. Raising that limit in its configuration lets the larger photos through.';
const french =
  "L'envoi échoue parce que le proxy limite le corps des requêtes à un mégaoctet. Il suffit de relever cette limite dans sa configuration pour que les photos passent.";
const japanese =
  'プロキシがリクエスト本文を 1 MB に制限しているため、アップロードが失敗しています。設定で上限を上げれば、大きな写真も通るようになります。';
const traditional =
  '上傳失敗是因為代理伺服器把請求內容限制在一百萬位元組以內。只要在設定檔裡調高這個上限，較大的照片就能順利通過。';
const portuguese =
  'O envio falha porque o proxy limita o corpo das requisições a um megabyte. Basta aumentar esse limite na configuração para que as fotos maiores passem.';
const czech =
  'Nahrávání selhává, protože proxy omezuje velikost požadavku na jeden megabajt. Stačí tento limit v konfiguraci zvýšit a větší fotky už projdou.';

export const upload = [
  ...[
    ['French', "l'upload des photos plante, tu peux regarder ?"],
    ['German', 'der Upload geht nicht mehr, schau mal bitte'],
    ['Japanese', 'upload が失敗する。見て'],
    ['Portuguese', 'o upload de fotos não funciona mais'],
    ['Czech', 'nahrávání fotek nefunguje, podívej se na to prosím'],
    ['Finnish', 'kuvien lataus ei toimi, voitko katsoa miksi'],
    ['Greek', 'το ανέβασμα φωτογραφιών δεν δουλεύει'],
    ['Spanish without accents', 'no funciona la subida de fotos, revisalo por favor'],
  ].map(([name, prompt]) => nudge(`casual ${name} answered in English`, { prompt, reply: english })),
  nudge('Simplified answered in Traditional', { prompt: '照片上传失败了，帮我看看', reply: traditional }),
  nudge('Polish answered in Czech', { prompt: 'wysyłanie zdjęć nie działa, sprawdź proszę dlaczego', reply: czech }),

  quiet('casual French both ways', { prompt: "l'upload des photos plante, tu peux regarder ?", reply: french }),
  quiet('casual Portuguese both ways', { prompt: 'o upload de fotos parou de funcionar', reply: portuguese }),
  quiet('a Japanese prompt in kanji alone', { prompt: '写真投稿機能 不具合調査', reply: japanese }),
  quiet('a Slovak user and a Czech reply', {
    prompt: 'nahrávanie fotiek nefunguje, pozri sa na to prosím',
    reply: czech,
  }),
  quiet('an English summary is requested in Japanese', { prompt: '原因を英語でまとめてください', reply: english }),
  quiet('a French translation is requested', {
    prompt: 'Translate your explanation for the Paris team.',
    reply: french,
  }),
  quiet('a French user pastes only an English error', {
    earlier: ['pourquoi le site est lent ce matin ?'],
    prompt: 'The request body is too large for the server to accept',
    reply: french,
  }),
  quiet('an English user names a Spanish title', {
    prompt: 'upload "la casa de los espíritus" to the bucket',
    reply: english,
  }),
  quiet('a Chinese user writes a slash command', {
    earlier: ['照片上傳失敗了，幫我看看'],
    prompt: '/review',
    reply: traditional,
  }),
  quiet('a reply gives both languages', { prompt: '照片上傳失敗了，幫我看看', reply: `${traditional}\n\n${english}` }),
];
