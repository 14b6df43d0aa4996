import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { commandAdapter } from "../index.ts";
import { readProcesses } from "../process/process-table.ts";
import { temporaryFolder } from "../test-support.ts";
import { patient, workersOn } from "./test-support.ts";

/** The adapter on a stand-in program, written in JavaScript. */
const standIn = (source, options = {}) =>
  workersOn({ command: [process.execPath, "-e", source, "--"], host: "agent", env: {}, ...options });

const isRunning = (pid) => readProcesses(pid).some(({ zombie }) => !zombie);

function script(name, content) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), content, { mode: 0o755 });
  return { folder, path: join(folder, name) };
}

const echo = "process.stdin.pipe(process.stdout)";
const forEver = "setInterval(() => {}, 1000)";

describe("a command's input", () => {
  test("is the brief, whole and unchanged, at 500 kB and with line separators", async () => {
    const brief = `${"é😀\u2028$(x) `a`\u2029\r\n".repeat(25_000)}end`;
    expect(Buffer.byteLength(brief)).toBeGreaterThan(500_000);
    expect(await standIn(echo).run({ brief })).toEqual({ status: "completed", text: brief });
  });

  test("need not be read", async () => {
    const result = await standIn("console.log('Fine')").run({ brief: "x".repeat(500_000) });
    expect(result).toEqual({ status: "completed", text: "Fine" });
  });

  test("can be opened by name, as can its outputs", async () => {
    const { path } = script("agent", "#!/bin/sh\nset -e\necho note > /dev/stderr\n/bin/cat /dev/stdin > /dev/stdout");
    expect(await workersOn({ command: [path], env: {} }).run({ brief: "Hello" })).toHaveProperty("text", "Hello");
  });

  test("has the arguments for the worker's access and model, untouched by a shell", async () => {
    const source = "console.log(JSON.stringify(process.argv.slice(1)))";
    const { run } = standIn(source, { readArgs: ["$HOME; *", ""], writeArgs: ["--write"], modelFlag: "--model" });
    const argumentsOf = async (fields) => JSON.parse((await run(fields)).text);
    expect(await argumentsOf({ access: "read" })).toEqual(["$HOME; *", ""]);
    expect(await argumentsOf({ access: { write: [] }, model: "a b" })).toEqual(["--write", "--model", "a b"]);
    expect(await standIn(source).run({ model: "large" })).toHaveProperty("text", "[]");
  });

  test("has the worker's folder and variables, and inherits no others", async () => {
    const { run, cwd } = standIn("console.log(JSON.stringify([process.cwd(), process.env]))", {
      env: { KEY: "mine", BOTH: "adapter", GIT_DIR: "/elsewhere", PWD: "/elsewhere" },
    });
    const { text } = await run({ env: { PLANGATE_WORKER: "w1", BOTH: "worker" } });
    expect(JSON.parse(text)).toEqual([cwd, { KEY: "mine", BOTH: "worker", PLANGATE_WORKER: "w1", PWD: cwd }]);
  });
});

describe("a command's reply", () => {
  test("is its standard output without escapes, even when a character or an escape arrives in pieces", async () => {
    const { run } = standIn(String.raw`
      console.error("Status 429, retrying");
      const bytes = [...Buffer.from('\ufeff\x1b]0;title\x07\x1b[?25l\x1b[32m{"a":"😀é"}\x1b[0m\x07\n')];
      const timer = setInterval(() => bytes.length ? process.stdout.write(Buffer.of(bytes.shift())) : clearInterval(timer), 2);`);
    expect(await run()).toEqual({ status: "completed", text: '{"a":"😀é"}' });
  });

  test("is not blank", async () => {
    expect((await standIn("console.log(' '); console.error('Nothing to do')").run()).error).toEqual({
      code: "invalid-output",
      retryable: true,
      message: "agent printed no reply on its standard output.\nNothing to do",
    });
  });

  test("is refused, and the program stopped, when it never ends", async () => {
    const { run, pids } = standIn("(function flood() { process.stdout.write('x'.repeat(65536), flood) })()");
    expect((await run()).error).toMatchObject({
      code: "invalid-output",
      retryable: false,
      message: expect.stringContaining("4 MB"),
    });
    expect(pids.map(isRunning)).toEqual([false]);
  });

  test("arrives after any amount of standard error", async () => {
    const { run } = standIn("process.stderr.write('x'.repeat(2e7), () => console.log('Fine'))");
    expect(await run()).toHaveProperty("text", "Fine");
  });

  test("goes to its own worker, of eight at once", async () => {
    const { adapter, spawn } = standIn(echo);
    const briefs = [..."abcdefgh"];
    const workers = await Promise.all(briefs.map((brief) => spawn({ brief })));
    const results = await Promise.all(workers.map((worker) => adapter.wait(worker, patient)));
    expect(results.map(({ text }) => text)).toEqual(briefs);
    expect(new Set(workers.map(({ id }) => id)).size).toBe(8);
  });
});

