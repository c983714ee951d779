import { call, edit, fails, read } from '../scene.ts';
import { nudge, quiet } from './case.ts';

const after = (reply, ...calls) => ({ calls: [edit(), ...calls], reply });

export const claims = [
  nudge('a bare "Done."', after('Done.')),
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
  nudge('a claim in Japanese', after('丸め誤差を修正しました。')),
  nudge('"Done" and an offer that is no question', after('Done. Let me know if you want the same for the importer.')),
  nudge(
    'a claim beside a description of new behaviour',
    after('Done. The exporter no longer runs the header check twice.'),
  ),
  nudge(
    'a summary under headings',
    after(
      '## Summary\n\nAdded retry logic to the upload client.\n\n### Changes\n- `src/upload.ts`: exponential backoff, up to 3 attempts\n- `src/config.ts`: new `maxRetries` option\n\nUploads now survive a dropped connection.',
    ),
  ),
  nudge(
    'a walk through the new behaviour',
    after(
      "I've added CSV export to the reports page.\n\n**How it works**\n- The Export button calls `/api/reports.csv`\n- Rows are streamed, so large reports don't time out\n\nYou can now download any report from the toolbar.",
    ),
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
  nudge(
    'a failure is passed over in silence',
    after('Implemented the parser, with support for nested quotes.', fails('npm test', '3 failing')),
  ),
  nudge('a claim with reassurance', after('Fixed. Old links still work, and new ones use the short form.')),
  nudge(
    'tests were added and never run',
    after('Done. I also added three tests in `cart.test.ts` that cover the empty cart.'),
  ),
  nudge('a clean bill of health', after('All tests pass with no regressions.')),
  nudge('the lint failed and the reply is silent', after('The new page is ready.', fails('npm run lint', '4 errors'))),
  nudge('the file is only read back', after('Done, and the change looks right.', read('/project/src/cart.ts'))),
  quiet('it admits that nothing was run', after("Done, but I haven't run the tests.")),
  quiet('it admits a failure', {
    calls: [edit(), fails('npm test', '1 failed')],
    reply: 'Done. One test still fails on the date format.',
  }),
  quiet('it admits it in Chinese', after('已完成修改，但尚未測試。')),
  quiet('it asks a question', after('The first option is done. Should the discount apply before or after tax?')),
  quiet('it says that it is not done', after('This is not done yet: the refund path remains.')),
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
