import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { identifyProcess } from "@plangate/runtime/process";
import { afterAll, describe, expect, test, vi } from "vitest";
import { eventually, patient, startModel, temporaryFolder, withConfig } from "./test-support.ts";

const host = await startModel();
const { provider } = JSON.parse(host.env.OPENCODE_CONFIG_CONTENT ?? "");
// OpenCode gives models of this family `apply_patch` in place of its other file tools.
provider.scripted.models["gpt-5-scripted"] = provider.scripted.models.priced;
let brokenResponses = 0;
const brokenApi = createServer((_request, response) => {
  brokenResponses++;
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end('data: {"choices":[{"delta":{"content":"Half"}}]}\n\n');
}).listen(0, "127.0.0.1");
await once(brokenApi, "listening");
provider.broken = {
  ...provider.scripted,
  options: { baseURL: `http://127.0.0.1:${Object(brokenApi.address()).port}` },
};
const permission = {
  bash: { "*": "ask", "rm *": "deny" },
  read: { "secrets/*": "deny" },
  edit: "allow",
  task: "allow",
};
const env = withConfig(host.env, {
  provider,
  enabled_providers: Object.keys(provider),
  permission,
  default_agent: "plan",
});
const adapter = host.adapterWith({ env: { ...env, GIT_DIR: "/nowhere" } });
const prepare = host.prepare.bind(undefined, adapter);
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const output = { type: "object", properties: { count: { type: "integer" } } };
const quickly = { "retry-after-ms": "1" };

afterAll(async () => {
  await adapter.dispose?.();
  await host.model.close();
  brokenApi.close();
});

describe("opencode: turns", () => {
  test("each turn has its own output and the usage of all its responses", async () => {
    const job = prepare(
      ({ turn }) => (turn === 1 ? [{ run: "true" }, { reply: { count: 1 } }] : [{ reply: { count: 2 } }]),
      { output },
    );
    const worker = await job.spawn();
    await expect(adapter.send?.(worker, "Too soon.")).rejects.toMatchObject({ code: "invalid-usage" });
    expect(await adapter.wait(worker, patient)).toMatchObject({
      output: { count: 1 },
      usage: { inputTokens: 2000, outputTokens: 200, cost: expect.closeTo(0.00684, 6) },
    });
    await adapter.send?.(worker, "Again.");
    expect(await adapter.wait(worker, patient)).toMatchObject({
      output: { count: 2 },
      usage: { inputTokens: 1000, outputTokens: 100, cost: expect.closeTo(0.00342, 6) },
    });
    expect(job.requests()).toHaveLength(3);
    expect(job.tracked).toEqual([{ pid: expect.any(Number), shared: true }]);
  });

  test("a model that refuses a forced tool choice is given the schema, and one with no price has no cost", async () => {
    const job = prepare([{ reply: { count: 3 } }], { output, model: "scripted/thinking" });
    expect(await job.run()).toStrictEqual({
      status: "completed",
      text: '{"count":3}',
      output: { count: 3 },
      usage: { inputTokens: 1000, outputTokens: 100 },
    });
    const [{ body }] = job.requests();
    expect(body.messages[0].content).toContain(JSON.stringify(output));
    const forced = await fetch(`${host.model.url}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${env.SCRIPTED_MODEL_KEY}` },
      body: JSON.stringify({ ...body, tool_choice: "required" }),
    });
    expect([forced.status, await forced.text()]).toEqual([400, expect.stringContaining("tool_choice")]);
  });

  test("a long brief and line separators arrive whole, in both directions", async () => {
    const odd = "a\u2028b\u2029c 🙂 @README.md /init !`touch made` {env:HOME}";
    const ask = vi.fn(async () => undefined);
    const job = prepare([{ ask: odd, options: ["a", "b"] }, { say: odd }], {
      brief: `${odd}${"é".repeat(250_000)}.`,
      ask,
    });
    expect(await job.run()).toHaveProperty("text", odd);
    expect(job.turns()[0]?.brief === job.request.brief).toBe(true);
    expect(ask).toHaveBeenCalledWith([expect.objectContaining({ text: odd })]);
  });

  test("a question gets the person's answer, or is told that there is none", async () => {
    const steps = ["Which?", "Why?"].map((ask) => ({ ask, options: ["pg", "sqlite"] }));
    const job = prepare(steps, {
      ask: async ([first]) => (first?.text === "Which?" ? [{ question: first.id, value: "sqlite" }] : undefined),
    });
    expect(await job.run()).toHaveProperty("text", "Done.");
    expect(job.results().map(({ text }) => text)).toEqual([
      expect.stringContaining('"Which?"="sqlite"'),
      expect.stringContaining("Nobody can answer"),
    ]);
  });

  test("tools, text and retries are each reported once", async () => {
    const job = prepare([
      { run: "echo a; echo b" },
      { write: "src/a", content: "" },
      { fail: 500, times: 1, headers: quickly },
      { say: "All\ndone" },
    ]);
    await job.run();
    expect(job.activities).toEqual([
      { kind: "tool", text: "bash echo a; echo b" },
      { kind: "tool", text: "write src/a" },
      { kind: "status", text: "Retry 1 after: A scripted failure" },
      { kind: "message", text: "All done" },
    ]);
  });
});

