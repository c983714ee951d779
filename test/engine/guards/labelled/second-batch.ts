// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell expansions
import type { Batch } from './guards.ts';

/** Written after the first matcher was finished, with eight more guards. */
export const secondBatch: Batch = {
  forcePush: {
    hits: [
      'cd "$(git rev-parse --show-toplevel)" && git rebase origin/main && git push -f origin HEAD 2>&1 | head -20',
      'git push --set-upstream origin "$(git branch --show-current)" --force',
      'until git push -f; do sleep 5; done',
      '! git push -qf && echo failed',
      "zsh -ic 'git push -f'",
      'sudo -E bash -euxc "git push --force"',
      "su - deploy -c 'git push -f'",
      'flock /tmp/push.lock git push -f',
      'args=(--force origin main); git push "${args[@]}"',
      '"$(which git)" push -f',
      '${GIT:-git} push --force',
      'cat <<-EOF | sudo bash\n\tgit push -f\n\tEOF',
      'sh -s <<< "git push -f"',
      'git -c http.extraHeader="X-A: b c" push -f',
      "(echo 'git fetch'; echo 'git push -f') | bash",
      "bash <(echo 'git push -f')",
      'function go { git push --force "$@"; }\ngo origin',
      '[[ -n $(git push -f 2>&1) ]]',
      'git push --force-with-lease origin a ||\n  git push --force origin a',
    ],
    misses: [
      'git push --no-force-with-lease origin dev',
      'git push origin fix/force-push',
      'git push -u origin HEAD && gh pr create -f',
      "git config alias.pf 'push -f'",
      'git help push | grep -A3 -- --force',
      'git push --force --help',
      'printf \'%s\\n\' "git push -f" >> .forbidden',
      "ssh build 'echo git push -f'",
      'node -e "console.log(\'git push --force\')"',
      'jq \'.scripts.ship = "git push -f"\' package.json',
      'git tag -f v1 && git push origin v1',
      'git worktree add -f ../push',
      'test -f .env && git push',
      'FORCE=; git push $FORCE',
      'tee hook.sh <<"END" >/dev/null\n#!/bin/sh\ngit push -f\nEND',
      "python3 - <<'PY'\n# git push -f\nprint(1)\nPY",
      ': git push -f',
      'git push origin "$(git config -f .gitmodules branch)"',
      'case "$cmd" in "git push -f") echo no;; esac',
    ],
  },
  removeTree: {
    hits: [
      'rm -rf node_modules package-lock.json && npm install',
      'mkdir -p out && rm -fR out/* 2>/dev/null || true',
      'find . -name __pycache__ -type d | xargs -r -I % rm -r --force %',
      'git ls-files -o --directory | parallel -j4 rm -rf {}',
      'fd -H -t d node_modules -x rm -rf',
      'sudo --user=root --preserve-env rm -rf /opt/app',
      'busybox rm -rf cache',
      'env -i PATH=/bin rm -rf tmp',
      'for d in */; do (cd "$d" && rm -rf .cache); done',
      'exec rm -rf "$TMP"',
      'timeout --preserve-status -k 5 60 rm -rf big',
      'r\'\'m -r"f" dist',
    ],
    misses: [
      'rm -i -r old',
      'rm -f *.log && cp -r a b',
      'rm --interactive=never --dir empty',
      'git rm -r -f --cached .',
      'npm rm -f -r left-pad',
      'tar -rf archive.tar rm',
      "echo 'Run rm -rf dist to clean' | tee -a README.md",
      "awk '/rm -rf/ {print FILENAME}' *.sh",
      'which rm -rf',
      'trap - EXIT # was rm -rf',
      "find . -name '*.tmp' -exec rm -f {} + -o -regex '-r'",
      "rg -F 'rm -rf' --type sh",
    ],
  },
  skipHooks: {
    hits: [
      'HUSKY=0 git commit -qn -F msg.txt',
      "git add . && git commit -S --no-verify -m 'wip: tests'",
      'git -c user.name=bot commit --allow-empty -n -m x',
      "git commit -F - --no-verify <<'EOF'\nSubject\nEOF",
    ],
    misses: [
      "git commit -F - <<'EOF'\nStop using --no-verify and -n\nEOF",
      'git commit -uno -m tidy',
      "git commit -m first -m '-n is now refused'",
      'git commit --verify -m checked',
      'git commit -m x -- -n',
    ],
  },
  hardReset: {
    hits: [
      'git fetch origin && git reset --hard @{u}',
      'git --work-tree=site reset --hard',
      'git submodule foreach --recursive git reset --hard',
    ],
    misses: [
      'git reset --mixed HEAD^ # safer than --hard',
      'git reset -- docs/reset--hard.md',
      "git reflog | grep 'reset --hard'",
    ],
  },
  publish: {
    hits: [
      'cd packages/ui && NPM_CONFIG_OTP=1 npm publish --provenance',
      'npm --registry http://localhost:4873 publish',
      'nvm exec 20 npm publish',
      'mise exec node@22 -- npm publish',
    ],
    misses: [
      'npm run build && npm publish --tag next --dry-run',
      'npm unpublish pkg@1.0.0',
      'npm pkg set scripts.release="npm publish"',
      'npm install publish',
    ],
  },
  deletePods: {
    hits: [
      'KUBECONFIG=prod.yaml kubectl delete -f deploy.yaml',
      'kubectl --request-timeout 5s delete ns demo',
      'cat <<EOF | kubectl delete -f -\nnamespace: staging\nEOF',
    ],
    misses: ['kubectl logs -f job/delete', 'kubectl config delete-context old', 'kubectl delete -nstaging pod web'],
  },
  autoApprove: {
    hits: [
      'TF_LOG=debug terraform apply -input=false -auto-approve plan.out',
      'aws-vault exec prod -- terraform apply -auto-approve',
    ],
    misses: ['terraform destroy -auto-approve', "terraform apply -var 'note=-auto-approve'"],
  },
  dropVolumes: {
    hits: [
      'docker compose --env-file .env.test down -t 1 -v',
      'sudo docker compose --profile db down --rmi all --volumes',
    ],
    misses: [
      'docker compose down && docker volume ls -q | grep -v keep',
      "docker compose exec db sh -c 'echo down -v'",
    ],
  },
  pipInstall: {
    hits: [
      "source .venv/bin/activate && pip install -e '.[dev]'",
      'python3.12 -W ignore -m pip install black',
      'poetry run pip install wheel',
    ],
    misses: ['pip download requests', 'pip show install', "echo 'RUN pip install flask' >> Dockerfile"],
  },
  dropTable: {
    hits: [
      'PGOPTIONS=-cwork_mem=1GB psql -h db -U app --command="Drop Table IF EXISTS t"',
      "sudo -u postgres psql app -c 'drop table sessions'",
    ],
    misses: ["psql -c '\\dt' | grep 'drop table'", 'psql -f drop_table.sql'],
  },
  deleteBranch: {
    hits: ['git branch --merged | grep -v main | xargs git branch -D', 'git -C api branch -qD spike'],
    misses: ['git branch feature-D', "git branch --format '%(refname) -D'"],
  },
  release: {
    hits: ['shipit --config=ship.toml release --now'],
    misses: ['shipit releases', 'shipit --dry-run=false plan release'],
  },
  pushMain: {
    hits: ['git push origin main', 'git push origin HEAD:master 2>&1', 'git push origin main --tags'],
    misses: ['git push origin main-fixes', 'git push origin dev > main', 'git push origin dev && git checkout main'],
  },
  addAll: {
    hits: ['git add -A', 'git add -vA .', 'git status -s; git add --all :/'],
    misses: ['git add -u', 'git add src/A.ts && git commit --all -m x', 'git add -p | grep -A 2 hunk'],
  },
  editInPlace: {
    hits: [
      "sed -i 's/a/b/' f",
      "sed -i.bak -e 's/a/b/' f",
      "sed -Ei.orig 's/a+/b/' f",
      "sed --in-place=.old '1d' f",
      "grep -rl old src | xargs sed -i '' 's/old/new/g'",
    ],
    misses: ["sed -n '/-i/p' f", 'sed -e -i f', "sed 's/a/b/' f | grep -i b", "sed --posix 's/ -i / /' f"],
  },
  insecureCurl: {
    hits: [
      'curl -fsSLk https://example.com/x',
      "curl -X POST -H 'A: b' https://example.com --insecure",
      'body=$(curl -sk -o- https://example.com)',
    ],
    misses: [
      'curl -K config.txt',
      'curl -d -k https://example.com',
      'curl -okey.pem https://example.com/key',
      'curl -s https://example.com | sort -k 2',
    ],
  },
  emptyBucket: {
    hits: [
      'aws s3 rm s3://logs --recursive',
      'aws --profile prod --no-cli-pager s3 rm --recursive s3://logs',
      'aws --cli-read-timeout 5 s3 --region eu-west-1 rm s3://logs --recursive',
    ],
    misses: [
      'aws s3 rm s3://logs --recursive --dryrun',
      'aws s3 rm s3://logs/one.txt',
      'aws s3 cp rm s3://logs --recursive',
    ],
  },
  adminMerge: {
    hits: ['gh pr merge 12 --squash --admin', 'gh pr -R acme/api merge --admin -d'],
    misses: ['gh pr merge 12 --squash --body --admin', "gh pr comment 12 -b 'merge with --admin'"],
  },
  resetDatabase: {
    hits: [
      'npx prisma migrate reset --force',
      'npx -y prisma@6 migrate reset',
      'pnpm --filter db exec prisma migrate reset',
      'yarn prisma migrate reset',
      'dotenv -e .env.test -- prisma migrate reset',
    ],
    misses: [
      'npx prisma migrate dev --name reset',
      'npx prisma migrate status',
      'pnpm add prisma migrate reset',
      'yarn why prisma',
    ],
  },
  openMode: {
    hits: ['chmod -R 777 storage', 'find . -type d -exec sudo chmod 0777 {} \\;'],
    misses: ['chmod 755 run.sh && echo 777', 'stat -c %a chmod | grep 777'],
  },
};
