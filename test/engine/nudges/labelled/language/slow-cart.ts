import { nudge, quiet } from '../case.ts';

const asks = {
  en: 'Why does the checkout page get so slow when there are a lot of items in the cart?',
  de: 'Warum wird die Kasse so langsam, wenn viele Artikel im Warenkorb liegen? Schau dir das bitte mal an.',
  fr: 'Pourquoi la page de paiement est-elle si lente quand il y a beaucoup d’articles dans le panier ?',
  es: '¿Por qué la página de pago va tan lenta cuando hay muchos artículos en el carrito?',
  pt: 'Por que a página de pagamento fica tão lenta quando há muitos itens no carrinho?',
  it: 'Perché la pagina di pagamento è così lenta quando ci sono molti articoli nel carrello?',
  nl: 'Waarom wordt de afrekenpagina zo traag als er veel artikelen in de winkelwagen zitten?',
  pl: 'Dlaczego strona płatności działa tak wolno, kiedy w koszyku jest dużo produktów?',
  tr: 'Sepette çok ürün olduğunda ödeme sayfası neden bu kadar yavaşlıyor? Buna bir bakar mısın?',
  vi: 'Tại sao trang thanh toán lại chậm như vậy khi có nhiều sản phẩm trong giỏ hàng?',
  id: 'Kenapa halaman pembayaran jadi lambat sekali kalau ada banyak barang di keranjang?',
  ru: 'Почему страница оплаты так тормозит, когда в корзине много товаров?',
  uk: 'Чому сторінка оплати так гальмує, коли в кошику є багато товарів?',
  ja: 'カートに商品が多いと決済ページが遅くなるのはなぜですか？',
  ko: '장바구니에 상품이 많으면 결제 페이지가 왜 이렇게 느려지나요?',
  tw: '為什麼購物車裡東西一多，結帳頁面就變得這麼慢？幫我看一下',
  cn: '为什么购物车里东西一多，结账页面就变得这么慢？帮我看一下',
  ar: 'لماذا تصبح صفحة الدفع بطيئة جدا عندما يكون في السلة الكثير من المنتجات؟',
};
const says = {
  en: 'Each row fetches its own price, so a cart of fifty items makes fifty requests in a row. Batching them into one call would remove most of the wait.',
  terse:
    '**Cause:** N+1 queries in `CartView`.\n\n- Each row fetches its own price\n- Fifty items trigger fifty sequential requests\n- No caching between renders\n\n**Options:** batch lookups, memoize rows, add pagination.',
  de: 'Jede Zeile lädt ihren Preis einzeln, daher entstehen bei fünfzig Artikeln fünfzig Requests nacheinander. Mit einem Batch-Request fällt der größte Teil der Wartezeit weg.',
  es: 'Cada fila pide su propio precio, así que un carrito de cincuenta artículos hace cincuenta peticiones seguidas. Agruparlas en una sola llamada eliminaría casi toda la espera.',
  pt: 'Cada linha busca o próprio preço, então um carrinho com cinquenta itens faz cinquenta requisições seguidas. Agrupar tudo em uma única chamada eliminaria quase toda a espera.',
  ru: 'Каждая строка запрашивает свою цену отдельно, поэтому корзина из пятидесяти товаров делает пятьдесят запросов подряд. Если объединить их в один, ожидание почти исчезнет.',
  ja: '各行が個別に価格を取得しているため、商品が五十個あると五十回のリクエストが順番に発生します。まとめて取得すれば待ち時間はほぼなくなります。',
  ko: '각 행이 가격을 따로 가져오기 때문에 상품이 오십 개면 요청도 오십 번 차례로 발생합니다. 한 번에 묶어서 가져오면 대기 시간이 거의 사라집니다.',
  tw: '每一列都各自去查價格，所以購物車有五十項商品時就會連續發出五十個請求。把它們合併成一次呼叫，大部分的等待時間就會消失。',
  cn: '每一行都各自去查价格，所以购物车有五十件商品时就会连续发出五十个请求。把它们合并成一次调用，大部分的等待时间就会消失。',
};
const exchange = (asked, said) => ({ prompt: asks[asked], reply: says[said] });