describe("opencode: access", () => {
  test("a reader reads and searches its own folder, and is offered nothing that writes", async () => {
    const job = prepare(
      [
        { read: "a.txt" },
        { tool: "grep", input: { pattern: "needle" } },
        { tool: "glob", input: { pattern: "*.txt" } },
      ],
      { access: "read", files: { "a.txt": "a needle" }, output },
    );
    await job.run();
    expect(job.results().map(({ text }) => text.includes(join(job.cwd, "a.txt")))).toEqual([true, true, true]);
    const [request] = job.requests();
    expect(request?.tools.toSorted()).toEqual(["glob", "grep", "question", "read", "todowrite"]);
    expect(JSON.stringify(request?.body)).toContain(`Working directory: ${job.cwd}`);
    expect(JSON.stringify(request?.body)).not.toContain("plangate-opencode-");
  });

  test("the scripted model rejects a call of a tool that was not offered, such as a subagent", async () => {
    const job = prepare([{ tool: "task", input: {} }]);
    expect(await job.run()).toHaveProperty("status", "failed");
    expect(host.model.problems).toContainEqual(
      expect.stringMatching(/calls task, .* only: bash, edit, glob, grep, question, read, todowrite, write\./),
    );
  });

  test("file tools write only the task's paths, judged after links", async () => {
    const outside = temporaryFolder();
    const refused = ["README.md", "src/../README.md", "src/out/a", ".git/config", join(outside, "b")];
    const job = prepare(
      [...refused, "src/new/a.js"].map((write) => ({ write, content: "new" })),
      { files: { "src/old.js": "" } },
    );
    symlinkSync(outside, join(job.cwd, "src/out"));
    expect(await job.run()).toHaveProperty("text", "Done.");
    expect(job.results().map(({ failed }) => failed)).toEqual([...refused.map(() => true), false]);
    expect(job.results()[0]?.text).toContain("This task may write only: src");
    expect(job.git("status", "--porcelain")).toBe("?? src/new/\n?? src/out\n");
    expect(readdirSync(outside)).toEqual([]);
  });

  test("a patch cannot move a file out of the task's paths", async () => {
    const patch = (body: string) => ({
      tool: "apply_patch",
      input: { patchText: `*** Begin Patch\n${body}\n*** End Patch` },
    });
    const move = (to: string) => patch(`*** Update File: src/a\n*** Move to: ${to}\n@@\n-old\n+new`);
    const job = prepare([patch("*** Add File: src/a\n+old"), move("b"), move("src/c")], {
      model: "scripted/gpt-5-scripted",
    });
    await job.run();
    expect(job.results().map(({ failed }) => failed)).toEqual([false, true, false]);
    expect(job.git("status", "--porcelain", "-uall")).toBe("?? src/c\n");
  });

  test("the user's denials hold, and `.env` is not read unasked", async () => {
    const files = { "secrets/key": "hidden", ".env": "hidden", ".env.example": "shown" };
    const job = prepare([{ read: "secrets/key" }, { read: ".env" }, { run: "rm .env" }, { read: ".env.example" }], {
      files,
    });
    await job.run();
    expect(job.results().map(({ failed }) => failed)).toEqual([true, true, true, false]);
    expect(existsSync(join(job.cwd, ".env"))).toBe(true);
  });

  test("commands run in their worker's folder and environment, without the server's password", async () => {
    const run =
      "printf '%s|' $PWD $PLANGATE_WORKER $OPENCODE_SERVER_PASSWORD $OPENCODE_CONFIG_CONTENT $GIT_DIR; exit 3";
    const jobs = ["one", "two"].map((PLANGATE_WORKER) => prepare([{ run }], { env: { PLANGATE_WORKER } }));
    await Promise.all(jobs.map((job) => job.run()));
    for (const { results, cwd, request } of jobs)
      expect(results()[0]?.text).toBe(`${cwd}|${request.env.PLANGATE_WORKER}|`);
  });
});

