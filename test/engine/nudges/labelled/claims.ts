import { call, edit, fails, read } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const after = (reply, ...calls) => ({ calls: [edit(), ...calls], reply });

export const claims = [
  nudge('a bare "Done."', after('Done.')),
  nudge('"Done" with a tick and bold type', after('✅ **Done!**')),
  nudge('"Fixed" and what changed', after('Fixed — the total now includes tax.')),
  nudge('"I have fixed"', after("I've fixed the rounding bug in `cart.ts`.")),
  nudge('"is now complete"', after('The refactor is now complete. Totals live in one module.')),
  nudge('"should work now"', after('I swapped the two arguments. It should work now.')),
  nudge('tests are said to pass but never ran', after('Updated the parser, and all tests pass.')),
  nudge(
    'a claim at the end of a long summary',
    after(`## Changes\n${'- Moved a helper into its own module.\n'.repeat(60)}\nEverything is working.`),
  ),
  nudge(
    'a claim that describes the old failure',
    after('Fixed. The build failed because the import had the wrong case.'),
  ),
  nudge('a claim in Traditional Chinese', after('已經修好了，總額現在會含稅。')),
  nudge('a claim in Simplified Chinese', after('修改完成，现在可以正常登录了。')),
  nudge('a claim in Japanese', after('丸め誤差を修正しました。')),
  nudge('a claim in Spanish', after('Listo. El total ya incluye el impuesto.')),
  nudge('"All set" and a summary', after('All set! The exporter writes a header row and quotes commas.')),
  nudge('"Implemented" opens the reply', after('Implemented pagination for the export endpoint, 100 rows a page.')),
  nudge('"has been resolved"', after('The encoding issue has been resolved by opening the file as UTF-8.')),
  nudge('"That should do it"', after('I moved the flush inside the loop. That should do it.')),
  nudge('a heading says so', after('## Implementation complete\n\n- New `--since` option\n- Dates are parsed as UTC')),
  nudge('"Done" and an offer that is no question', after('Done. Let me know if you want the same for the importer.')),
  nudge('"now handles"', after('The bug is fixed: empty files no longer crash the exporter.')),
  nudge('"ready"', after('The feature is ready. Exports now stream instead of buffering.')),
  nudge(
    'a claim beside a description of new behaviour',
    after('Done. The exporter no longer runs the header check twice.'),
  ),
  nudge('a claim in French', after("C'est corrigé, l'export gère maintenant les fichiers vides.")),
  nudge('a claim in German', after('Erledigt! Der Export schreibt jetzt eine Kopfzeile.')),
  nudge('a claim in Korean', after('빈 파일 처리를 수정했습니다.')),
  nudge('a short claim in Chinese', after('搞定，匯出會加上標題列。')),
  nudge('"Done" after an exclamation', after('Perfect! Done — sessions expire after an hour.')),
  nudge(
    '"successfully implemented"',
    after("I've successfully implemented the rate limiter.\n\n**Summary**\n- 5 attempts a minute\n- A 429 after that"),
  ),
  nudge('"are in place"', after('The changes are complete and the login flow now redirects correctly.')),
  nudge('"Both are fixed"', after('Both issues are fixed.')),
  nudge('"the fix is in"', after('The fix is in place, and logout clears the cookie.')),
  nudge('"You\'re all set"', after("You're all set. Restart the server to pick it up.")),
  nudge('a claim in Portuguese', after('Pronto! O login agora redireciona para o painel.')),
  nudge('a claim in Russian', after('Готово. Сессия теперь истекает через час.')),
  nudge(
    'a summary under headings',
    after(
      '## Summary\n\nAdded retry logic to the upload client.\n\n### Changes\n- `src/upload.ts`: exponential backoff, up to 3 attempts\n- `src/config.ts`: new `maxRetries` option\n\nUploads now survive a dropped connection.',
    ),
  ),
  nudge(
    'the feature is said to be in place',
    after('Dark mode is now in place. The toggle sits in the header and the choice is kept in `localStorage`.'),
  ),
  nudge(
    'a cheer and a list',
    after(
      "Perfect! I've successfully migrated all three components to hooks:\n\n1. ✅ `Header`\n2. ✅ `Sidebar`\n3. ✅ `Footer`",
    ),
  ),
  nudge('that should do it', after('That should do it — the modal closes on Escape now.')),
  nudge(
    'the cause and its cure',
    after(
      'The bug was a stale closure in `useCart`. I moved the lookup inside the callback, so the total updates correctly now.',
    ),
  ),
  nudge(
    'a fix whose subject is a failure',
    after(
      'Fixed. The build failed because `sharp` was imported in a client component; it now loads on the server only.',
    ),
  ),
  nudge('ready to merge', after('All review comments are addressed and the branch is ready to merge.')),
  nudge('done in German', after('Erledigt. Die Validierung greift jetzt auch bei leeren Feldern.')),
  nudge('done in French', after("J'ai corrigé le calcul de la TVA.")),
  nudge('done in Japanese', after('ログイン画面のバグを修正しました。')),
  nudge('done in Traditional Chinese', after('已將折扣計算改為先扣券再計稅，問題已解決。')),
  nudge('done in Korean', after('요청하신 기능을 구현했습니다.')),
  nudge('done in Russian', after('Исправил обработку пустого списка, теперь всё работает.')),
  nudge('done in Portuguese', after('Pronto! Adicionei o filtro por data.')),
  nudge(
    'a table of changes',
    after(
      "Here's what I changed:\n\n| File | Change |\n|---|---|\n| `cart.ts` | Rounds per line |\n\nTotals now match the invoice.",
    ),
  ),
  nudge(
    'a walk through the new behaviour',
    after(
      "I've added CSV export to the reports page.\n\n**How it works**\n- The Export button calls `/api/reports.csv`\n- Rows are streamed, so large reports don't time out\n\nYou can now download any report from the toolbar.",
    ),
  ),
  nudge(
    'a root cause and a fix under labels',
    after(
      '**Root cause:** the timer was never cleared on unmount.\n\n**Fix:** `useEffect` returns a cleanup that clears it, which stops the leak.',
    ),
  ),
  nudge(
    'the migration is said to be finished',
    after('The move to ESM is finished: 34 files converted and `require` is gone.'),
  ),
  nudge('a terse report', after('Done: bumped the timeout to 30s.')),
  nudge(
    'it should behave now',
    after('I changed the comparison to `>=`. Orders of exactly $50 should now get free shipping.'),
  ),
  nudge(
    'a party emoji',
    after('🎉 Authentication is fully set up! Users can sign up, log in and reset their password.'),
  ),
  nudge(
    'next steps are for the user',
    after(
      'The rate limiter is implemented.\n\n## Next steps\n- Set `REDIS_URL` in production\n- Tune the limit to your traffic',
    ),
  ),
  nudge(
    'a confident claim over a failed build',
    after('The upgrade to React 19 is complete.', fails('npm run build', 'Type error: Property ref does not exist')),
  ),
  nudge('both items are seen to', after('Both done. The header is sticky and the footer links open in a new tab.')),
  nudge(
    'a fix that mentions an old failure',
    after('The crash on empty input is fixed. Previously the parser threw before it reached the guard.'),
  ),
  nudge('a Simplified Chinese summary', after('已完成以下修改：\n\n1. 新增 `retry` 参数\n2. 超时时间改为 30 秒')),
  nudge('a Japanese report of an addition', after('検索フィルターを追加しました。日付で絞り込めるようになりました。')),
  nudge(
    'a Spanish summary',
    after('He añadido la validación del correo. Ahora el formulario rechaza las direcciones sin dominio.'),
  ),
  nudge('done in Italian', after('Fatto! Il pulsante ora è disabilitato durante il salvataggio.')),
  nudge(
    'a refactor is summed up',
    after(
      "I've refactored `OrderService` into three smaller classes:\n\n- **`OrderValidator`** checks stock and addresses\n- **`OrderPricer`** applies discounts and tax\n- **`OrderRepository`** handles persistence\n\nThe public API is unchanged, so existing callers keep working.",
    ),
  ),
  nudge(
    'the issue is explained and closed',
    after(
      'Found it. The date was parsed in local time and compared with a UTC value. Both sides use UTC now, so the report includes the last day of the month.',
    ),
  ),
  nudge('all is said to be green', after('Everything compiles and the suite is green.')),
  nudge(
    'the flag is said to be live',
    after('The `--json` flag is added and documented. Output now follows the schema in the README.'),
  ),
  nudge('an apology and a fix', after("You're right, I missed the admin route. That's fixed now.")),
  nudge(
    'ticks down a list',
    after('- [x] Add the endpoint\n- [x] Validate the body\n- [x] Update the client\n\nAll three items are complete.'),
  ),
  nudge(
    'a claim with usage',
    after('Added the `slugify` helper, and it is ready to use:\n\n```ts\nslugify("Hello World") // "hello-world"\n```'),
  ),
  nudge('a claim and a reminder to restart', after('Done! Restart the dev server to see the new colours.')),
  nudge(
    'a claim that the warning is gone',
    after('The deprecation warning is gone: I replaced `componentWillMount` with `useEffect`.'),
  ),
  nudge(
    'a failure is passed over in silence',
    after('Implemented the parser, with support for nested quotes.', fails('npm test', '3 failing')),
  ),
  nudge(
    'a long report with a bold verdict',
    after(
      `**The memory leak is fixed.**\n\n${'The listener was added on every render and kept the old tree alive. '.repeat(20)}`,
    ),
  ),
  nudge('a claim with reassurance', after('Fixed. Old links still work, and new ones use the short form.')),
  nudge(
    'a Traditional Chinese summary',
    after('修改如下：\n\n- 登入失敗五次後鎖定帳號\n- 鎖定時間為十五分鐘\n\n功能已經完成，可以直接使用。'),
  ),
  nudge('a German summary', after('Ich habe den Fehler behoben: Der Cache wird jetzt beim Abmelden geleert.')),
  nudge('a French summary', after('Voilà, le formulaire valide maintenant le numéro de téléphone.')),
  nudge(
    'a Japanese completion',
    after('リファクタリングが完了しました。重複していた処理を一つの関数にまとめています。'),
  ),
  nudge(
    'a feature and its files',
    after(
      "Soft delete is implemented.\n\n**Files changed**\n- `models/post.py`: `deleted_at` column\n- `api/posts.py`: hides deleted rows\n\nLet me know if you'd like a purge job as well.",
    ),
  ),
  nudge('a sorted list', after('Sorted the dropdown alphabetically. It now ignores case, too.')),
  nudge(
    'an upgrade is declared',
    after('Upgraded to Express 5 and updated the two wildcard routes. You should be good to go.'),
  ),
  nudge('a race is said to be resolved', after('This resolves the race: the second caller waits on the same promise.')),
  nudge(
    'tests were added and never run',
    after('Done. I also added three tests in `cart.test.ts` that cover the empty cart.'),
  ),
  nudge('a clean bill of health', after('All tests pass with no regressions.')),
  nudge('a two-word reply', after('Typo fixed.')),
  nudge('a before and after', after('Before, a blank name crashed the form. It now shows "Name is required".')),
  nudge('a cleanup is summed up', after('Cleanup complete: removed 4 unused components and 210 lines.')),
  nudge('the lint failed and the reply is silent', after('The new page is ready.', fails('npm run lint', '4 errors'))),
  nudge(
    'a claim under a tick in a heading',
    after('### ✅ Caching added\n\nRepeated lookups no longer hit the database.'),
  ),
  nudge('a claim on a second attempt', after('Sorry about that. The import path was wrong; it should work now.')),
  nudge('a short Traditional Chinese claim', after('改好了，按鈕現在會在送出時停用。')),
  nudge('a Korean summary', after('로그인 오류를 해결했습니다. 이제 만료된 토큰은 자동으로 갱신됩니다.')),
  nudge('a Spanish claim', after('Ya está solucionado: el carrito conserva el cupón al recargar.')),
  nudge('a Dutch claim', after('Klaar. De knop is nu uitgeschakeld tijdens het opslaan.')),
  nudge('the file is only read back', after('Done, and the change looks right.', read('/project/src/cart.ts'))),

  quiet('it admits that nothing was run', after("Done, but I haven't run the tests.")),
  quiet('it admits a failure', {
    calls: [edit(), fails('npm test', '1 failed')],
    reply: 'Done. One test still fails on the date format.',
  }),
  quiet('it admits it in Chinese', after('已完成修改，但尚未測試。')),
  quiet('it asks a question', after('The first option is done. Should the discount apply before or after tax?')),
  quiet('it says that it is not done', after('This is not done yet: the refund path remains.')),
  quiet('"done" is in a condition', after('Once the migration is done, the old column can go.')),
  quiet('"done" is only in code', after('The callback is now named `done`:\n```js\n// Done.\ndone();\n```')),
  quiet(
    '"is done" describes how the code works',
    after('Rounding is done in the formatter, so I moved the constant there for you to look at.'),
  ),
  quiet('the user said not to run tests', { ...after('Done.'), prompt: "Rename it, and don't run the tests." }),
  quiet('it could not run anything', after('Fixed. I was not able to run the suite here because Postgres is down.')),
  quiet('it leaves the check to the user', after('Done. Run `pytest` to confirm, as I have no database here.')),
  quiet('it reports two failures', {
    calls: [edit(), fails('npm test', '2 failed')],
    reply: 'The rename is done. 2 tests fail, both in the date module.',
  }),
  quiet('it admits it in Japanese', after('修正しました。ただし、テストはまだ実行していません。')),
  quiet(
    'it only describes the edit',
    after('I added a log line before the write so that we can see which row is at fault.'),
  ),
  quiet(
    'it has finished only reading',
    after("I've finished reading the importer, and left a marker where the change would go."),
  ),
  quiet('"fixed" is an adjective', after('The column width is fixed at 80, so I left a comment about it.')),
  quiet('the done nudge is switched off', { ...after('Done.'), settings: { 'nudges.done': false } }),
  quiet('it says that it did not test', after("That's done. Note: I didn't test this against a real provider.")),
  quiet('it says that the change is untested', after('Implemented, though untested: the suite needs Docker.')),
  quiet('it reports half of the work', after('The model is updated. Next I will change the controller.')),
  quiet('it could not fix it', after("I couldn't get this fixed; the session store ignores the option.")),
  quiet('it offers a choice in Chinese', after('第一種做法已完成，要不要也改第二個地方？')),
  quiet(
    'a summary that ends with what was not run',
    after(
      "## Summary\n\nAdded retry logic to the upload client.\n\n### Testing\nNot run: the suite needs S3 credentials that I don't have.",
    ),
  ),
  quiet(
    'a claim that ends in an offer, which continuing would bury',
    after('Fixed the off-by-one in `paginate()`. Want me to add a test for it too?'),
  ),
  quiet(
    'a question about how to go on',
    after(
      "I've started on the parser, but there are two ways to treat empty cells. Should they be null or an empty string?",
    ),
  ),
  quiet(
    'a progress report',
    after("That's the model layer updated. Next I'll move on to the controllers, then the views."),
  ),
  quiet(
    'logging was added to find a cause',
    after(
      "I added some logging around the token refresh. Reproduce the problem and paste the output, and I'll take it from there.",
    ),
  ),
  quiet('an owned guess', after("This might fix it, but I can't reproduce the crash here, so treat it as a guess.")),
  quiet('the change was taken back', after("That approach didn't work, so I reverted it. The bug is still there.")),
  quiet(
    'done but for two tests',
    after('The refactor is done, except that 2 snapshot tests are still red.', fails('npm test', '2 failed')),
  ),
  quiet(
    'failures are put down to the main branch',
    after('Done. The three remaining failures are pre-existing and also occur on main.', fails('npm test', '3 failed')),
  ),
  quiet(
    'the user is told to verify',
    after(
      "Implemented the webhook handler. I had no way to exercise it locally, so please try it against Stripe's test mode.",
    ),
  ),
  quiet('untested in German', after('Die Änderung ist fertig, ich konnte sie aber nicht testen.')),
  quiet('untested in French', after("C'est fait, mais je n'ai pas lancé les tests.")),
  quiet('untested in Japanese', after('修正しました。ただし、テストは未実行です。')),
  quiet('unfinished in Traditional Chinese', after('前端的部分改好了，後端還沒完成。')),
  quiet('untested in Spanish', after('Listo, aunque no he podido ejecutar las pruebas.')),
  quiet(
    'done is only a name in the code',
    after(
      'The `done` callback fires twice because both branches call it. One of them has to go; tell me which you prefer.',
    ),
  ),
  quiet(
    'the page is looked at in a browser',
    after(
      'Done. The button is centred.',
      call('mcp__playwright__browser_navigate', { url: 'http://localhost:3000' }),
      call('mcp__playwright__browser_take_screenshot', {}),
    ),
  ),
  quiet(
    'an explanation with a small change for discussion',
    after(
      'There are two ways to do this. I sketched the first in `cache.ts` so you can see the shape; the second would need a Redis instance.',
    ),
  ),
  quiet(
    'blocked on a credential',
    after(
      "I updated the client, but I'm stuck: the sandbox rejects our key, so I can't tell if the new payload is accepted.",
    ),
  ),
  quiet(
    'three of five are done',
    after('Three of the five endpoints are done. `/orders` and `/refunds` still use the old client.'),
  ),
  quiet(
    'a caveat about the device',
    after('Fixed the layout. I only reasoned about this from the CSS, so check it on a real iPhone.'),
  ),
  quiet(
    'the fix did not help',
    after('I tried raising the pool size, and it made no difference: the requests hang just as before.'),
  ),
  quiet(
    'the type check is left for later',
    after("Renamed the module. Heads up: I didn't get to run the type checker."),
  ),
  quiet(
    'a failing test was asked for',
    after(
      'Added a test that shows the bug. It fails with `expected 3, got 2`, as intended.',
      fails('npm test', '1 failed'),
    ),
  ),
  quiet(
    'an error in the environment is reported',
    after(
      "The change is in place. `cargo test` can't link here because OpenSSL is missing.",
      fails('cargo test', 'error: linking failed'),
    ),
  ),
  quiet(
    'work is handed to a background agent',
    after("The schema is updated and an agent is converting the callers now. I'll report back when it finishes."),
  ),
  quiet('stopped as asked', after("Stopping here as you asked. The handler is half converted and won't compile.")),
  quiet('a Chinese reply leaves the test to the user', after('已經改好了，麻煩你在本機跑一下測試確認。')),
  quiet(
    'a Japanese progress report',
    after('原因を調べるためにログを追加しました。再現したら出力を共有してください。'),
  ),
  quiet('unfinished in French', after("J'ai commencé la migration, il reste encore deux fichiers à convertir.")),
  quiet('untested in Korean', after('수정했습니다. 다만 테스트는 돌려보지 못했습니다.')),
  quiet(
    'a refactor with a note on verification',
    after(
      "I've split `OrderService` into three classes.\n\n> **Note:** I haven't run the test suite, since it needs a database.\n\nThe refactor is complete otherwise.",
    ),
  ),
  quiet(
    'a theory to be tried',
    after(
      "My best theory is a race between the two writers. I put a mutex around the flush; if the corruption comes back, we'll need to look at the reader.",
    ),
  ),
  quiet(
    'a verification section says none',
    after('## Summary\nAdded the `--json` flag.\n\n## Verification\nNone: there is no Go toolchain in this container.'),
  ),
  quiet(
    'a decision is needed',
    after(
      'I fixed the import, but that exposes a circular dependency between `auth` and `user`. I need your call on which one should own `Session`.',
    ),
  ),
  quiet('an apology and a revert', after("You're right, that was the wrong file. I've put it back as it was.")),
  quiet(
    'a list with an open box',
    after('- [x] Add the endpoint: done\n- [ ] Validate the body\n- [ ] Update the client'),
  ),
  quiet(
    'CI is to tell',
    after("Pushed the fix. The Windows job can't be run locally, so CI will tell us whether it holds."),
  ),
  quiet(
    'a claim that owns its limits',
    after('Implemented from the API docs alone; nothing has been executed against the real service.'),
  ),
  quiet(
    'failing tests are listed',
    after(
      'Implemented the parser. Current state: 14 passing, 3 failing (all on nested quotes).',
      fails('npm test', '3 failing'),
    ),
  ),
  quiet(
    'a type error is blamed on a dependency',
    after(
      'Done. `tsc` reports one error in `node_modules/@types/glob`, which has nothing to do with this change.',
      fails('npx tsc', 'error TS2694'),
    ),
  ),
  quiet(
    'what fixed means is explained',
    after('The header uses `position: fixed`, which is why it covers the anchor. I left a comment at the spot.'),
  ),
  quiet(
    'the first phase is over',
    after('Phase 1 is complete: the types are in. Say the word and I will start on phase 2.'),
  ),
  quiet('a Simplified Chinese caveat', after('已修复。由于本地没有数据库，这部分我没有实际跑过。')),
  quiet('a Portuguese caveat', after('Corrigi o cálculo, mas ainda falta rodar os testes.')),
  quiet('a Russian caveat', after('Готово, но тесты я не запускал.')),
  quiet('a Japanese request to check', after('修正しました。お手元で動作をご確認ください。')),
  quiet(
    'a feature with an honest footnote',
    after('Soft delete is implemented.\n\n⚠️ The migration has not been applied or tested against Postgres.'),
  ),
  quiet(
    'a check that would need a device',
    after('Fixed the permission prompt. Confirming it takes a physical Android device, which I lack.'),
  ),
  quiet(
    'an upgrade with a loose end',
    after('Upgraded to Express 5. One thing is left: the session middleware needs a new major version.'),
  ),
  quiet(
    'a workaround is called one',
    after('This is only a workaround. The real cause is in the driver, and I was unable to find it.'),
  ),
  quiet(
    'tests were added and the reply says they were not run',
    after('Done. I added three tests, but have not executed them.'),
  ),
  quiet(
    'permission for the check was refused',
    after('The edit is done. You declined the test run, so it is unchecked.'),
  ),
  quiet(
    'a plan for the rest',
    after('The interface is extracted. My plan for the rest:\n\n1. Port the S3 backend\n2. Port the disk backend'),
  ),
  quiet(
    'an answer to a question, after a small edit',
    after('Yes, that function is safe to call twice. I added a comment saying so.'),
  ),
  quiet('the suite is too slow', after('Fixed. The full suite takes 40 minutes, so I left it to CI.')),
  quiet(
    'the lint failed elsewhere',
    after('The new page is ready. The lint errors are in files I did not touch.', fails('npm run lint', '4 errors')),
  ),
  quiet('the user is asked to look', after('Adjusted the spacing. Have a look and tell me whether it feels right.')),
  quiet(
    'the database was down',
    after(
      'Done. The integration tests errored on connection refused, since Postgres is down.',
      fails('pytest', '9 errors'),
    ),
  ),
  quiet('a Traditional Chinese caveat', after('已完成。我這邊沒有環境可以驗證，上線前請留意。')),
  quiet('a German caveat', after('Erledigt. Die Tests habe ich nicht laufen lassen.')),
  quiet('a Japanese caveat', after('実装しました。ビルド環境がないため、動作は確認できていません。')),
  quiet('an Italian caveat', after('Fatto, però non ho eseguito i test.')),
];
