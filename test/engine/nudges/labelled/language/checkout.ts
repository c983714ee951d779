import { nudge, quiet } from '../case.ts';

export const asks = {
  en: 'Why is the checkout page so slow when the cart has many items?',
  tw: '為什麼購物車的東西一多，結帳頁面就變得這麼慢？',
  cn: '为什么购物车里的东西一多，结账页面就变得这么慢？',
  ja: 'カートの商品が多いと、なぜ決済ページが遅くなるのですか？',
  es: '¿Por qué la página de pago es tan lenta cuando hay muchos productos en el carrito?',
  pt: 'Por que a página de pagamento fica tão lenta quando o carrinho tem muitos itens? Você pode ver isso?',
  de: 'Warum ist die Kasse so langsam, wenn viele Artikel im Warenkorb sind?',
  fr: 'Pourquoi la page de paiement est si lente quand il y a beaucoup de produits dans le panier ?',
  ru: 'Почему страница оплаты так тормозит, когда в корзине много товаров?',
};

export const replies = {
  en: 'The page asks the database for each item separately, so a large cart makes hundreds of queries. Loading them in one query would remove most of the delay.',
  tw: '這個頁面會為每一件商品各查詢一次資料庫，所以購物車一大就會發出數百次查詢。改成一次載入全部商品，就能消除大部分的延遲。',
  cn: '这个页面会为每一件商品单独查询一次数据库，所以购物车一大就会发出数百次查询。改成一次加载全部商品，就能消除大部分的延迟。',
  ja: 'このページは商品ごとにデータベースへ問い合わせているため、カートが大きいと数百回のクエリが発生します。まとめて取得すれば遅延はほぼなくなります。',
  ko: '이 페이지는 상품마다 데이터베이스를 따로 조회하기 때문에 장바구니가 크면 수백 번의 쿼리가 발생합니다. 한 번에 불러오면 지연이 대부분 사라집니다.',
  es: 'La página consulta la base de datos una vez por cada producto, así que un carrito grande genera cientos de consultas. Si se cargan todos juntos, el retraso casi desaparece.',
  pt: 'A página consulta o banco de dados uma vez para cada item, então um carrinho grande gera centenas de consultas. Se você carregar tudo de uma vez, o atraso não aparece mais.',
  de: 'Die Seite fragt die Datenbank für jeden Artikel einzeln ab, daher entstehen bei einem großen Warenkorb hunderte Abfragen. Mit einer einzigen Abfrage ist die Verzögerung fast weg.',
  fr: "La page interroge la base de données pour chaque article, donc un gros panier déclenche des centaines de requêtes. Avec une seule requête, l'attente disparaît presque.",
  it: "La pagina interroga il database una volta per ogni articolo, quindi un carrello grande genera centinaia di richieste. Con una sola richiesta il ritardo non c'è più.",
  ru: 'Страница запрашивает базу отдельно для каждого товара, поэтому при большой корзине получаются сотни запросов. Если загрузить всё сразу, задержка почти исчезнет.',
  uk: 'Сторінка звертається до бази окремо для кожного товару, тому під час великого замовлення виникають сотні запитів. Якщо завантажити все разом, затримка вже не буде помітна.',
};

const code = `\`\`\`js\n${'// Load all of the items in one query and then add them to the total\nconst items = await load(ids);\n'.repeat(30)}\`\`\``;
const pair = (user, reply) => ({ prompt: asks[user], reply: replies[reply] });

