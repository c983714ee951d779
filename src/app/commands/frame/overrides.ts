export const overrideFlag = '--ctx-set';

/** Taken out before the commands are built, since an override may choose the language of their help. */
export function splitOverrides(args: string[]): { overrides: string[]; rest: string[] } {
  const overrides: string[] = [];
  const rest: string[] = [];
  const waiting = [...args];
  for (let arg = waiting.shift(); arg !== undefined; arg = waiting.shift()) {
    if (arg === '--') rest.push(arg, ...waiting.splice(0));
    else if (arg === overrideFlag) overrides.push(waiting.shift() ?? '');
    else if (arg.startsWith(`${overrideFlag}=`)) overrides.push(arg.slice(overrideFlag.length + 1));
    else rest.push(arg);
  }
  return { overrides, rest };
}
