import { claude } from "@plangate/adapter-claude";
import { codex } from "@plangate/adapter-codex";
import { opencode } from "@plangate/adapter-opencode";
import { startScriptedModel } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { executable as codexProgram } from "../packages/adapter-codex/src/test-support.ts";
import { executable as openCodeProgram } from "../packages/adapter-opencode/src/test-support.ts";
import { direct, openProject, planOf, right } from "./support.ts";

const adapters = {
  claude: (env) => claude({ env, sandbox: false }),
  codex: (env) => codex({ env, executable: codexProgram }),
  // This model refuses a forced tool choice.
  opencode: (env) => opencode({ env, executable: openCodeProgram, model: "scripted/thinking" }),
};
const cap = "You have reached your specified API usage limits. You will regain access on 2099-01-01 at 00:00 UTC.";
// Longer than the run's first pause for a host that names no time.
const resetsIn = 3;

test.each(["claude", "codex", "opencode"] as const)(
  "%s: a spending cap stops the run until it is resumed, a usage limit is waited out, and neither costs an attempt",
  async (host) => {
    const implementers = [
      [{ fail: 400, message: cap }],
      // OpenCode sits out a short pause by itself, five times. The header makes those quick.
      [
        { write: "src/double.js", content: right },
        { fail: 429, resetsIn, headers: { "retry-after-ms": "1" } },
      ],
      [{ run: "echo '// The second half' >> src/double.js" }, { reply: { outcome: "done", summary: "Finished." } }],
    ];
    const model = await startScriptedModel(({ role }) =>
      role === "implement" ? implementers.shift() : [{ reply: { outcome: "sufficient", summary: "It doubles." } }],
    );
    onTestFinished(() => model.close());
    const adapter = adapters[host](model.environment(host));
    const { run, resume, user } = await openProject();

    const stopped = await run({ plan: planOf(direct("double")), adapter });
    expect(stopped).toMatchObject({
      status: "failed",
      code: "refused",
      reason: expect.stringContaining(cap),
      tasks: [{ attempts: 0 }],
      workers: [{ role: "implement" }],
    });

    const done = await resume({ adapter });
    expect([done.status, done.tasks[0].attempts, model.problems]).toEqual(["completed", 0, []]);
    const [, limited, next] = done.workers;
    expect(limited.error).toMatchObject({ code: "rate-limited", retryAt: expect.any(Number) });
    expect(limited.error.retryAt).toBeGreaterThan(limited.startedAt + resetsIn * 1000);
    expect(next.startedAt).toBeGreaterThanOrEqual(limited.error.retryAt);
    expect(user(`git show ${done.branch}:src/double.js`)).toBe(`${right}// The second half`);
  },
);
