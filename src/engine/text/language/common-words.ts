import type { LanguageCode } from './languages.ts';

type WordLists = Partial<Record<LanguageCode, string>>;

/**
 * The small words of each language that shares its script with others. Technical prose borrows its nouns from English
 * but never these. A word that two languages share is listed under both, so that it counts for neither against the other.
 */
export const commonWords: Record<'Latin' | 'Cyrillic' | 'Arabic', WordLists> = {
  Latin: {
    en: `the a an and or but of to in on at by for from with is are was were be been it its this that these those there
      not no do does did have has had will would should can could I you we they my your our me so if when then than what
      which why how where because now also only all any each into before after still just please as i'll i've i'm it's
      don't doesn't let let's here them about don am more new first fix add make use`,
    es: `el la los las un una unos de del al a y o pero en con por para sin que qué es son está están era ser se no sí lo le
      les su sus mi me te este esta esto estos ese eso como cómo cuando donde porque ya ahora también más muy hay he ha
      han todo todos todas cada antes después puede puedes si sobre entre desde hasta tiene hace así solo archivo favor voy`,
    pt: `o a os as um uma de do da dos das no na nos nas ao aos à e ou mas em com por para pelo pela sem que é são está
      estão era ser foi se não sim seu sua me este esta isto isso esse essa como quando onde porque já agora também mais
      muito há tem todo todos todas cada antes depois pode você eu sobre entre desde até ainda então arquivo favor vou`,
    fr: `le la les un une de du des au aux à a et ou mais en dans avec par pour sans sur que qui est sont était être été se
      ne pas ce cet cette ces il elle ils je tu nous vous on son sa ses mon me comme quand où parce déjà maintenant aussi
      plus très tout tous toutes chaque avant après peut peux si y ont fait donc entre fichier l' d' j' n' qu' c' s' lors`,
    de: `der die das den dem des ein eine einen einem einer und oder aber in im an am auf aus mit von vom zu zum zur für bei
      nach vor ohne ist sind war wird werden wurde nicht kein keine ich du wir sie es er sich dass wenn weil wie was warum
      jetzt auch nur noch schon alle habe hat haben kann kannst muss bitte diese dieser als so dann da um also datei über`,
    it: `il lo la i gli le un una uno di del della dei delle al alla a da dal in nel nella e ed o ma con per su sul senza che
      è sono era essere stato si non ho ha hanno questo questa come quando dove perché già ora adesso anche più molto tutto
      tutti ogni prima dopo può puoi se mi ci ne viene quindi solo l' d' c' dell' all' nell' un' no`,
    nl: `de het een en of maar in op aan met van voor door naar bij uit zonder is zijn was wordt worden werd niet geen ik je
      jij we wij ze er zich dat die dit deze als omdat hoe wat waarom nu ook alleen nog al alle heb heeft hebben kan kun
      moet te om dan dus bestand na zodat over`,
    ca: `el la els les un una de del dels al als a i o però en amb per sense que què és són està era ser es no ho li seu
      seva aquest aquesta això com quan on perquè ja ara també més molt hi he ha han tot tots totes cada abans després pot
      pots si sobre entre fins fitxer l' d' s' només`,
    ro: `și şi sau dar în la de din pe cu pentru fără că să este e sunt era fi fost se nu un o unui unei al a ale cel care ce
      acest această acum când unde cum deja mai foarte tot toate fiecare înainte după poate poți dacă am are au doar prin
      deoarece fișierul te`,
    pl: `i a oraz lub ale w we na z ze do od po za przez dla bez o że żeby aby jest są był była było być się nie tak to ten
      ta te tego tym który która które jak gdy kiedy gdzie dlaczego bo ponieważ już teraz też także tylko jeszcze wszystkie
      przed może można czy jeśli co proszę plik pliku więc przy ma`,
    cs: `a i nebo ale v ve na s se z ze do od po za pro bez o k u že aby je jsou byl byla bylo být jsem není ne to ten tento
      tato toto který která které jak když kde proč protože už teď nyní také jen pouze ještě všechny před může lze pokud co
      prosím soubor souboru při by takže`,
    sk: `a i alebo ale v vo na s so sa z zo do od po za pre bez o k u že aby je sú bol bola bolo byť som nie to ten tento
      táto toto ktorý ktorá ktoré ako keď kde prečo pretože už teraz tiež len iba ešte všetky pred môže možno ak čo prosím
      súbor súboru pri by takže`,
    hr: `i a ili ali u na s sa iz do od po za bez o da je su bio bila bilo biti sam se ne nije to taj ovaj ova ovo koji koja
      koje kako kao kada kad gdje zašto jer već sada također samo još sve svi prije nakon može ako što molim datoteka će pa`,
    hu: `a az egy és vagy de hogy nem is van vannak volt lesz ez ezt azt ami amely mint ha mert miért hogyan hol már most még
      csak minden előtt után lehet kell meg el ki be nincs így akkor nélkül között kérlek fájl pedig ezért szerint sem`,
    sv: `och eller men i på av med för från till utan om att är var vara har hade inte ingen en ett den det de denna detta
      som jag du vi sig när där varför hur vad eftersom nu också bara redan alla innan efter kan ska måste så då filen vid
      finns under`,
    da: `og eller men i på af med for fra til uden om at er var være har havde ikke ingen en et den det de denne dette som
      jeg du vi sig når der hvor hvorfor hvordan hvad fordi nu også kun allerede alle før efter kan skal så da filen ved
      bliver blev hvis noget mig op ud under`,
    no: `og eller men i på av med for fra til uten om at å er var være har hadde ikke ingen en et den det de denne dette som
      jeg du vi seg når der hvor hvorfor hvordan hva fordi nå også bare allerede alle før etter kan skal må så da filen ved
      blir ble hvis noe meg opp ut under`,
    fi: `ja tai mutta on ovat oli olla ole ei en se sen sitä ne tämä tämän tätä että jos kun koska kuin joka jotka mikä mitä
      miksi miten nyt myös vain vielä jo kaikki ennen jälkeen voi voit voitko kanssa ilman niin sitten olen minä tiedosto
      tiedoston joten eikä jotta`,
    tr: `ve veya ama bir bu şu o için ile da de ki mi mı değil var yok olarak olan gibi kadar daha çok en her tüm bütün önce
      sonra şimdi artık ayrıca sadece çünkü eğer ise neden nasıl ne ben sen lütfen dosya dosyası ancak bunu zaman hem göre`,
    id: `dan atau tetapi tapi di ke dari dengan untuk pada dalam tanpa yang ini itu adalah tidak bukan ada akan sudah telah
      belum sedang bisa dapat harus saya kamu anda kita kami jika kalau karena ketika saat sekarang juga hanya semua setiap
      sebelum setelah tolong apa bagaimana kenapa agar sehingga oleh sebagai lagi`,
    ms: `dan atau tetapi di ke dari daripada dengan untuk pada dalam tanpa yang ini itu adalah ialah tidak bukan ada akan sudah
      telah belum sedang boleh dapat perlu saya awak anda kita kami jika kerana apabila sekarang juga hanya semua setiap
      sebelum selepas tolong sila apa bagaimana supaya oleh sebagai lagi`,
    tl: `ang ng mga sa na at o pero ay si ni kay para kung dahil kapag hindi wala may ito iyan iyon ako ko ikaw mo ka tayo
      natin namin siya nila din rin lang pa ba po ngayon lahat bago pagkatapos bakit paano ano kaya nang yung dapat`,
    vi: `và hoặc nhưng của trong trên với cho từ đến để là có không được bị đã đang sẽ này đó các những một tôi bạn mình chúng
      khi nếu vì nên thì mà cũng chỉ tất cả mỗi trước sau thể cần hãy giúp sao lại vào ra rồi lỗi tệp`,
    sw: `na ya wa za la cha vya kwa katika kwenye ni si au lakini kama kwamba ili hii hiyo huu hizi hilo sasa pia tu kila yote
      zote kabla baada bila sababu mimi wewe tafadhali kuna hakuna kuwa ambayo wakati sana hivyo faili`,
  },
  Cyrillic: {
    ru: `и или но а в во на с со из к от до по за для без о у что чтобы это этот эта как когда где почему потому если не нет
      да я ты вы мы он она они его её их был была было быть есть уже теперь сейчас также только ещё еще все всё перед после
      может можно нужно пожалуйста который которые при так поэтому бы же ли`,
    uk: `і й та або але а в у на з із зі до від по за для без про що щоб це цей ця як коли де чому тому якщо не ні так я ти
      ви ми він вона вони його її їх був була було бути є вже тепер зараз також лише тільки ще всі усі все перед після може
      можна потрібно будь ласка який які при чи під`,
    bg: `и или но а в във на с със от до по за без към че да това този тази как като когато къде защо защото ако не няма аз
      ти вие ние той тя те го се си е са беше бъде има вече сега също само още всички преди след може трябва моля който
      която които при ще ли`,
    sr: `и или али а у на с са из од до по за без о да је су био била било бити сам се не није то тај овај ова ово који која
      које како као када где зашто јер већ сада такође само још све сви пре након може ако што молим ће па ли при`,
  },
  Arabic: {
    ar: `في من إلى على عن مع و أو لكن أن إن لا لم لن ما هذا هذه ذلك التي الذي هو هي كان يكون تم قد لقد كل بعد قبل عند عندما إذا
      لأن الآن أيضا فقط يمكن يجب هل ثم غير الملف بين حتى أي`,
    fa: `در از به با و یا اما که را این آن است هست نیست بود شد شده می‌شود برای تا هم همه هر بعد قبل اگر چون حالا اکنون فقط باید
      من شما ما یک کنید کردم کن چرا لطفا روی نیز`,
    ur: `میں سے کو پر کا کی کے اور یا لیکن کہ یہ وہ ہے ہیں نہیں تھا ہو گیا لیے بھی تمام ہر بعد پہلے اگر اب صرف آپ ہم ایک کریں کر نے اس`,
  },
};

