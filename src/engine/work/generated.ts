/** The files that a package manager rewrites when it is given a package to add or remove. */
const manifests = new Map(
  Object.entries({
    npm: 'package.json package-lock.json',
    pnpm: 'package.json pnpm-lock.yaml',
    yarn: 'package.json yarn.lock',
    bun: 'package.json bun.lock',
    uv: 'pyproject.toml uv.lock',
    poetry: 'pyproject.toml poetry.lock',
    cargo: 'Cargo.toml Cargo.lock',
    go: 'go.mod go.sum',
    bundle: 'Gemfile Gemfile.lock',
    composer: 'composer.json composer.lock',
  }),
);
const changesDependencies =
  /^(?:(?!cargo|go)\w+ (?:install|uninstall) \S|\w+ (?:add|remove|require|get) \S|go mod tidy)/;

const alwaysFormats = /^(?:black|isort|rustfmt|(?:ruff|dart|mix) format|(?:deno|zig|terraform) fmt)(?: |$)/;
const formatsOnRequest =
  /^(?:prettier|biome|eslint|ruff|gofmt|goimports|gofumpt|shfmt|clang-format|rubocop|stylelint)$/;

/** The files that a package manager or a formatter writes, where the line shows which. */
export function generatedBy(program: string, operands: string[], options: string[]): string[] {
  const line = [program, ...operands].join(' ');
  const has = (pattern: RegExp) => options.some((option) => pattern.test(option));
  if (has(/^(?:-g|--global|--no-save|--check|--diff)$/)) return [];
  if (changesDependencies.test(line)) return manifests.get(program)?.split(' ') ?? [];
  if (/^nix flake (?:update|lock)/.test(line)) return ['flake.lock'];
  const formats = alwaysFormats.test(line) || (formatsOnRequest.test(program) && has(/^(?:-[wiaA]|--write|--fix)$/));
  return formats ? operands.filter((word) => /^[^*]*\w\.\w+$/.test(word)) : [];
}
