import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findFamily, identifyProcess, isAlive } from "@plangate/runtime/process";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { executable, patient, startHost } from "./test-support.ts";

const schemaOf = (schema: z.ZodType) => z.toJSONSchema(schema, { target: "draft-7", io: "input" });

describe("codex: turns", () => {
  test("a schema goes to strict mode if it can, and into the instructions if it cannot", async () => {
    const reply = { counts: { a: 1 } };
    const host = await startHost([{ reply }]);
    for (const counts of [z.object({ a: z.number().optional() }), z.record(z.string(), z.number())]) {
      expect(await host.run({ output: schemaOf(z.object({ counts })) })).toHaveProperty("output", reply);
    }
    const [strict, loose] = host.model.requests.map(({ body }) => body);
    expect(strict).toHaveProperty("text.format.strict", true);
    expect(loose).not.toHaveProperty("text.format");
    expect(JSON.stringify(loose)).toMatch(/one JSON object that fits this schema: .{0,200}counts/);
  });

  test("a brief that is cut inside a character arrives, and one that is too long is refused", async () => {
    const host = await startHost(({ brief }) => [{ say: brief }]);
    expect(await host.run({ brief: `a\u2028😀${"😀".slice(0, 1)}` })).toHaveProperty("text", "a\u2028😀\uFFFD");
    expect(await host.run({ brief: "a".repeat(2 ** 21) })).toMatchObject({
      error: { code: "crashed", retryable: false, message: expect.stringMatching(/length/i) },
    });
  });

  test("an aside to the user is not taken for the reply", async () => {
    const aside = { tool: "send_message_to_user_async", input: { message: "By the way" } };
    const host = await startHost([{ say: "The reply" }, aside, { say: "" }]);
    expect(await host.run()).toHaveProperty("text", "The reply");
    expect(host.activities).toContainEqual({ kind: "message", text: "By the way" });
  });

  test("a worker is stopped however soon it is closed, and takes no message during a turn", async () => {
    const host = await startHost([{ hang: true }]);
    for (let round = 0; round < 3; round++) {
      const worker = await host.spawn({ access: "read" });
      const result = host.adapter.wait(worker, patient);
      await expect(host.adapter.send(worker, "More")).rejects.toHaveProperty("code", "invalid-usage");
      await host.adapter.close(worker);
      expect(await result).toHaveProperty("error.message", expect.stringContaining("closed"));
    }
    expect(new Set(host.pids).size).toBe(1);
  });

  test("closing stops a command's daemons, and leaves no file of the host's in the checkout", async () => {
    const daemon = `node -e 'require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "ignore" }).unref()'`;
    const host = await startHost([{ run: `${daemon}; sleep 600 & touch started; sleep 600` }]);
    const worker = await host.spawn();
    await vi.waitUntil(() => existsSync(join(host.cwd, "started")), { timeout: 60_000 });
    const family = findFamily([identifyProcess(host.pids[0])]).members;
    const sleeping = async () =>
      promisify(execFile)("ps", ["-o", "stat=,comm=", "-p", family.map(({ pid }) => pid).join()]).then(
        ({ stdout }) => stdout.match(/^[^Z].* sleep$/gm) ?? [],
      );
    await vi.waitUntil(async () => (await sleeping()).length >= 2, { timeout: 60_000 });
    await host.adapter.close(worker);
    expect(await sleeping()).toEqual([]);
    // The sandbox's mount points are empty folders, which it removes in its own time and a snapshot never holds.
    expect(host.git("status", "--porcelain", "--ignored")).toBe("?? started\n");
    await host.adapter.dispose();
    expect(findFamily(family).members).toEqual([]);
  });

  test("a program that never disposes of the adapter ends when its turn does, and so does the server", async () => {
    const host = await startHost([{ say: "Hello" }]);
    const program = `
      import { codex } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
      const { executable, env, cwd } = JSON.parse(process.argv[1]);
      const adapter = codex({ executable, env });
      let server;
      const track = ({ pid }) => (server = pid);
      const worker = await adapter.spawn({ brief: "Greet", access: "read", cwd, env: {}, report() {}, track });
      const { text } = await adapter.wait(worker, { signal: new AbortController().signal });
      console.log(JSON.stringify({ text, server }));`;
    const settings = JSON.stringify({ executable, env: host.env, cwd: host.cwd });
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program, settings], {
      cwd: fileURLToPath(new URL("../../..", import.meta.url)),
      env: host.env,
    });
    const { text, server } = JSON.parse(stdout);
    expect(text).toBe("Hello");
    const identity = identifyProcess(server);
    await vi.waitUntil(() => !identity || !isAlive(identity), { timeout: 60_000 });
  });
});
