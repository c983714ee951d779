/**
 * For each language that the nudges know: phrases that mark a correction or a standing instruction, then phrases that
 * mean "in all my projects". A `*` stands for the rest of a word. English has patterns of its own, in `cues.ts`.
 */
export const cuePhrases: Record<string, [teaching: string, allProjects: string]> = {
  zh: [
    '不要|不准|不許|不许|不可以|不能用|別再|别再|別用|别用|禁止|請勿|请勿|切勿|永遠|永远|一律|務必|务必|以後|以后|今後|今后|從現在|从现在|每次都|記住|记住|記得|记得|不對|不对|錯了|错了|說過|说过|而不是|我偏好|我習慣|我习惯',
    '所有專案|所有的專案|每個專案|任何專案|全部專案|所有项目|所有的项目|每个项目|任何项目|全部项目|所有仓库',
  ],
  ja: [
    'ないで|てはいけ|てはだめ|ちゃだめ|ちゃダメ|使うな|するな|禁止|絶対|決して|必ず|常に|今後|これからは|次から|毎回|覚えて|違う|違います|じゃなくて|ではなく|言った|やめて',
    'すべてのプロジェクト|全てのプロジェクト|全プロジェクト|どのプロジェクトでも',
  ],
  ko: [
    '지 마|지마|지 말|금지|절대|항상|반드시|앞으로|이제부터|다음부터|매번|기억해|아니야|아니라|틀렸|말했잖|말고',
    '모든 프로젝트|어떤 프로젝트|전체 프로젝트',
  ],
  es: [
    'nunca|jamás|siempre|a partir de ahora|de ahora en adelante|recuerda|no uses|no hagas|no vuelvas|deja de|te dije|está mal|en vez de|en lugar de|prefiero',
    'todos mis proyectos|todos los proyectos|cualquier proyecto',
  ],
  pt: [
    'nunca|jamais|sempre|a partir de agora|de agora em diante|lembr*|não use*|não faça*|pare de|já disse|já falei|errado|em vez de|prefiro',
    'todos os meus projetos|todos os projetos|qualquer projeto',
  ],
  fr: [
    "jamais|toujours|désormais|dorénavant|à partir de maintenant|à l'avenir|souviens-toi|retiens|n'utilise*|ne fais*|arrête*|je t'ai dit|c'est faux|au lieu de|je préfère",
    'tous mes projets|tous les projets|chaque projet',
  ],
  de: [
    'nie|niemals|immer|ab jetzt|ab sofort|künftig|in zukunft|merk* dir|bitte nicht|bitte kein*|hör auf|falsch|statt|anstatt|doch gesagt',
    'all* meine* projekt*|allen projekten|alle projekte|jedem projekt',
  ],
  it: [
    "non * mai|mai più|sempre|d'ora in poi|da ora in poi|ricorda*|non usare|non fare|smettila|ti ho detto|sbagliato|invece di|preferisco",
    'tutti i miei progetti|tutti i progetti|ogni progetto',
  ],
  nl: [
    'nooit|altijd|voortaan|vanaf nu|onthoud*|gebruik geen|niet doen|stop met|ik zei|verkeerd|in plaats van',
    'al mijn projecten|alle projecten|elk project',
  ],
  ca: [
    "no * mai|sempre|a partir d'ara|recorda|no facis|no utilitzis|t'he dit|malament|en lloc de",
    'tots els meus projectes|tots els projectes',
  ],
  ro: [
    'niciodată|niciodata|întotdeauna|intotdeauna|mereu|de acum|ține minte|nu folosi|nu mai|ți-am spus|greșit|în loc de',
    'toate proiectele|orice proiect',
  ],
  pl: [
    'nigdy|zawsze|od teraz|pamiętaj|zapamiętaj|nie używaj|nie rób|przestań|mówił*|źle|zamiast',
    'wszystkich moich projekt*|wszystkich projekt*|każdym projekcie',
  ],
  cs: [
    'nikdy|vždy*|od teď|odteď|pamatuj*|zapamatuj*|nepoužívej*|nedělej*|přestaň*|říkal* jsem|špatně',
    'všech mých projekt*|všech projekt*|každém projektu',
  ],
  sk: [
    'nikdy|vždy|odteraz|pamätaj*|zapamätaj*|nepoužívaj*|nerob*|prestaň*|nesprávne|namiesto',
    'všetkých mojich projekt*|všetkých projekt*|každom projekte',
  ],
  hr: [
    'nikad*|uvijek|od sada|ubuduće|zapamti*|nemoj*|ne koristi|prestani|pogrešno|umjesto',
    'svim mojim projektima|svim projektima|svakom projektu',
  ],
  sr: [
    'никад*|увек|uvek|од сада|убудуће|запамти*|немој*|не користи|престани|погрешно|уместо|umesto',
    'свим мојим пројектима|свим пројектима',
  ],
  hu: [
    'soha|sose*|mindig|mostantól|ezentúl|jegyezd meg|ne használj*|ne csinál*|mondtam|helyett',
    'minden projekt*|összes projekt*',
  ],
  sv: [
    'aldrig|alltid|från och med nu|i fortsättningen|kom ihåg|använd inte|sluta|jag sa|istället för|i stället för',
    'alla mina projekt|alla projekt|varje projekt',
  ],
  da: [
    'aldrig|altid|fra nu af|fremover|husk|brug ikke|lad være|jeg sagde|forkert|i stedet for',
    'alle mine projekter|alle projekter',
  ],
  no: [
    'aldri|alltid|fra nå av|heretter|husk|ikke bruk|slutt å|jeg sa|i stedet for',
    'alle prosjekt*|alle mine prosjekt*',
  ],
  fi: [
    'koskaan|ikinä|aina|tästä lähtien|jatkossa|muista|älä|lopeta|sanoin|väärin|sijaan',
    'kaikissa projekt*|jokaisessa projekt*',
  ],
  tr: [
    'asla|hiçbir zaman|her zaman|daima|bundan sonra|unutma*|kullanma|yapma|demiştim|yanlış|yerine',
    'tüm projeler*|bütün projeler*|her projede',
  ],
  id: [
    'jangan|selalu|mulai sekarang|ingat*|dilarang|berhenti|sudah bilang|itu salah|alih-alih',
    'semua proyek*|setiap proyek',
  ],
  ms: ['jangan|sentiasa|mulai sekarang|ingat*|dilarang|berhenti|itu salah|bukannya', 'semua projek*|setiap projek'],
  tl: [
    'huwag|wag|lagi|laging|palagi*|mula ngayon|simula ngayon|tandaan|sinabi ko|sa halip',
    'lahat ng * pro*|lahat ng pro*',
  ],
  vi: [
    'không bao giờ|đừng|luôn|từ giờ|từ nay|hãy nhớ|không được|đã bảo|đã nói|sai rồi|thay vì',
    'tất cả dự án|tất cả các dự án|mọi dự án',
  ],
  sw: [
    'kamwe|daima|kila mara|kila wakati|kuanzia sasa|kumbuka|usitumie|usifanye|nilikuambia|badala ya',
    'miradi yangu yote|miradi yote',
  ],
  ru: [
    'никогда|всегда|впредь|отныне|с этого момента|запомни*|не используй*|не делай*|не надо|нельзя|перестань*|я же *|неправильно|неверно|вместо',
    'всех моих проект*|всех проект*|любом проекте|каждом проекте',
  ],
  uk: [
    "ніколи|завжди|відтепер|надалі|запам'ятай*|не використовуй*|не роби*|не треба|припини|я ж *|неправильно|замість",
    'всіх моїх про*|усіх моїх про*|всіх проєкт*|усіх проєкт*',
  ],
  bg: [
    'никога|винаги|отсега|занапред|запомни|не използвай*|не прави|спри да|казах ти|грешно|вместо',
    'всичките ми проекти|всички мои проекти|всички проекти',
  ],
  el: [
    'ποτέ|πάντα|πάντοτε|από εδώ και|στο εξής|θυμήσου|μη|μην|σταμάτα|σου είπα|αντί για',
    'όλα τα έργα|όλα τα project*|όλα μου τα *',
  ],
  he: [
    'לעולם|אף פעם|תמיד|מעכשיו|מעתה|תזכור|זכור|אל ת*|אסור|אמרתי|לא נכון|במקום',
    'בכל הפרויקטים|כל הפרויקטים|בכל פרויקט',
  ],
  ar: [
    'أبدا*|ابدا*|دائما*|من الآن|تذكر|لا تستخدم*|لا تفعل*|ممنوع|توقف عن|قلت لك|بدلا* من',
    'كل مشاريعي|جميع مشاريعي|كل المشاريع|جميع المشاريع',
  ],
  fa: ['هرگز|هیچ وقت|هیچ\u200cوقت|همیشه|از این به بعد|یادت باش*|نکن*|گفتم|اشتباه|به جای', 'همه پروژه*|تمام پروژه*'],
  ur: ['کبھی|ہمیشہ|اب سے|آئندہ|یاد رکھ*|مت|نہ کریں|غلط|کے بجائے|کی بجائے', 'تمام پروجیکٹ*|ہر پروجیکٹ'],
  hi: ['कभी|हमेशा|अब से|आगे से|याद रख*|मत|न करें|गलत|के बजाय|की जगह', 'सभी प्रोजेक्ट*|हर प्रोजेक्ट'],
  bn: ['কখনো*|কখনও|সবসময়|সব সময়|সর্বদা|এখন থেকে|মনে রাখ*|মনে রেখ*|করবে* না|কোরো না|ভুল|বদলে', 'সব প্রজেক্ট*|সব প্রকল্প*'],
  ta: ['ஒருபோதும்|எப்போதும்|எப்பொழுதும்|இனி|இனிமேல்|நினைவில்|வேண்டாம்|கூடாது|தவறு|பதிலாக', 'எல்லா திட்ட*|அனைத்து திட்ட*'],
  te: ['ఎప్పుడూ|ఎల్లప్పుడూ|ఎప్పటికీ|ఇకపై|ఇక నుండి|గుర్తుంచుకో*|వద్దు|వాడొద్దు|చేయవద్దు|తప్పు|బదులు*', 'అన్ని ప్రాజెక్ట*'],
  th: ['ห้าม|อย่าใช้|อย่าทำ|เสมอ|ทุกครั้ง|ต่อไปนี้|จากนี้|จำไว้|บอกแล้ว|ไม่ใช่|แทนที่จะ', 'ทุกโปรเจ|ทุกโครงการ'],
};
