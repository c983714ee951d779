import { defaultSettings, type SettingKey, type Settings } from './types.ts';

/** Strongest first. `run` holds what `--ctx-set` gave, and what was switched during this run. */
const order = ['run', 'project', 'user'] as const;

export type Layers = Record<(typeof order)[number], Partial<Settings>>;
export type SettingSource = keyof Layers | 'default';

export function mergeLayers(layers: Layers): Settings {
  return { ...defaultSettings, ...layers.user, ...layers.project, ...layers.run };
}

export function sourceOf(layers: Layers, key: SettingKey): SettingSource {
  return order.find((name) => layers[name][key] !== undefined) ?? 'default';
}
