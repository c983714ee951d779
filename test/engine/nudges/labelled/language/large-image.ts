import { nudge, quiet } from '../case.ts';

const english =
  "The images are large because the build copies the whole repository before it installs anything. With a second stage that holds only the output, you'd save about a gigabyte.";
const both = {
  it: [
    "come mai l'immagine docker è così grande? non mi sembra normale",
    "L'immagine è grande perché la build copia tutto il repository prima di installare le dipendenze. Con un secondo stage risparmi circa un gigabyte.",
  ],
  pl: [
    'czemu ten obraz dockera jest taki duży? da się coś z tym zrobić',
    'Obraz jest duży, bo build kopiuje całe repozytorium, zanim cokolwiek zainstaluje. Drugi etap z samym wynikiem oszczędzi około gigabajta.',
  ],
  tr: [
    'docker imajı neden bu kadar büyük, bir bakabilir misin',
    'İmaj büyük çünkü build, herhangi bir şey kurmadan önce tüm depoyu kopyalıyor. Yalnızca çıktıyı içeren ikinci bir aşama ile yaklaşık bir gigabayt kazanırsın.',
  ],
  vi: [
    'sao cái docker image này nặng thế, xem giúp mình với',
    'Image nặng vì bước build sao chép toàn bộ repo trước khi cài đặt. Thêm một stage thứ hai chỉ chứa kết quả sẽ giảm khoảng một gigabyte.',
  ],
  id: [
    'kenapa image docker ini besar banget ya? tolong cek dong',
    'Image ini besar karena proses build menyalin seluruh repo sebelum memasang apa pun. Dengan stage kedua yang hanya berisi hasilnya, ukurannya turun sekitar satu gigabyte.',
  ],
  fa: [
    'چرا این ایمیج داکر این‌قدر بزرگ است؟',
    'ایمیج بزرگ است چون مرحله ساخت پیش از نصب هر چیزی کل مخزن را کپی می‌کند. با یک مرحله دوم که فقط خروجی را دارد حدود یک گیگابایت کم می‌شود.',
  ],
  ja: [
    'Dockerイメージがやたら大きいのはなぜ？',
    'ビルドが依存関係を入れる前にリポジトリ全体をコピーしているためです。成果物だけを持つ二段目のステージを足せば、約1GB減らせます。',
  ],
  tw: [
    'docker image 怎麼這麼肥，有辦法縮小嗎',
    '映像檔這麼大，是因為建置時在安裝任何東西之前就複製了整個儲存庫。加上只放產出的第二階段，大約可以省下 1 GB。',
  ],
  fr: [
    "pourquoi l'image docker est aussi grosse ?",
    "L'image est lourde parce que le build copie tout le dépôt avant d'installer quoi que ce soit. Un second stage ferait gagner environ un gigaoctet.",
  ],
};
const inEnglish = 'why is the docker image so big, can we shrink it';

export const largeImage = [
  ...Object.entries(both).flatMap(([code, [prompt, reply]]) => [
    nudge(`a question on a large image in ${code}, answered in English`, { prompt, reply: english }),
    quiet(`a question on a large image and its answer, both in ${code}`, { prompt, reply }),
  ]),
  nudge('a large image in Traditional Chinese, answered in Japanese', { prompt: both.tw[0], reply: both.ja[1] }),
  nudge('a large image in French, answered in Italian', { prompt: both.fr[0], reply: both.it[1] }),
  nudge('a large image in English, answered in Chinese', { prompt: inEnglish, reply: both.tw[1] }),
  nudge('a large image in English, answered in Polish', { prompt: inEnglish, reply: both.pl[1] }),
  nudge('a numbered choice after Polish', { earlier: [both.pl[0]], prompt: '2', reply: english }),
  nudge('a link after Japanese', {
    earlier: [both.ja[0]],
    prompt: 'https://github.com/acme/shop/issues/12',
    reply: english,
  }),
  nudge("Claude Code's language is Korean", { claudeLanguage: 'korean', prompt: inEnglish, reply: english }),
  nudge('a Chinese question after a pasted command', {
    prompt: '$ docker images\nshop latest 2.1GB\n為什麼這麼大',
    reply: english,
  }),
  quiet('an Italian asks for a translation', {
    prompt: 'traducimi questa spiegazione per il team di Londra',
    reply: english,
  }),
  quiet('a Turkish speaker asks for English', {
    earlier: [both.tr[0]],
    prompt: 'bunu İngilizce yaz lütfen',
    reply: english,
  }),
  quiet('a Vietnamese speaker asks for English', {
    earlier: [both.vi[0]],
    prompt: 'viết lại bằng tiếng Anh giúp mình',
    reply: english,
  }),
  quiet('a Japanese reply around a Dockerfile', {
    prompt: both.ja[0],
    reply: `こう直します。\n\n\`\`\`dockerfile\n# ${english}\nFROM node:20\n\`\`\``,
  }),
  quiet('a French reply with an indented English log', {
    prompt: both.fr[0],
    reply: `${both.fr[1]}\n\n    Sending build context to Docker daemon`,
  }),
  quiet('a brief English status for a Chinese speaker', {
    prompt: both.tw[0],
    reply: 'Build finished. Image size: 412 MB.',
  }),
  quiet('an English speaker greets in French', {
    earlier: [inEnglish],
    prompt: 'merci! and the cache?',
    reply: english,
  }),
  quiet('a Chinese speaker goes over to English', {
    earlier: [both.tw[0]],
    prompt: 'My colleague is reading along now, so what would you change first?',
    reply: english,
  }),
];
