/** How a program that runs another command reads its own arguments. Lists are separated by spaces. */
export interface Wrapper {
  /** Options that take a value. */
  values?: string;
  /** Options whose value is shell source. */
  scripts?: string;
  /** Options with which it runs nothing. */
  idle?: string;
  /** How many operands of its own come before the command. */
  operands?: number;
  /** It joins the remaining words and gives them to a shell. Without any, the shell reads its input. */
  isJoined?: boolean;
  /** Options with which it starts a shell, as if `isJoined`. */
  shells?: string;
  /** The command follows one of these words. */
  after?: string;
  /** Subcommands of its own, which name no program. */
  own?: string;
}

export const packageRunner: Wrapper = {
  values: '-p --package -w --workspace --prefix --cache --registry --from --with --python',
  scripts: '-c --call',
};
const afterDashes: Wrapper = { after: '--' };
const inNixShell: Wrapper = { after: '-c --command' };
const inEnvironment: Wrapper = { values: '-n --name -p --prefix --cwd' };
const timeout: Wrapper = { values: '-s --signal -k --kill-after', operands: 1 };
const inContainer: Wrapper = {
  values:
    '-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --entrypoint --index --mount ' +
    '--network --net --platform -m --memory --cpus -l --label -h --hostname --add-host --gpus --pull --cap-add',
  operands: 1,
};

/** By program, or by program and subcommands. */
export const wrappers = new Map<string, Wrapper>(
  Object.entries({
    sudo: {
      values: '-u --user -g --group -h --host -p --prompt -C -D --chdir -R -r -t -T -U',
      idle: '-l --list -v --validate -e --edit -K -V',
      shells: '-s --shell -i --login',
    },
    doas: { values: '-u -a', idle: '-C -L', shells: '-s' },
    pkexec: { values: '--user' },
    gosu: { operands: 1 },
    'su-exec': { operands: 1 },
    sshpass: { values: '-p -f -d -P' },
    'systemd-run': { values: '-u --unit -p --property -E --setenv --uid --gid' },
    screen: { values: '-S -c -p -t -Logfile', idle: '-r -x -X -l' },
    runuser: { values: '-u --user -g --group', scripts: '-c --command' },
    env: { values: '-u --unset -C --chdir -P -a', scripts: '-S --split-string' },
    'cross-env': {},
    dotenv: { values: '-e -v -f' },
    timeout,
    gtimeout: timeout,
    time: { values: '-f --format -o --output' },
    nice: { values: '-n --adjustment' },
    ionice: { values: '-c --class -n --classdata', idle: '-p' },
    chrt: { operands: 1, idle: '-p' },
    taskset: { operands: 1, idle: '-p' },
    nohup: {},
    setsid: {},
    chronic: {},
    unbuffer: {},
    busybox: {},
    noglob: {},
    corepack: {},
    microk8s: {},
    rtk: { own: 'gain init discover config' },
    'rtk proxy': {},
    'rtk err': {},
    'rtk test': {},
    'rtk summary': {},
    fvm: { own: 'install use list global remove' },
    xcrun: { values: '--sdk -sdk --toolchain', idle: '-f --find' },
    valgrind: {},
    nyc: { values: '-r --reporter -x --exclude -n --include', own: 'report merge instrument check-coverage' },
    c8: { values: '-r --reporter -x --exclude -n --include', own: 'report check-coverage' },
    'env-cmd': { values: '-f --file -e --environments' },
    'nix-shell': { after: '--run --command', isJoined: true },
    builtin: {},
    caffeinate: { values: '-t -w' },
    stdbuf: { values: '-i -o -e --input --output --error' },
    command: { idle: '-v -V' },
    exec: { values: '-a' },
    eval: { isJoined: true },
    watch: { values: '-n --interval', isJoined: true },
    flock: { values: '-w --wait --timeout -E', scripts: '-c --command', operands: 1 },
    chroot: { values: '--userspec --groups', operands: 1 },
    strace: { values: '-e -o -p -s -u -E' },
    'xvfb-run': { values: '-n -s -e -f -w --server-args' },
    xargs: { values: '-i? -a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars' },
    parallel: { values: '-j --jobs -n -N -I -a -S --halt --colsep', isJoined: true, idle: '--dry-run' },
    npx: packageRunner,
    pnpx: packageRunner,
    bunx: packageRunner,
    'bun x': packageRunner,
    uvx: packageRunner,
    'npm exec': packageRunner,
    'pnpm exec': {},
    'pnpm dlx': packageRunner,
    'yarn exec': {},
    'yarn dlx': packageRunner,
    'npm x': packageRunner,
    'uv tool run': packageRunner,
    'uv run': {
      values:
        '-w --with --with-editable --with-requirements --python -p --project --directory --package --group ' +
        '--only-group --no-group --extra --no-extra --env-file --index --index-url --cache-dir',
    },
    'pdm run': { values: '-p --project --venv' },
    'rye run': {},
    'pixi run': { values: '-e --environment --manifest-path' },
    'coverage run': { values: '--source --include --omit --rcfile --data-file' },
    'poetry run': {},
    'pipenv run': {},
    'pipx run': { values: '--spec --python' },
    'conda run': inEnvironment,
    'mamba run': inEnvironment,
    'micromamba run': inEnvironment,
    'composer exec': {},
    'opam exec': afterDashes,
    'rustup run': { operands: 1 },
    'nix develop': inNixShell,
    'nix shell': inNixShell,
    'guix shell': afterDashes,
    'devbox run': {},
    'devenv shell': {},
    'flox activate': afterDashes,
    'infisical run': afterDashes,
    'ddev exec': { values: '-s --service -d --dir' },
    'devcontainer exec': { values: '--workspace-folder --config' },
    'bundle exec': {},
    'direnv exec': { operands: 1 },
    'nvm exec': { operands: 1 },
    'fnm exec': { values: '--using' },
    'asdf exec': {},
    'pyenv exec': {},
    'rbenv exec': {},
    'volta run': { values: '--node --npm --yarn' },
    'mise exec': afterDashes,
    'mise x': afterDashes,
    'aws-vault exec': afterDashes,
    'op run': afterDashes,
    'doppler run': afterDashes,
    'dotenvx run': afterDashes,
    ssh: { values: '-b -c -D -E -F -i -J -L -l -m -o -p -R -S -W', idle: '-G -N -V', operands: 1, isJoined: true },
    'docker exec': inContainer,
    'docker compose exec': inContainer,
    'docker compose run': inContainer,
    'podman exec': inContainer,
    'kubectl exec': afterDashes,
    'vagrant ssh': { after: '-c --command', isJoined: true },
    'fly ssh console': { after: '-C --command', isJoined: true },
    'heroku run': { values: '-a --app -r --remote', isJoined: true },
    'git bisect run': {},
    'git submodule foreach': { isJoined: true },
  } satisfies Record<string, Wrapper>),
);
