import { type Change, need } from "../kernel/records.ts";
import { runTable } from "../kernel/tables.ts";
import { mergeSettings, resolveSettings } from "../settings/resolve-settings.ts";
import type { SettingsInput } from "../settings/settings.ts";

/** Changes settings from this step on, as if they had been options of the run. Later runs inherit them. */
export function chooseSettings(values: SettingsInput): Change {
  return (draft) => {
    const run = need(draft, runTable);
    const { settings, sources } = resolveSettings([
      { source: "options", values },
      { source: "", values: run.settings },
    ]);
    for (const [key, source] of Object.entries(sources)) {
      if (source !== "options") sources[key] = run.sources[key] ?? "default";
    }
    draft.put(runTable, { ...run, settings, sources, given: mergeSettings(values, run.given) });
  };
}
