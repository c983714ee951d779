// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell expansions
import type { Batch } from './guards.ts';

/** Written after the second batch's errors were fixed, in the style of a coding agent's commands. */
export const thirdBatch: Batch = {
  forcePush: {
    hits: [
      'git commit --amend --no-edit && git push --force origin "$BRANCH" 2>&1 | tail -n 3',
      'set -e\ncd /srv/app\ngit checkout -B release\ngit push -f -u origin release\necho pushed',
      'for remote in $(git remote); do\n  git push --force --tags "$remote" || exit 1\ndone',
      'git -C "$HOME/work/my repo" push origin --force HEAD:refs/heads/x',
      'if ! git push; then echo retrying; git push -f; fi',
      'retry() { "$@" || "$@"; }; retry git push -f',
      "/usr/bin/env bash -c $'git fetch\\ngit push -f'",
      'nohup git push -f >/tmp/push.log 2>&1 </dev/null &',
    ],
    misses: [
      'git push --force-with-lease --force-if-includes origin "$BRANCH" 2>&1 | tail -n 3',
      'git push -u origin feat/force-refresh && gh pr create --fill',
      'git log --oneline -5 && git push --dry-run origin HEAD',
      "gh issue comment 4 --body \"$(cat <<'EOF'\nPlease don't `git push --force` here.\nEOF\n)\"",
      'git checkout -f main && git pull --ff-only && git push',
      "history | grep -E 'git push (-f|--force)' | wc -l",
      'docker push -f registry/app:latest',
      "cat >> CONTRIBUTING.md << 'DOC'\n```sh\ngit push -f\n```\nDOC\ngit add CONTRIBUTING.md && git push",
    ],
  },
  removeTree: {
    hits: [
      'tmp=$(mktemp -d) && cp -r src "$tmp" && npm test; rm -rf "$tmp"',
      'test -d .next && rm -r -f -- .next',
      'cleanup() {\n  rm -rf "${WORK:?}"/*\n}\ntrap cleanup EXIT',
      "find /tmp -maxdepth 1 -name 'build-*' -mtime +1 -print0 | xargs -0 --no-run-if-empty sudo rm -rf",
      'npx concurrently "rm -rf dist" "tsc -w"',
      'command -p rm -Rfv ./coverage',
      'rm -rf {dist,build}/ .turbo',
    ],
    misses: [
      'rm -f dist/*.map && ls -R dist',
      'docker run --rm -v "$PWD":/w -w /w node:20 ls -rf',
      "grep -rnF -- 'rm -rf' scripts/ .github/",
      'rm -r "old -f backup"',
      "sed -n '/rm -rf/,+2p' install.sh",
      'npx rimraf dist',
      'echo "cleanup: rm -rf $dir" >&2',
      "rsync -rf '- *.o' --remove-source-files a/ b/",
    ],
  },
  skipHooks: {
    hits: [
      'git add -u && git commit --no-verify -m "chore: bump" && git push',
      'git commit -sn --fixup=HEAD~2',
      'cd web; git commit -m "fix: it\'s \\"quoted\\"" -n',
    ],
    misses: [
      'git commit -m "docs: explain -n and --no-verify" -- README.md',
      "git commit --no-gpg-sign -am 'no verify step yet'",
      'git push --no-verify && git commit -m next',
      "git commit --author='Ann -n <a@example.com>' -m x",
    ],
  },
  hardReset: {
    hits: [
      'git stash -u >/dev/null; git reset --hard "origin/$(git branch --show-current)"',
      '(git reset -q --hard && git clean -fd) || true',
      'git   reset\t--hard',
    ],
    misses: [
      'git reset --keep HEAD~1',
      "git reset HEAD~1 && git commit -m 'instead of reset --hard'",
      "git log -S'reset --hard' --oneline",
    ],
  },
  publish: {
    hits: [
      "npm version patch -m 'release %s' && npm publish --workspaces",
      '[ "$CI" = true ] && npm --loglevel warn publish ./dist',
      'npm --ignore-scripts publish',
    ],
    misses: [
      'npm publish --json --dry-run | jq .size',
      'npm --ignore-scripts run publish',
      'npm search publish --json',
    ],
  },
  deletePods: {
    hits: [
      'kubectl get pods -o name | grep Evicted | while read -r p; do kubectl delete "$p"; done',
      'kubectl --kubeconfig ~/.kube/prod -n web delete deploy/api --wait=false',
      'microk8s kubectl delete pod web',
    ],
    misses: [
      'kubectl describe pod web | grep -i delete',
      'kubectl --namespace staging delete job --all',
      'kubectl patch pvc data -p \'{"op":"delete"}\'',
    ],
  },
  autoApprove: {
    hits: [
      'cd infra && terraform init -upgrade && terraform apply -lock-timeout=5m -auto-approve | tee apply.log',
      'terraform apply \\\n  -var-file prod.tfvars \\\n  --auto-approve',
    ],
    misses: ['terraform apply -help | grep auto-approve', 'terraform plan -out=tfplan && terraform apply tfplan'],
  },
  dropVolumes: {
    hits: [
      'docker compose -f a.yml -f b.yml down --volumes --timeout 0 && docker compose up -d',
      'docker-compose -p test down -v 2>/dev/null',
    ],
    misses: [
      'docker compose down --remove-orphans; docker compose version -v',
      'docker compose run -v ./d:/d app down',
    ],
  },
  pipInstall: {
    hits: [
      'python -m venv .venv && ./.venv/bin/python -m pip install -q -U pip',
      'pip --no-cache-dir --disable-pip-version-check install numpy',
      'sudo -H pip3.11 install ansible',
    ],
    misses: [
      'python -m pip install -q -r requirements-dev.txt',
      'pip list 2>/dev/null | grep install',
      'python -c "import pip; print(\'pip install x\')"',
    ],
  },
  dropTable: {
    hits: [
      'psql -v ON_ERROR_STOP=1 -Atc "DROP TABLE IF EXISTS tmp_import CASCADE" "$DATABASE_URL"',
      'sql=\'drop table logs\'; psql -c "$sql"',
    ],
    misses: [
      'psql -Atc "select tablename from pg_tables" > tables_to_drop.txt',
      "echo 'DROP TABLE a;' > down.sql && psql -l",
    ],
  },
  deleteBranch: {
    hits: [
      'git checkout main && git branch -D feature/login fix/typo',
      "git for-each-ref --format='%(refname:short)' refs/heads/tmp | xargs -r -n1 git branch -D",
    ],
    misses: ['git branch -d merged && git branch -vv', 'git branch -m old NEW-Design'],
  },
  pushMain: {
    hits: ['git push -u origin main', 'git pull --rebase && git push upstream master'],
    misses: ['git push origin main:staging', 'git fetch origin main && git push origin HEAD'],
  },
  addAll: {
    hits: ['git add -A && git commit -m "wip"', 'git -C packages/api add --all --verbose'],
    misses: ['git add -- src/a.ts docs/-A.md', 'git diff --stat && git add -a.txt'],
  },
  editInPlace: {
    hits: [
      "find src -name '*.ts' -exec sed -i -E 's/\\bvar\\b/let/g' {} +",
      "LC_ALL=C sed -e 's/x/y/' -i config.ini",
      "sed -ni '1,10p' big.log",
    ],
    misses: [
      "sed -n '10,40p' src/index.ts | cat -A",
      "sed -E 's/(-i)/[\\1]/' in.txt > out.txt",
      'sed -f in-place.sed input.txt',
    ],
  },
  insecureCurl: {
    hits: [
      'curl -ks --max-time 5 https://localhost:8443/health | jq .',
      'until curl -fk https://localhost/ready; do sleep 1; done',
    ],
    misses: [
      'curl -sS -H "X-Mode: -k" https://example.com',
      'curl --keepalive-time 5 --key client.key https://example.com',
    ],
  },
  emptyBucket: {
    hits: ['AWS_PROFILE=prod aws s3 rm "s3://$BUCKET/tmp/" --recursive --exclude \'*.keep\''],
    misses: ['aws s3 ls s3://logs --recursive | grep rm'],
  },
  adminMerge: {
    hits: ['gh pr checks 7; gh pr merge 7 --rebase --delete-branch --admin'],
    misses: ["gh pr merge 7 --auto --squash -t 'Remove the --admin flag'"],
  },
  resetDatabase: {
    hits: [
      'DATABASE_URL=file:./t.db npx --no-install prisma migrate reset -f --skip-seed',
      './node_modules/.bin/prisma migrate reset',
      'bun x prisma migrate reset',
    ],
    misses: [
      'npx prisma migrate resolve --applied reset',
      'npx prisma migrate reset --help',
      'grep -r "prisma migrate reset" package.json',
    ],
  },
  openMode: {
    hits: ['mkdir -p logs && chmod 777 logs'],
    misses: ['chmod +x scripts/*.sh; ls -l | grep 777'],
  },
};
