import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { type Git, terminated } from "../git/git.ts";
import { once } from "../git/objects.ts";
import { stampOf } from "./stamps.ts";

/** Git holds a ref's lock for a few milliseconds. */
const staleAfterMs = 1000;

/** Sets refs that are plangate's alone. It first removes the locks that a killed git left in their folders. */
export function privateRefs(git: Git, folders: string[]) {
  const unlock = once(() => Promise.all(folders.map(removeStaleLocks)));
  // Git confirms the start of a transaction, then its end.
  const writer = git.batch(["update-ref", "-z", "--stdin"], () => "commit: ok\n".length);
  return {
    async set(ref: string, commit: string): Promise<void> {
      await unlock();
      await writer.ask(terminated(["start", `update ${ref}`, commit, "", "commit"]));
    },
    close: writer.close,
  };
}

async function removeStaleLocks(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const locks = names.filter((name) => name.endsWith(".lock")).map((name) => ({ name, stamp: stampOf(folder, name) }));
  if (locks.length > 0) await delay(staleAfterMs);
  for (const { name, stamp } of locks) {
    if (stampOf(folder, name) === stamp) await rm(join(folder, name), { force: true });
  }
}