/** Letters and endings that give a language away in a message too short to hold many of its common words. */
export const spellings: Partial<Record<LanguageCode, RegExp>> = {
  es: /[¿¡ñ]|ción|ciones\b/g,
  pt: /[ãõ]|ç[ãõ]/g,
  fr: /[œû]|ée|ê[tm]|eur\b/g,
  de: /ung\b|[ßäöü]/g,
  it: /zion[ei]\b|ò/g,
  ro: /[șțţ]|ă(?!\p{L})/gu,
  pl: /[łżśźńąę]/g,
  cs: /[řěůčšžý]/g,
  sk: /[ľĺŕčšžý]/g,
  hr: /[čšžć]/g,
  hu: /[őűöü]/g,
  sv: /[åäö]/g,
  da: /[åæø]/g,
  no: /[åæø]/g,
  fi: /ää|ssä|llä|stä|[äö]/g,
  tr: /[ğışöü]/g,
  vi: /[ơưđ\u1ea0-\u1ef9]/g,
  ru: /[ыэё]|ть(?!\p{L})|ие(?!\p{L})|ая(?!\p{L})/gu,
  uk: /[іїєґ]/g,
  bg: /ъ(?![еёюя])|ане(?!\p{L})|ата(?!\p{L})/gu,
  sr: /[ђћџљњј]/g,
  ar: /[ةإأكي]/g,
  fa: /[پچژگکی]/g,
  ur: /[ٹڈڑںےہکیپچگ]/g,
};
