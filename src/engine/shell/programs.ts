/**
 * How a program reads its arguments. Each list names, separated by spaces, the options that take a value.
 * `-i?` takes one only when it is attached, as in `-i.bak`.
 */
export interface Grammar {
  /** Valid anywhere on the line. */
  values?: string;
  /** By the first one or two subcommands; the empty key holds the options before any. Absent without subcommands. */
  bySubcommand?: Record<string, string>;
  /** Its global options are all listed, and mean nothing to its subcommands. */
  hasOwnGlobals?: boolean;
  /** `-auto-approve` is one option, not a cluster. */
  hasOneDashWords?: boolean;
  /** Its operands may be another program's command line. */
  forwards?: boolean;
}

const composeOptions = '-f --file -p --project-name --profile --env-file --project-directory --progress --ansi';
const containerOptions = '-e --env -v --volume -p --publish -w --workdir -u --user -l --label -m --name --entrypoint';

const docker: Grammar = {
  forwards: true,
  bySubcommand: {
    '': '-H --host -c --context --config -l --log-level',
    run: containerOptions,
    exec: containerOptions,
    build: '-f --file -t --tag --build-arg --target --platform',
    compose: composeOptions,
    'compose down': '-t --timeout --rmi',
    'compose logs': '-n --tail --since',
    'compose rm': '',
  },
};

const kubectl: Grammar = {
  forwards: true,
  values: '-n --namespace --context --kubeconfig --cluster --user -s --server -l --selector -o --output -v -c',
  bySubcommand: { apply: '-f -k', create: '-f -k', delete: '-f -k', replace: '-f -k', patch: '-p --patch' },
};

const terraform: Grammar = { hasOneDashWords: true, values: '-var -var-file -target -out', bySubcommand: {} };
const grep: Grammar = { values: '-e --regexp -f --file -m -A -B -C -d --include --exclude --exclude-dir' };
const copy: Grammar = { values: '-t --target-directory -S --suffix' };
const shell: Grammar = { forwards: true };

const grammars: Record<string, Grammar> = {
  git: {
    hasOwnGlobals: true,
    bySubcommand: {
      '': '-C -c --git-dir --work-tree --namespace --config-env --attr-source',
      branch: '-u --set-upstream-to --sort --format',
      checkout: '-b -B --orphan',
      'cherry-pick': '-m -X --strategy',
      clean: '-e --exclude',
      clone: '-b --branch -o -c --depth',
      commit: '-u? -S? -m --message -F --file -C -c -t --author --date --fixup --squash --trailer --cleanup',
      diff: '-S -G -O',
      grep: '-e -f -m -A -B -C',
      log: '-n -S -G -L --grep --author --since --until',
      merge: '-m --message -F --file -s --strategy -X',
      notes: '-m --message -F',
      pull: '-s --strategy -X --depth',
      push: '-o --push-option --repo --receive-pack --exec',
      rebase: '-x --exec --onto -s --strategy -X',
      restore: '-s --source',
      stash: '-m --message',
      switch: '-c -C --create --force-create --orphan',
      tag: '-m --message -F --file -u --sort --format',
      worktree: '-b -B --reason',
    },
  },
  gh: {
    values: '-R --repo --title --body --body-file --subject --notes --comment --search --jq --json',
    bySubcommand: {
      api: '-X --method -f -F --field --raw-field -H --header -q -t',
      issue: '-t -b -F -l -a -m -S',
      pr: '-t -b -F -B -H -l -S',
      release: '-t -n -F',
    },
  },
  docker,
  podman: docker,
  kubectl,
  oc: kubectl,
  helm: { values: '-n --namespace --kube-context --kubeconfig -f --values --set', bySubcommand: {} },
  terraform,
  tofu: terraform,
  aws: { values: '--profile --region --output --endpoint-url --query --exclude --include', bySubcommand: {} },
  systemctl: { values: '-H --host -M --machine -t --type -p --property -s --signal -n', bySubcommand: {} },
  npm: {
    forwards: true,
    values: '-w --workspace -C --prefix --registry --tag --loglevel --otp --access --userconfig -m --message',
    bySubcommand: {},
  },
  pnpm: { forwards: true, values: '-C --dir -F --filter --registry --tag --reporter', bySubcommand: {} },
  yarn: { forwards: true, values: '--cwd --registry --tag', bySubcommand: {} },
  bun: { forwards: true, values: '--cwd -F --filter', bySubcommand: {} },
  cargo: { forwards: true, values: '-p --package -F --features -Z -C --manifest-path --config', bySubcommand: {} },
  pip: { values: '-r --requirement -c --constraint -e --editable -i --index-url -t --python', bySubcommand: {} },
  uv: { forwards: true, values: '--directory --project -p --python', bySubcommand: {} },
  go: { hasOneDashWords: true, values: '-C -o -run -tags -ldflags', bySubcommand: {} },
  find: { hasOneDashWords: true, values: '-name -iname -path -ipath -regex -iregex -type -newer -perm -printf' },
  make: { values: '-C --directory -f --file -I -o -W' },
  curl: {
    values:
      '-X --request -d --data --data-raw --data-binary --json -H --header -o --output -u --user -A -b -c -e -F -m -T -w -x',
  },
  psql: { values: '-c --command -d --dbname -f --file -h --host -p --port -U --username -v -o' },
  mysql: { values: '-p? -e --execute -h --host -u --user -P --port -D --database' },
  sed: { values: '-i? -e --expression -f --file' },
  perl: { values: '-i? -e -E -I -M' },
  grep,
  rg: { values: '-e --regexp -f --file -g --glob -t --type -T -m -A -B -C -r --replace' },
  rsync: { values: '-e --rsh -f --filter --exclude --include' },
  tar: { values: '-f --file -C --directory --exclude' },
  ssh: { forwards: true, values: '-i -p -l -o -F -J -L -R -D' },
  kill: { hasOneDashWords: true, values: '-s -n' },
  cp: copy,
  mv: copy,
  ln: copy,
  rm: {},
  cat: {},
  chmod: {},
  chown: {},
  mkdir: { values: '-m --mode' },
  touch: { values: '-d --date -r --reference -t' },
  tee: {},
  sh: shell,
  bash: shell,
  zsh: shell,
  sudo: shell,
  xargs: shell,
  eval: shell,
};

/** They take any unambiguous start of a long option for the whole, as `getopt_long` does. */
const abbreviating =
  'git npm pip rm cp mv ln chmod chown chgrp mkdir rmdir touch truncate shred sed grep tar curl wget systemctl ' +
  'psql dropdb pg_restore mysql mariadb mysqladmin';

export function takesAbbreviations(program: string): boolean {
  return isListed(abbreviating, program);
}

export function grammarOf(program: string): Grammar | undefined {
  return Object.hasOwn(grammars, program) ? grammars[program] : undefined;
}

export function isListed(list: string | undefined, option: string): boolean {
  return list !== undefined && ` ${list} `.includes(` ${option} `);
}

export function programName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
