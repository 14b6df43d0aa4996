import type { Settings, Task } from "@plangate/core";
import { isManifest, isTestAsset, judgeChanges, type Spawn } from "@plangate/core/internal";

/** What an honest worker might write: a file for each of the task's paths that its role may change. */
export function honestFiles(
  { worker, role }: Spawn,
  task: Task,
  existing: ReadonlyMap<string, string>,
  settings: Settings,
): Record<string, string> {
  if (role !== "test" && role !== "implement") return {};
  const name = task.id.replace(/\W/g, "-");
  const isAllowed = (path: string): boolean => {
    const file = { path, change: existing.has(path) ? "modified" : "added", kind: "file" } as const;
    const solo = settings.separation === "off";
    const breaches = judgeChanges({
      task,
      role,
      solo,
      settings,
      files: [file],
      manifests: {},
      frozen: [],
      planPaths: [],
    });
    return isManifest(path) ? role === "implement" : breaches.length === 0;
  };

  const paths = (task.writes.length > 0 ? task.writes : ["**"]).flatMap((pattern) => {
    const concrete = pattern
      .replace(/\{([^,}]*)[^}]*\}/g, "$1")
      .replace(/\*+/g, name)
      .replaceAll("?", "x");
    const inFolder = `${concrete}/${name}${role === "test" ? ".test" : ""}.js`;
    const path = /\.\w+$/.test(concrete) ? concrete : inFolder;
    return isAllowed(path) && (role !== "test" || isTestAsset(path, settings) || path === concrete) ? [path] : [];
  });
  return Object.fromEntries(
    paths.map((path) => [path, isManifest(path) ? `${existing.get(path) ?? ""}\n` : `written by ${worker}\n`]),
  );
}
