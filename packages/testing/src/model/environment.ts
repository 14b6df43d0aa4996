import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** What hosts, their sandboxes and ordinary scripts run. No host is among them. */
const common =
  `npm npx git sh bash env bwrap socat rg ps awk basename cat chmod cp cut dirname echo find grep head ln ls
  mkdir mv nohup printf pwd readlink rm sed sleep sort tail tee test touch tr true uname wc which xargs`.split(/\s+/);

/**
 * Fills the empty `folder` with a home, and builds an environment on it from nothing. Its PATH is one folder of
 * links, because the folder that holds `node` or `git` may well hold the machine's own hosts too.
 */
export function isolatedEnvironment(folder: string, programs: string[]) {
  const variables = { HOME: join(folder, "home"), TMPDIR: join(folder, "tmp"), PATH: join(folder, "bin") };
  for (const path of Object.values(variables)) mkdirSync(path);
  const places = (process.env.PATH ?? "").split(delimiter);
  for (const name of new Set(["node", ...common, ...programs])) {
    const path = name === "node" ? process.execPath : places.map((place) => resolve(place, name)).find(existsSync);
    if (path) symlinkSync(path, join(variables.PATH, name));
  }
  return { ...variables, GIT_CONFIG_NOSYSTEM: "1", npm_config_update_notifier: "false" };
}