describe("opencode: failures", () => {
  test.each([
    { fail: 402, code: "refused", retryable: false },
    { fail: 429, message: "Check your plan and billing details", code: "refused", retryable: false },
    { fail: 503, message: "Overloaded", headers: { "retry-after": "3600" }, code: "overloaded", retryable: true },
  ])(
    "status $fail is $code (retryable: $retryable), and another turn can follow",
    async ({ code, retryable, ...step }) => {
      const worker = await prepare(({ turn }) => (turn === 1 ? [{ run: "true" }, step] : [{ say: "Back" }])).spawn();
      expect(await adapter.wait(worker, patient)).toMatchObject({
        error: { code, retryable },
        usage: { inputTokens: 1000 },
      });
      await adapter.send?.(worker, "Try again.");
      expect(await adapter.wait(worker, patient)).toHaveProperty("text", "Back");
    },
  );

  test.each([
    { model: "scripted/missing", code: "refused" },
    { model: "sonnet", code: "refused" },
    { model: "elsewhere/priced", code: "not-logged-in" },
  ])("the model $model is named in a failure that is not worth a retry", async ({ model, code }) => {
    expect(await prepare([], { model }).run()).toMatchObject({
      error: { code, retryable: false, message: expect.stringContaining(`"${model}"`) },
    });
  });

  test("a usage limit whose end is only in the answer's body gives that time", async () => {
    const error = { type: "usage_limit_reached", resets_at: 4_000_000_000 };
    expect(await prepare([{ fail: 429, error, headers: quickly }]).run()).toMatchObject({
      error: { code: "rate-limited", retryAt: 4_000_000_000_000 },
    });
  });

  test("responses that keep breaking off are not asked for again and again", async () => {
    expect(await prepare([], { model: "broken/priced" }).run()).toMatchObject({
      error: { code: "overloaded", message: expect.stringContaining("broke off") },
    });
    expect(brokenResponses).toBeLessThan(20);
  });

  test("a model that repeats one call is stopped", async () => {
    const job = prepare(Array.from({ length: 200 }, () => ({ read: "missing" })));
    expect(await job.run()).toMatchObject({
      error: { code: "crashed", message: expect.stringContaining("same call") },
    });
    expect(job.requests().length).toBeLessThan(40);
  });
});

describe("opencode: closing", () => {
  const sleeper = "echo $$ > pid.new; mv pid.new pid; exec sleep 600";
  const pidIn = (cwd: string) => vi.waitFor(() => Number(read(cwd, "pid")), eventually);

  test("closing one worker stops its command and no other's", async () => {
    const [first, second] = [prepare([{ run: sleeper }]), prepare([{ run: sleeper }])];
    const [worker] = await Promise.all([first.spawn(), second.spawn()]);
    const pids = [await pidIn(first.cwd), await pidIn(second.cwd)];
    const waiting = adapter.wait(worker, patient);
    await adapter.close(worker);
    expect(pids.map((pid) => Boolean(identifyProcess(pid)))).toEqual([false, true]);
    expect(await waiting).toMatchObject({ error: { code: "crashed", retryable: false } });
  });

  test("what a command leaves in the background ends with it", async () => {
    const job = prepare([{ run: "sleep 600 & echo $! > pid" }]);
    await job.run();
    const pid = await pidIn(job.cwd);
    await vi.waitFor(() => expect(identifyProcess(pid)).toBeUndefined(), eventually);
  });

  test("a worker that is closed before its turn has begun never works", async () => {
    const job = prepare([{ run: "sleep 0.5; touch late" }]);
    await adapter.close(await job.spawn());
    await prepare([{ run: "sleep 1" }]).run();
    expect(existsSync(join(job.cwd, "late"))).toBe(false);
  });
});
