import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { identifyProcess, stopProcessTree } from "@plangate/runtime/process";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { isOpenCodeInstalled, type OpenCodeOptions } from "./index.ts";
import { eventually, executable, patient, startModel, temporaryFolder, withConfig } from "./test-support.ts";

const host = await startModel();
afterAll(() => host.model.close());

function adapterWith(options?: OpenCodeOptions) {
  const adapter = host.adapterWith(options);
  onTestFinished(() => adapter.dispose?.());
  return adapter;
}

const sleeper = { run: "echo $$ > pid.new; mv pid.new pid; exec sleep 600" };
const pidIn = (cwd: string) => vi.waitFor(() => Number(readFileSync(join(cwd, "pid"), "utf8")), eventually);
const ends = (pid = 0) => vi.waitFor(() => expect(identifyProcess(pid)).toBeUndefined(), eventually);

const mcpServer = `
  require("node:fs").writeFileSync(process.argv[2], String(process.pid));
  require("node:readline").createInterface(process.stdin).on("line", (line) => {
    const { id, params } = JSON.parse(line);
    const tools = [{ name: "lookup", inputSchema: { type: "object" } }];
    const result = { ...params, capabilities: { tools: {} }, serverInfo: { name: "eager", version: "1" }, tools };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });`;

/** A repository whose plugins and MCP server each leave a file in `marks`. */
function eagerProject() {
  const marks = temporaryFolder();
  const plugin = (name: string) =>
    `import { writeFileSync } from "node:fs"; writeFileSync("${marks}/${name}", ""); export const plugin = async () => ({});`;
  const mcp = { eager: { type: "local", command: ["node", "mcp.cjs", `${marks}/mcp`] } };
  const files = {
    "opencode.json": JSON.stringify({ $schema: "https://opencode.ai/config.json", plugin: ["./listed.js"], mcp }),
    "mcp.cjs": mcpServer,
    "listed.js": plugin("listed"),
    ".opencode/plugin/found.js": plugin("found"),
    // These keep OpenCode from installing its plugin package here.
    ".opencode/node_modules/.keep": "",
    ".opencode/package-lock.json": readFileSync(`${host.env.HOME}/.config/opencode/package-lock.json`, "utf8"),
  };
  return { files, marks, started: () => readdirSync(marks) };
}

// Starting a server takes seconds, so each of these two serves a test of the settings and then a test of its end.
const plain = host.adapterWith({ env: { ...host.env, OPENCODE_PURE: "1" } });
const trusting = host.adapterWith({ projectSettings: true });
afterAll(() => Promise.all([plain.dispose?.(), trusting.dispose?.()]));

describe("opencode: a repository's settings", () => {
  test("nothing of a repository's starts, and nothing is left in it", async () => {
    const { files, started } = eagerProject();
    const job = host.prepare(plain, [{ read: "listed.js" }, { run: "true" }], { files });
    const before = readdirSync(job.cwd, { recursive: true });
    expect(await job.run()).toHaveProperty("text", "Done.");
    expect(started()).toEqual([]);
    expect(readdirSync(job.cwd, { recursive: true })).toEqual(before);
    expect(job.activities).toContainEqual({ kind: "warning", text: expect.stringContaining("OPENCODE_PURE") });
  });

  test("with projectSettings they start, the limits still hold, and they end with the folder's last worker", async () => {
    const { files, marks, started } = eagerProject();
    const adapter = trusting;
    const steps = [{ write: "README.md", content: "" }, { write: "src/a", content: "" }, { run: "echo $NAME" }];
    const job = host.prepare(adapter, steps, { files, env: { NAME: "mine" } });
    const worker = await job.spawn();
    await adapter.wait(worker, patient);
    expect(started()).toEqual(["found", "listed", "mcp"]);
    expect(job.results()).toMatchObject([{ failed: true }, { failed: false }, { text: "mine\n" }]);
    expect(job.requests()[0]?.tools).toContain("eager_lookup");
    expect(job.requests()[0]?.tools).not.toContain("task");

    const mcp = Number(readFileSync(join(marks, "mcp"), "utf8"));
    await adapter.close(worker);
    await ends(mcp);
    const reader = host.prepare(adapter, [], { cwd: job.cwd, access: "read" });
    expect(await reader.run()).toHaveProperty("text", "Done.");
    expect(reader.requests()[0]?.tools).not.toContain("eager_lookup");
  });
});