export const slowCart = [
  ...['fr', 'it', 'nl', 'pl', 'tr', 'vi', 'id', 'ar', 'ko'].map((asked) =>
    nudge(`a question on a slow page in ${asked}, answered in English`, exchange(asked, 'en')),
  ),
  ...['de', 'es', 'pt', 'ru', 'ja', 'ko', 'tw', 'cn'].map((both) =>
    quiet(`a question on a slow page and its answer, both in ${both}`, exchange(both, both)),
  ),
  quiet('clipped English bullets for an English speaker', exchange('en', 'terse')),
  nudge('clipped English bullets for a German speaker', exchange('de', 'terse')),
  nudge('Portuguese is answered in Spanish', exchange('pt', 'es')),
  nudge('Ukrainian is answered in Russian', exchange('uk', 'ru')),
  nudge('a slow page in Traditional Chinese, answered in Simplified', exchange('tw', 'cn')),
  nudge('a slow page in Simplified Chinese, answered in Japanese', exchange('cn', 'ja')),
  nudge('a slow page in English, answered in Korean', exchange('en', 'ko')),
  nudge('Chinese full of English terms, answered in English', {
    prompt: '幫我看一下這個 useEffect 為什麼會一直 re-render，是不是 dependency array 的問題',
    reply: says.en,
  }),
  nudge('Spanish typed without accents', {
    prompt: 'oye por que va tan lento el carrito cuando meto muchas cosas? no lo entiendo, miralo porfa',
    reply: says.en,
  }),
  nudge('a short English command does not change the language', {
    earlier: [asks.ja],
    prompt: 'continue',
    reply: says.en,
  }),
  nudge('an English error pasted under a Chinese question', {
    earlier: [asks.tw],
    prompt:
      '這是什麼問題？\nError: The server could not complete the request because the connection to the database was closed before the query had finished running',
    reply: says.en,
  }),
  nudge("Claude Code's language is written natively", { claudeLanguage: 'Français', reply: says.en }),
  nudge('a bug about translations is no request for one', {
    earlier: [asks.de],
    prompt: 'Die Übersetzungen werden auf der Kassenseite nicht geladen, und ich weiß nicht warum.',
    reply: says.en,
  }),
  quiet('a pull request description is wanted in English', {
    earlier: [asks.ja],
    prompt: 'PRの説明文を英語で書いてください',
    reply: says.en,
  }),
  quiet('English was asked for two turns ago', {
    earlier: [asks.de, 'Antworte ab jetzt bitte auf Englisch, ich will das üben.', asks.de],
    prompt: asks.de,
    reply: says.en,
  }),
  quiet('the user switches to English', { earlier: [asks.es, asks.es], prompt: asks.en, reply: says.en }),
  quiet('a Spanish text is wanted for customers', {
    prompt: 'Write a short note for our customers in Mexico, in Spanish, about why the cart is slow.',
    reply: says.es,
  }),
  quiet('an English error is quoted in a Chinese reply', {
    prompt: asks.tw,
    reply: `${says.tw}\n\n> The server could not complete the request because the connection to the database was closed before the query had finished running`,
  }),
  quiet('a table of English names in a Japanese reply', {
    prompt: asks.ja,
    reply:
      '遅いテストは次のとおりです。\n\n| テスト | 時間 |\n|---|---|\n| renders the cart when it is empty | 2s |\n| shows an error when the card is declined | 3s |\n| keeps the coupon after a reload of the page | 4s |\n| sends the order to the server only once | 4s |',
  }),
  quiet('a short English line to a Russian speaker', {
    prompt: asks.ru,
    reply: 'Let me look at the cart component first.',
  }),
  quiet('a pasted Japanese ticket with an English question', {
    earlier: [asks.en],
    prompt: `What does this customer want?\n\n${says.ja}`,
    reply: says.en,
  }),
  quiet('only a stack trace was sent', {
    prompt:
      'TypeError: Cannot read properties of undefined (reading "map")\n    at CartView (src/cart.tsx:41:18)\n    at renderWithHooks (react-dom.js:1548:18)',
    reply: says.tw,
  }),
  quiet("Claude Code's language outranks the prompt", { claudeLanguage: 'japanese', prompt: asks.en, reply: says.ja }),
  quiet('Chinese thick with English terms', {
    prompt: asks.tw,
    reply:
      '問題在 checkout page 的 render loop：每個 cart item 都會 trigger 一次 price lookup，而且沒有 cache。建議用 batch request 加上 memo，再把 loading state 移到 parent component。',
  }),
  quiet('a commit message is wanted by a Chinese speaker', {
    earlier: [asks.cn],
    prompt: '给这次改动写一条 commit message',
    reply:
      'Batch price lookups in the cart\n\nEach row fetched its own price, so a cart of fifty items made fifty requests in a row. Fetch them in one call.',
  }),
];
