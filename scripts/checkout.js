// What a fresh clone needs before it can run. Nothing here may import a dependency.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const program = join(root, 'dist', 'ctx-claude.js');

/** npm sets this while it prepares its temporary clone of a git URL. */
const isGitInstall = Boolean(process.env._PACOTE_NO_PREPARE_);

/** Installs from the lockfile and builds, each only when it is out of date. */
export function setUp({ isForPackage = false } = {}) {
  checkNode();
  if (isGitInstall) checkGitInstall();
  const hasInstalled = installIfNeeded();
  if (hasInstalled || isForPackage || isBuildStale()) run('The build', process.execPath, ['scripts/build.js']);
}

function checkNode() {
  const wanted = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(wanted, 'en', { numeric: true }) < 0) {
    fail(`Node ${wanted} or newer is needed, and this is ${process.versions.node}.`);
  }
}

/** Without the flag, npm links its temporary clone into place and then fails, with an error about node-gyp. */
function checkGitInstall() {
  if (process.env.npm_config_global === 'true' && process.env.npm_config_install_links !== 'true') {
    fail('npm cannot install this globally from git without --install-links. Add that flag and run it again.');
  }
}

function installIfNeeded() {
  const missing = firstMissingPackage();
  if (!missing) return false;
  // `npm ci` would empty the folder behind the link, which belongs to another checkout.
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail(`${missing} does not match the lockfile, and node_modules is a link. Run "npm ci" where it points.`);
  }
  console.error('Installing dependencies from the lockfile…');
  // During `npm install --global git+…`, npm hands its own flags down to this script's environment.
  const here = ['--global=false', '--location=project', '--prefix', root, '--dry-run=false'];
  const optional = isGitInstall ? ['--omit=optional', '--ignore-scripts'] : ['--include=optional'];
  const args = ['ci', ...here, '--include=dev', ...optional, '--no-audit', '--no-fund'];
  const [npm, ...npmArgs] = npmCommand();
  run('"npm ci"', npm, [...npmArgs, ...args], { CTX_CLAUDE_INSTALLING: '1' });
  // That clone is only built, so of the optional binaries it needs esbuild's, and not Claude Code's 300 MB.
  if (isGitInstall) run("Fetching esbuild's binary", process.execPath, ['node_modules/esbuild/install.js']);
  return true;
}

/** On Windows `npm` is a batch file, which only a shell can start, so Node runs npm's script. */
function npmCommand() {
  if (process.platform !== 'win32') return ['npm'];
  const besideNode = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
  return [process.execPath, process.env.npm_execpath?.endsWith('npm-cli.js') ? process.env.npm_execpath : besideNode];
}

/** A lockfile can list packages that npm leaves out, so only the direct dependencies must be present. */
function firstMissingPackage() {
  const { dependencies, devDependencies } = readJson('package.json');
  const direct = Object.keys({ ...dependencies, ...devDependencies }).map((name) => `node_modules/${name}`);
  // npm writes this record last, so an install that was interrupted has none.
  const record = 'node_modules/.package-lock.json';
  const installed = existsSync(join(root, record)) ? readJson(record).packages : {};
  const locked = readJson('package-lock.json').packages;
  const isMissing = (path) => !installed[path] || !existsSync(join(root, path));
  const isOutdated = (path) => locked[path] && locked[path].version !== installed[path].version;
  return direct.find(isMissing) ?? Object.keys(installed).find(isOutdated);
}

function isBuildStale() {
  const builtMs = statSync(program, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
  const inputs = ['package.json', 'package-lock.json', 'src', ...['src', 'hooks', 'scripts'].flatMap(within)];
  return inputs.some((path) => lstatSync(join(root, path)).mtimeMs >= builtMs);
}

function run(name, command, args, env = {}) {
  // Standard output is left to the program, whose JSON may be on its way into a pipe.
  const options = { cwd: root, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2] };
  const { status, error } = spawnSync(command, args, options);
  if (status !== 0) fail(`${name} failed${error ? `: ${error.message}` : '. The cause is above'}.`);
}

function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

function fail(message) {
  console.error(`ctx-claude: ${message}`);
  process.exit(1);
}
