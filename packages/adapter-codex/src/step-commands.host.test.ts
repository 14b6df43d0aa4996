import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { definePlan } from "@plangate/core";
import { renderSession } from "@plangate/core/formats";
import { expect, test } from "vitest";
import { executable, startHost, temporaryFolder, writeFiles } from "./test-support.ts";

test("codex: a task file's commands keep the sandbox, carry any text, and resume their own task's session", async () => {
  const title = 'It\'s "$(touch leaked)" `touch leaked` \\ $HOME';
  const meta = { implementation: [{ title: "Begin" }, { title: "Go on" }] };
  const plan = definePlan({
    tasks: [
      { id: "a", title, meta },
      { id: "b", title: "Other", meta },
    ],
  });
  const files = renderSession({
    id: "WFS-x",
    goal: "X",
    createdAt: 0,
    status: "planning",
    summaries: {},
    plan,
    cliExecute: true,
  });
  const { cwd, env, model } = await startHost([{ say: "Done" }]);
  writeFiles(join(cwd, ".workflow/active/WFS-x"), files);
  const bin = temporaryFolder({ codex: `#!/bin/sh\nexec node '${executable}' "$@"\n` });
  const run = (id, step) =>
    promisify(execFile)("/bin/sh", ["-c", JSON.parse(files[`.task/${id}.json`]).implementation[step].command], {
      cwd,
      env: { ...env, PATH: bin + delimiter + env.PATH },
    });

  await expect(run("a", 1)).rejects.toThrow();
  expect(model.requests).toEqual([]);
  await run("a", 0);
  await run("b", 0);
  await run("a", 1);

  const [first, other, resumed] = model.requests;
  expect(model.requests).toHaveLength(3);
  expect(resumed.conversation).toBe(first.conversation);
  expect(other.conversation).not.toBe(first.conversation);
  expect(model.turns[0].brief).toContain(`PURPOSE: ${title}\nTASK: Begin`);
  expect(JSON.stringify(resumed.body)).toMatch(/TASK: Begin.*TASK: Go on/);
  const modes = JSON.stringify(resumed.body).match(/(?<=`sandbox_mode` is `)[\w-]+/g);
  expect(new Set(modes)).toEqual(new Set(["workspace-write"]));
  expect(existsSync(join(cwd, "leaked"))).toBe(false);
});