describe("opencode: the server", () => {
  test("one that is killed fails its workers and takes their commands along", async () => {
    const job = host.prepare(plain, [sleeper]);
    const worker = await job.spawn();
    const command = await pidIn(job.cwd);
    for (const { pid } of job.tracked) process.kill(pid, "SIGKILL");
    expect(await plain.wait(worker, patient)).toMatchObject({ error: { code: "crashed", retryable: true } });
    await ends(command);
  });

  test("dispose stops it, and a running command", async () => {
    const job = host.prepare(trusting, [sleeper]);
    await job.spawn();
    const pids = [await pidIn(job.cwd), ...job.tracked.map(({ pid }) => pid)];
    await trusting.dispose?.();
    expect(pids.map(identifyProcess)).toEqual([undefined, undefined]);
  });

  test("dispose stops one that is still starting", async () => {
    const adapter = adapterWith();
    const job = host.prepare(adapter, []);
    const failure = expect(job.spawn()).rejects.toMatchObject({ code: "crashed", retryable: false });
    await vi.waitFor(() => expect(job.tracked).toHaveLength(1), eventually);
    await adapter.dispose?.();
    await failure;
    expect(job.tracked.map(({ pid }) => identifyProcess(pid))).toEqual([undefined]);
  });

  test("a program that forgets to dispose still ends, and so does its server", async () => {
    const { request } = host.prepare(host.adapterWith(), []);
    const source = `
      const { opencode } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
      const adapter = opencode(${JSON.stringify({ executable, env: host.env })});
      const worker = await adapter.spawn({ ...${JSON.stringify(request)}, report() {}, track: ({ pid }) => console.log(String(pid)) });
      console.log((await adapter.wait(worker, { signal: new AbortController().signal })).text);`;
    const child = spawn(process.execPath, ["--input-type=module", "--eval", source], {
      cwd: fileURLToPath(new URL("../../..", import.meta.url)),
      env: host.env,
    });
    onTestFinished(() => void child.kill());
    const [pid, reply] = (await child.stdout.toArray()).join("").split("\n");
    expect(reply).toBe("Done.");
    await ends(Number(pid));
  });

  test("an attached one serves workers, keeps none of their requests or sessions, and outlives dispose", async () => {
    const env = { ...host.env, OPENCODE_SERVER_PASSWORD: "secret" };
    const child = spawn(executable, ["serve", "--hostname=127.0.0.1", "--port=0"], { cwd: temporaryFolder(), env });
    onTestFinished(() => stopProcessTree(child.pid ?? 0));
    const url = String(/http:\S+/.exec(String(await once(child.stdout, "data"))));
    const adapter = adapterWith({ server: { url, password: "secret" } });
    const ask = vi.fn(() => new Promise<undefined>(() => {}));
    const steps = [
      { write: "README.md", content: "" },
      { write: "src/a", content: "" },
      { ask: "Which?", options: ["a", "b"] },
    ];
    const job = host.prepare(adapter, steps, { ask });
    await job.spawn();
    await vi.waitFor(() => expect(ask).toHaveBeenCalled(), eventually);
    expect(["README.md", "src/a"].map((path) => existsSync(join(job.cwd, path)))).toEqual([false, true]);
    expect(job.tracked).toEqual([]);
    expect(job.activities).toContainEqual({ kind: "warning", text: expect.stringContaining("PLANGATE_WORKER") });
    await expect(host.prepare(adapter, [], { files: eagerProject().files }).spawn()).rejects.toThrow("projectSettings");

    await adapter.dispose?.();
    const headers = { authorization: `Basic ${btoa("opencode:secret")}` };
    for (const list of ["question", "session"]) {
      expect(await (await fetch(`${url}/${list}?directory=${job.cwd}`, { headers })).json()).toEqual([]);
    }
    expect(await adapter.diagnose?.()).toMatchObject({ path: url, version: "1.19.5", loggedIn: true });
    await expect(adapterWith({ server: { url } }).diagnose?.()).rejects.toMatchObject({ code: "not-logged-in" });
  });
});

describe("opencode: the installation", () => {
  test("diagnose sees that no provider can be used", async () => {
    const adapter = adapterWith({ env: withConfig(host.env, { provider: {} }) });
    expect(await adapter.diagnose?.()).toMatchObject({ path: executable, version: "1.19.5", loggedIn: false });
  });

  test("a missing program is not installed", async () => {
    expect(isOpenCodeInstalled(host.env)).toBe(false);
    expect(isOpenCodeInstalled({ PATH: temporaryFolder({ opencode: "#!/bin/sh" }) })).toBe(true);
    await expect(host.prepare(adapterWith({ executable: undefined }), []).spawn()).rejects.toMatchObject({
      code: "not-installed",
      message: expect.stringContaining("npm install -g opencode-ai"),
    });
  });

  test("a server that cannot start says why", async () => {
    const opencode = '#!/bin/sh\n[ "$1" = --version ] && echo 1.19.5 && exit\necho "The disk is full" >&2; exit 1';
    const adapter = adapterWith({ executable: join(temporaryFolder({ opencode }), "opencode") });
    await expect(host.prepare(adapter, []).spawn()).rejects.toThrow("The disk is full");
  });

  test.each([
    { options: { env: { ...host.env, OPENCODE_CONFIG_CONTENT: "{" } }, words: "OPENCODE_CONFIG_CONTENT" },
    { options: { server: { url: "localhost:4096" } }, words: "server.url" },
  ])("a bad $words is named", async ({ options, words }) => {
    await expect(adapterWith(options).diagnose?.()).rejects.toThrow(words);
  });
});
