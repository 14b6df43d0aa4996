import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, planOf, setUp, task } from "../test-support.ts";

test("Ctrl-C during `finish` says that nothing was merged, and finishing again works", async () => {
  const { cli, user, home, host } = await setUp({
    "plan.json": planOf(task("one", { verify: "sh wait.sh" })),
    "plangate.yaml": "commands: { allow: sh wait.sh }",
    "wait.sh": 'if test -e mine && ! test -e "$HOME/waiting"; then : > "$HOME/waiting"; exec sleep 120; fi',
  });
  await cli(["run", "plan.json", "--yes", ...host]);
  user("touch mine; git add mine; git commit -qm Mine");
  const stopping = new AbortController();
  const finishing = cli(["finish"], { signal: stopping.signal });
  await eventually(() => expect(existsSync(join(home, "waiting"))).toBe(true));
  stopping.abort();
  expect((await finishing).stderr).toMatch(/finish-interrupted.*Nothing was merged/s);
  expect(user("git log -1 --format=%s; ls ~/tmp")).toBe("Mine");
  expect((await cli(["finish"])).code).toBe(0);
});