describe("a command that fails", () => {
  const failing = "console.log('Half a reply'); process.stdin.pipe(process.stderr); process.exitCode = 3";

  test.each([
    ["Error: Not logged in. Run agent login.", "not-logged-in", false],
    ["Request failed with status code 401", "not-logged-in", false],
    ['{"error":{"code":429}}', "rate-limited", true],
    ["Rate limit exceeded", "rate-limited", true],
    ["Error 429: insufficient_quota", "refused", false],
    ["This organization has been disabled.", "refused", false],
    ["models/gemini-0 is not found for API version v1beta", "refused", false],
    ["HTTP 503", "overloaded", true],
    ["Status 429, retrying\nInvalid API key", "not-logged-in", false],
    ["TypeError: no\n  at rateLimit (src/rate-limit.js:429:401)", "crashed", true],
    ["Could not write 500 files", "crashed", true],
  ])("with %j is %s", async (brief, code, retryable) => {
    const { error } = await standIn(failing).run({ brief });
    expect(error).toEqual({ code, retryable, message: expect.stringContaining(brief.trim()) });
  });

  test("says when its limit lifts, also if it prints that in place of its reply", async () => {
    const resets = Math.ceil(Date.now() / 1000) + 3600;
    const { error } = await standIn(
      `console.log('API Error: 429 {"resets_at":${resets}}'); process.exitCode = 1`,
    ).run();
    expect(error).toMatchObject({ code: "rate-limited", retryAt: resets * 1000 });
  });

  test("shows its exit code and the plain end of what it said", async () => {
    const { error } = await standIn(failing).run({ brief: `${"noise\n".repeat(50_000)}\x1b[31mThe reason\x1b[0m\n` });
    expect(error.message).toMatch(/^agent exited with code 3\.\n[\s\S]{100,4096}\nThe reason$/);
  });

  test("shows its standard output if it said nothing else, and does not judge by it", async () => {
    const { error } = await standIn("console.log('Rate limit exceeded'); process.exitCode = 1").run();
    expect(error).toMatchObject({ code: "crashed", message: "agent exited with code 1.\nRate limit exceeded" });
  });

  test("names the signal that ended it", async () => {
    const { error } = await standIn("process.kill(process.pid, 'SIGKILL')").run();
    expect(error).toEqual({ code: "crashed", retryable: true, message: "agent was ended by SIGKILL." });
  });
});