export const checkout = [
  nudge('Traditional Chinese answered in English', pair('tw', 'en')),
  nudge('Traditional Chinese answered in Japanese', pair('tw', 'ja')),
  nudge('Traditional Chinese answered in Korean', pair('tw', 'ko')),
  nudge('Traditional Chinese answered in Simplified', pair('tw', 'cn')),
  nudge('Simplified Chinese answered in Traditional', pair('cn', 'tw')),
  nudge('Japanese answered in Chinese', pair('ja', 'cn')),
  nudge('English answered in Chinese', pair('en', 'tw')),
  nudge('English answered in French', pair('en', 'fr')),
  nudge('Spanish answered in English', pair('es', 'en')),
  nudge('Spanish answered in Portuguese', pair('es', 'pt')),
  nudge('Portuguese answered in Spanish', pair('pt', 'es')),
  nudge('German answered in English', pair('de', 'en')),
  nudge('French answered in Italian', pair('fr', 'it')),
  nudge('Russian answered in Ukrainian', pair('ru', 'uk')),
  nudge('the setting beats the prompt', { ...pair('en', 'en'), settings: { 'nudges.language': 'ja' } }),
  nudge("Claude Code's setting beats the prompt", { ...pair('en', 'en'), claudeLanguage: 'Deutsch' }),
  nudge('a Chinese prompt full of English terms', {
    prompt: '幫我看一下 checkout 的 query 為什麼這麼慢',
    reply: replies.en,
  }),
  nudge('a Chinese question about a pasted English log', {
    prompt: `這是怎麼回事？\n${'The query was cancelled because it took too long to run\n'.repeat(5)}`,
    reply: replies.en,
  }),
  nudge('a short follow-up keeps the earlier language', { earlier: [asks.ja], prompt: 'ok', reply: replies.en }),
  nudge('English prose around code for a Japanese user', { prompt: asks.ja, reply: `${replies.en}\n${code}` }),

  quiet('Traditional Chinese both ways', pair('tw', 'tw')),
  quiet('Spanish both ways', pair('es', 'es')),
  quiet('Portuguese both ways', pair('pt', 'pt')),
  quiet('Russian both ways', pair('ru', 'ru')),
  quiet('Japanese prose around a long code block', {
    prompt: asks.ja,
    reply: `次のように直します。\n${code}\n${replies.ja}`,
  }),
  quiet('a requested translation', { prompt: '請把上面那段說明翻譯一下給國外同事看', reply: replies.en }),
  quiet('a text requested in English', {
    prompt: 'Escribe la descripción del PR en inglés, por favor.',
    reply: replies.en,
  }),
  quiet('a text requested in Japanese', {
    prompt: 'Write the release note in Japanese for our Tokyo office.',
    reply: replies.ja,
  }),
  quiet('a short English reply', { prompt: asks.tw, reply: 'Let me look at the query that the page makes.' }),
  quiet('a short Simplified reply', { prompt: asks.tw, reply: '让我先看看这个页面发出的查询。' }),
  quiet('Chinese full of English terms', {
    prompt: asks.tw,
    reply:
      '這個 component 每次 render 都會呼叫 useEffect 去 fetch 整個 cart，所以 request 數量會隨著 item 增加。建議改用 batch query 再加上 cache。',
  }),
  quiet('German full of English terms', {
    prompt: asks.de,
    reply:
      'Der Pull Request ändert den Cache Layer, damit der Checkout Service beim Page Load nur noch eine Batch Query an das Backend schickt.',
  }),
  quiet('a quoted English error', { prompt: asks.tw, reply: `錯誤訊息如下：\n> ${replies.en}\n原因是查詢太多。` }),
  quiet('an English reply that quotes Chinese', {
    prompt: asks.en,
    reply: `The banner reads "${replies.tw}" and it comes from the locale file, which is loaded on each render of the page.`,
  }),
  quiet('an English question about pasted Chinese', {
    prompt: `What is wrong with this message?\n${replies.tw}`,
    reply: replies.en,
  }),
  quiet('the user switches language', { earlier: [asks.tw], ...pair('en', 'en') }),
  quiet('plain Chinese in the setting allows either script', { ...pair('en', 'cn'), claudeLanguage: 'Chinese' }),
  quiet('the language of the user is unknown', { prompt: 'npm test', reply: replies.es }),
  quiet('a list of file names', {
    prompt: asks.ja,
    reply: Array.from({ length: 30 }, (_, index) => `- src/the/file-${index}.ts`).join('\n'),
  }),
  quiet('the language nudge is switched off', { ...pair('tw', 'en'), settings: { 'nudges.language': 'off' } }),
];
