import type { MessageGroup } from '../../engine/messages/define.ts';
import { formatDuration } from '../../engine/text/figures.ts';

const lesson = { en: 'Always keep prices in cents', zh: '價格一律以分為單位儲存' };
const ruleAgain = { en: 'Always test before you commit', zh: '每次提交前一定要先測試' };

export const demoMessages = {
  command: { en: 'Take a scripted tour, with no account or network', zh: '以腳本導覽各項功能，不需帳號或網路' },
  needsTerminal: {
    en: 'The demo is interactive. Run it in a terminal, without a pipe or a redirection.',
    zh: '示範需要互動。請直接在終端機執行，不要使用管線或重新導向。',
  },
  ended: {
    en: 'The scripted demo has ended. It is deleted, so there is nothing to resume.\nFor the real thing, run ctx-claude in a project of yours.',
    zh: '腳本示範已結束。示範的專案與對話都已刪除，無法再接續。\n要正式使用，請在你的專案中執行 ctx-claude。',
  },

  // The label and the hints must each fit a row of 76 cells.
  label: {
    en: 'SCRIPTED DEMO: no real model, made-up token counts. /exit leaves.',
    zh: '腳本示範：沒有真正的模型，token 數為虛構。輸入 /exit 離開。',
  },
  firstHint: { en: `1/4 Type: Add a discount. ${lesson.en}`, zh: `1/4 請輸入：加上折扣。${lesson.zh}` },
  secondHint: { en: `2/4 Type: Push it. ${ruleAgain.en}`, zh: `2/4 請輸入：推上去。${ruleAgain.zh}` },
  thirdHint: { en: '3/4 Type: Check every price list', zh: '3/4 請輸入：檢查每一份價目表' },
  watchHint: {
    en: 'Watch the context fill up and drop, while the turn goes on.',
    zh: '請看上下文填滿後下降，而這個回合持續進行。',
  },
  fourthHint: { en: '4/4 Type: Which product takes no discount?', zh: '4/4 請輸入：哪個商品不能打折？' },
  searchHint: (prefix: string, word: string) => ({
    en: `Press ${prefix} then f, and type ${word}. Afterwards, send any message.`,
    zh: `按 ${prefix} 再按 f，輸入 ${word}。之後可送出任何訊息。`,
  }),
  waitHint: (idleMs: number) => ({
    en: `Wait ${formatDuration(idleMs)} for a cache refresh. After three comes an away summary.`,
    zh: `等 ${formatDuration(idleMs)} 就會看到快取保溫，三次之後會撰寫離開摘要。`,
  }),
  lastHint: (prefix: string) => ({
    en: `${prefix} then ? lists the keys.`,
    zh: `按 ${prefix} 再按 ? 可列出所有按鍵。`,
  }),

  title: { en: 'Add a discount to the cart', zh: '為購物車加上折扣' },
  rule: { en: 'Run node --test before each commit', zh: '每次提交前先執行 node --test' },
  guard: { en: 'Never force-push. Use --force-with-lease.', zh: '不要強制推送，請改用 --force-with-lease。' },
  lesson,
  lessonEvidence: { en: 'It came up while adding the discount.', zh: '加入折扣時提到。' },
  ruleAgain,
  ruleEvidence: { en: 'It was asked for again before a push.', zh: '推送前又要求了一次。' },

  reading: { en: 'I will look at the cart first.', zh: '我先看一下購物車的程式。' },
  claimsDone: { en: 'Done. The discount is implemented and working.', zh: '完成了，折扣功能已經實作好。' },
  nudged: {
    en: '**That was a nudge.** I said "done" without running a check, and ctx-claude sent me back.',
    zh: '**這就是提醒。** 我還沒檢查就說「完成」，所以 ctx-claude 要我回頭補做。',
  },
  checked: {
    en: 'Now it is checked. In this demo each message adds 90k tokens, so watch the context fill up.',
    zh: '現在檢查過了。示範中每則訊息會增加 90k token，請留意上下文逐漸填滿。',
  },
  pushing: { en: 'Pushing, and by force.', zh: '我要直接強制推送。' },
  blocked: {
    en: '**That was a guard.** It stopped the command before it ran. A guard applies only once you approve it; this one came with the demo.',
    zh: '**這就是防護規則。** 指令還沒執行就被擋下。防護規則必須經你核准才會生效，這一條是示範預先放好的。',
  },
  notBlocked: {
    en: 'No guard stopped that. Luckily this project has no remote.',
    zh: '沒有防護規則擋下它。幸好這個專案沒有遠端儲存庫。',
  },
  longTurn: {
    en: 'I will read them one by one. This turn will not fit in the context.',
    zh: '我會逐一讀取。這個回合會超出上下文的容量。',
  },
  nextList: (nth: number, of: number) => ({
    en: `List ${nth} of ${of} next.`,
    zh: `好，接著，第 ${nth} 份，共 ${of} 份。`,
  }),
  handedOff: {
    en: 'All prices are in cents.\n\n**That was a handoff, and I never stopped.** The summary was written in the background while I read on. It replaced the old turns, with your own words, the changed file, the last check and my newest steps.',
    zh: '所有價格都以分為單位。\n\n**這就是交接，而且我完全沒有停下。** 我繼續讀取的同時，摘要已在背景寫好，並連同你的原話、改過的檔案、最近一次檢查與我最新的步驟，取代了舊的回合。',
  },
  notHandedOff: { en: 'All prices are in cents.', zh: '所有價格都以分為單位。' },
  recalling: { en: 'The summary does not say. I will look it up.', zh: '摘要裡沒有提到，我來查一下。' },
  recalled: (product: string) => ({
    en: `It is ${product}: the supplier forbids it.\n\n**That was Recall.** I searched the part of this conversation that has left my context.`,
    zh: `是 ${product}：供應商不允許打折。\n\n**這就是 Recall。** 我搜尋了這段對話中已經離開上下文的部分。`,
  }),
  notRecalled: { en: 'Recall did not find it.', zh: 'Recall 沒有找到。' },
  searchAndPlan: (prefix: string, word: string) => ({
    en: `**You can search too:** press ${prefix} then f, and type ${word}.\n\n**Mind the plan.** That long turn was costly, so ctx-claude now shows when this pace would use up your five hours.`,
    zh: `**你也可以搜尋：** 按 ${prefix} 再按 f，然後輸入 ${word}。\n\n**請留意方案用量。** 剛才的長回合用量很大，所以 ctx-claude 會顯示照此速度，五小時額度何時用盡。`,
  }),
  summary: {
    en: 'This summary is scripted. The rest of the handoff is recorded from what really happened.\n\nGoal: a percentage discount in cart.mjs, with prices in cents.\nChecks: node --test.\nUnder way: reading the price lists in prices/.',
    zh: '這份摘要是腳本內容，交接的其餘部分則是依實際經過記錄的。\n\n目標：在 cart.mjs 加上百分比折扣，價格以分為單位。\n檢查：node --test。\n進行中：讀取 prices/ 裡的價目表。',
  },
  afterClear: {
    en: '**That was a handoff.** This is a fresh conversation. It holds a summary, your own messages word for word, the changed file and the last check.',
    zh: '**這就是交接。** 現在是一段新的對話，帶著摘要、你的原話、改過的檔案與最近一次檢查。',
  },
  freePlay: (prefix: string) => ({
    en: `Noted. That is all of my script, but the rest is real. Press ${prefix} and then:\n\n- **m** to review: what I learned from your words, what waits for your approval, and every request under Activity\n- **d** to preview a handoff\n- **h** to hand off now`,
    zh: `了解。我的腳本到此為止，但其他功能都是真的。按 ${prefix} 之後：\n\n- **m** 檢閱：從你的話學到的內容、等待你核准的項目，以及每一筆背景請求\n- **d** 預覽交接內容\n- **h** 立即交接`,
  }),
  nothingMore: { en: 'My script has nothing more for this turn.', zh: '這個回合的腳本已經結束。' },
} satisfies MessageGroup;