describe("a command's program", () => {
  test("is found on the adapter's PATH, or by a path from this process's folder", async () => {
    const { folder, path } = script("my-agent.sh", "#!/bin/sh\necho Found");
    for (const name of ["my-agent.sh", relative(process.cwd(), path)]) {
      const { adapter, run } = workersOn({ command: [name], env: { PATH: folder }, readArgs: ["--read"] });
      expect(await run()).toHaveProperty("text", "Found");
      expect(await adapter.diagnose()).toEqual({ path, warnings: [] });
      expect(adapter.host).toBe("my-agent");
    }
  });

  test("is never taken from the worker's folder", async () => {
    const { folder } = script("agent", "#!/bin/sh\necho Found");
    for (const name of ["agent", "./agent"]) {
      const { adapter, spawn } = workersOn({ command: [name], env: { PATH: "." } });
      const missing = { code: "not-installed", message: expect.stringContaining(`"${name}"`) };
      await expect(spawn({ cwd: folder, env: { PATH: folder } })).rejects.toMatchObject(missing);
      await expect(adapter.diagnose()).rejects.toMatchObject(missing);
    }
  });

  test("is not installed if its interpreter is not", async () => {
    const on = (line) => workersOn({ command: [script("agent", line).path], env: { PATH: temporaryFolder() } });
    await expect(on("#!/no/such/shell\n").spawn()).rejects.toHaveProperty("code", "not-installed");
    expect((await on("#!/usr/bin/env node\n").run()).error).toMatchObject({ code: "not-installed", retryable: false });
  });

  test("is not blamed for a missing folder", async () => {
    const { spawn, cwd } = standIn(echo);
    await expect(spawn({ cwd: join(cwd, "gone") })).rejects.toHaveProperty("code", "invalid-usage");
  });

  test("must be the first item of a list", () => {
    for (const command of [[], [""], "gemini --yolo"]) expect(() => commandAdapter({ command })).toThrow(/as a list/);
  });

  test("is diagnosed without being started, and credited with no capability", async () => {
    const { path } = script("agent", '#!/bin/sh\n: > "$0.ran"');
    const adapter = commandAdapter({ command: [path], env: {} });
    expect(await adapter.diagnose()).toEqual({ path, warnings: [expect.stringContaining("readArgs")] });
    expect(existsSync(`${path}.ran`)).toBe(false);
    expect(adapter.capabilities).toEqual({ tokens: false });
  });
});

describe("a command's processes", () => {
  const withChildren = (...options) => `
    const pids = ${JSON.stringify(options)}.map((options) => {
      const child = child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], options);
      child.unref();
      return child.pid;
    });`;

  test.runIf(process.platform === "linux")(
    "end with it, also one that left its group and holds its output",
    async () => {
      const children = withChildren({ stdio: "ignore" }, { stdio: "inherit" }, { stdio: "inherit", detached: true });
      const { text } = await standIn(`${children} console.log(JSON.stringify(pids))`).run();
      expect(JSON.parse(text).map(isRunning)).toEqual([false, false, false]);
    },
  );

  test("outlast an aborted wait, and end on close even if they ignore SIGTERM", async () => {
    const { adapter, spawn, pids, cwd } = standIn(`${withChildren({ stdio: "ignore", detached: true })}
      process.on("SIGTERM", () => {}); fs.writeFileSync("pids", JSON.stringify(pids)); ${forEver}`);
    const worker = await spawn();
    const all = [...pids, ...(await vi.waitFor(() => JSON.parse(readFileSync(join(cwd, "pids"), "utf8")), 30_000))];
    await expect(adapter.wait(worker, { signal: AbortSignal.abort(new Error("Enough")) })).rejects.toThrow("Enough");
    expect(all.map(isRunning)).toEqual([true, true]);

    const waiting = adapter.wait(worker, patient);
    await Promise.race([adapter.close(worker), adapter.close(worker)]);
    expect(all.map(isRunning)).toEqual([false, false]);
    expect(await waiting).toHaveProperty("error.message", "agent was closed before it replied.");
    await adapter.close(worker);
    await expect(adapter.wait(worker, patient)).rejects.toHaveProperty("code", "invalid-usage");
  });

  test("end one worker at a time, or all on dispose", async () => {
    const { adapter, spawn, pids } = standIn(forEver);
    const [first] = [await spawn(), await spawn()];
    await adapter.close(first);
    expect(pids.map(isRunning)).toEqual([false, true]);
    await adapter.dispose();
    expect(pids.map(isRunning)).toEqual([false, false]);
  });

  test("end if they cannot be tracked", async () => {
    const track = vi.fn(() => {
      throw new Error("The disk is full");
    });
    await expect(standIn(forEver).spawn({ track })).rejects.toThrow("The disk is full");
    expect(isRunning(track.mock.calls[0][0].pid)).toBe(false);
  });
});
