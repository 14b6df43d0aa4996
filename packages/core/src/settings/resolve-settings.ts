import { isFields } from "../base/parsed-file.ts";
import { type Settings, type SettingsInput, SettingsSchema } from "./settings.ts";
import { checkLayer, type SettingsLayer } from "./settings-layer.ts";

export interface ResolvedSettings {
  settings: Settings;
  /** For each setting that has a value, by its dotted key: the layer's `source`, or `default`. */
  sources: Record<string, string>;
}

/** The first layer that gives a setting wins. Throws `invalid-settings` for a fault in any, even an overridden one. */
export function resolveSettings(layers: readonly SettingsLayer[]): ResolvedSettings {
  for (const layer of layers) checkLayer(layer);
  const settings = SettingsSchema.parse(mergeSettings(...layers.map(({ values }) => values)));
  const given = layers.map(({ source, values }) => ({ source, keys: new Set(dottedKeys(values)) }));
  const sourceOf = (key: string) => given.find(({ keys }) => keys.has(key))?.source ?? "default";
  return { settings, sources: Object.fromEntries(dottedKeys(settings).map((key) => [key, sourceOf(key)])) };
}

/** The first input wins, key by key. Groups are merged and lists are not. Null counts as a value, and undefined does not. */
export function mergeSettings(...inputs: (SettingsInput | undefined)[]): SettingsInput {
  // `--model` means that model, whatever a file says of each complexity.
  const chosen = inputs.findIndex((input) => input?.model !== undefined);
  const heard = inputs.map((input, index) => (chosen >= 0 && index > chosen ? { ...input, models: undefined } : input));
  return merge([...heard, {}]) as SettingsInput;
}

function merge(values: unknown[]): unknown {
  const first = values.find((value) => value !== undefined);
  if (!isFields(first)) return first;
  const groups = values.filter(isFields).map((group) => new Map(Object.entries(group)));
  const keys = new Set(groups.flatMap((group) => [...group.keys()]));
  const merged = [...keys].map((key) => [key, merge(groups.map((group) => group.get(key)))]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function dottedKeys(group: object): string[] {
  return Object.entries(group).flatMap(([key, value]) => {
    if (isFields(value)) return dottedKeys(value).map((inner) => `${key}.${inner}`);
    return value === undefined ? [] : [key];
  });
}
