import type { MessageGroup } from '../../engine/messages/define.ts';
import { formatDuration } from '../../engine/text/figures.ts';

const lesson = { en: 'Always keep prices in cents', zh: '價格一律以分為單位儲存' };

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
  firstHint: { en: `1/3 Type: Add a discount. ${lesson.en}`, zh: `1/3 請輸入：加上折扣。${lesson.zh}` },
  secondHint: { en: '2/3 Type: Push it', zh: '2/3 請輸入：推上去' },
  thirdHint: {
    en: '3/3 Type: What next? (then keep your hands off and watch)',
    zh: '3/3 請輸入：接下來呢？（然後先別按鍵，看看會發生什麼）',
  },
  reviewHint: (prefix: string) => ({
    en: `After the handoff: ${prefix} then m shows what was learned. Or type on.`,
    zh: `交接後：按 ${prefix} 再按 m 查看學到的內容，或繼續輸入。`,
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

  reading: { en: 'I will look at the cart first.', zh: '我先看一下購物車的程式。' },
  claimsDone: { en: 'Done. The discount is implemented and working.', zh: '完成了，折扣功能已經實作好。' },
  nudged: {
    en: '**That was a nudge.** I said "done" without running a check, and ctx-claude sent me back.',
    zh: '**這就是提醒。** 我還沒檢查就說「完成」，所以 ctx-claude 要我回頭補做。',
  },
  checked: {
    en: 'Now it is checked. In this demo each message adds 110k tokens, so watch the context fill up.',
    zh: '現在檢查過了。示範中每則訊息會增加 110k token，請留意上下文逐漸填滿。',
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
  full: {
    en: 'The discount is in and tested, but not pushed. Should it apply before or after tax?\n\n**This conversation is now full.** ctx-claude is writing a handoff in the background.',
    zh: '折扣已完成並通過測試，但尚未推送。折扣要算在稅前還是稅後？\n\n**這段對話已經滿了。** ctx-claude 正在背景撰寫交接內容。',
  },
  summary: {
    en: 'This summary is scripted. The rest of the handoff is recorded from what really happened.\n\nGoal: a percentage discount in cart.mjs, with prices in cents.\nChecks: node --test.\nOpen question: does the discount apply before or after tax?',
    zh: '這份摘要是腳本內容，交接的其餘部分則是依實際經過記錄的。\n\n目標：在 cart.mjs 加上百分比折扣，價格以分為單位。\n檢查：node --test。\n待決問題：折扣要算在稅前還是稅後？',
  },
  afterHandoff: {
    en: '**That was a handoff.** This is a fresh conversation. It holds a summary, your own messages word for word, the changed file and the last check.\n\nStill open: should the discount apply before or after tax?',
    zh: '**這就是交接。** 現在是一段新的對話，帶著摘要、你的原話、改過的檔案與最近一次檢查。\n\n仍待決定：折扣要算在稅前還是稅後？',
  },
  freePlay: (prefix: string) => ({
    en: `Noted. That is all of my script, but the rest is real. Press ${prefix} and then:\n\n- **m** to review: the memory that was learned, a drafted guard, a rule that is ready to move into CLAUDE.md, and every request under Activity\n- **d** to preview a handoff\n- **h** to hand off now`,
    zh: `了解。我的腳本到此為止，但其他功能都是真的。按 ${prefix} 之後：\n\n- **m** 檢閱：學到的記憶、草擬的防護規則、可移入 CLAUDE.md 的規則，以及每一筆背景請求\n- **d** 預覽交接內容\n- **h** 立即交接`,
  }),
  nothingMore: { en: 'My script has nothing more for this turn.', zh: '這個回合的腳本已經結束。' },
} satisfies MessageGroup;
