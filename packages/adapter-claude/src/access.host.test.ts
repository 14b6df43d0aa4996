import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { canSandbox } from "./sandbox.ts";
import { javaCheck, lacksJava, startHost, temporaryFolder, writeFiles } from "./test-support.ts";

const write = (path: string) => ({ write: path, content: "new" });

describe("claude: access", () => {
  test("a reader can search, and has no tool that writes or starts a subagent", async () => {
    const host = await startHost([{ tool: "Grep", input: { pattern: "old" } }], { files: { "a.txt": "old" } });
    await host.run({ access: "read" });
    expect(host.results()).toMatchObject([{ text: expect.stringContaining("a.txt") }]);
    expect(toolsOf(host)).toEqual(["AskUserQuestion", "Glob", "Grep", "Read"]);
  });

  test("a writer's Edit is held to its paths as they are meant, and it is told what to do about any other", async () => {
    const edit = { tool: "Edit", input: { file_path: "kept.txt", old_string: "old", new_string: "new" } };
    const steps = [write("src/a.js"), write("app/i/page.js"), { read: "kept.txt" }, edit];
    const host = await startHost(steps, { files: { "kept.txt": "old" } });
    await host.run({ access: { write: ["./src/", "app/[id]/page.js"] } });
    expect(host.results().map(({ failed }) => failed)).toEqual([false, true, false, true]);
    expect(readFileSync(join(host.cwd, "kept.txt"), "utf8")).toBe("old");
    expect(host.results().at(-1)?.text).toMatch(/may not write kept\.txt.*say in your reply which file/);
    expect(toolsOf(host)).toEqual(["AskUserQuestion", "Bash", "Edit", "Glob", "Grep", "NotebookEdit", "Read", "Write"]);
  });

  test("paths are judged where they really lead, whatever the user's settings allow", async () => {
    const outside = temporaryFolder();
    const paths = ["out/a.js", "dangling.js", "loop/a.js", join(outside, "b.js"), ".git/hooks/pre-commit", "inside.js"];
    const host = await startHost(paths.map(write));
    writeFiles(String(host.env.CLAUDE_CONFIG_DIR), {
      "settings.json": JSON.stringify({ permissions: { allow: ["Write", "Edit"], defaultMode: "acceptEdits" } }),
    });
    symlinkSync(outside, join(host.cwd, "out"));
    symlinkSync(join(outside, "c.js"), join(host.cwd, "dangling.js"));
    symlinkSync("loop", join(host.cwd, "loop"));
    const linkedCwd = join(temporaryFolder(), "project");
    symlinkSync(host.cwd, linkedCwd);

    await host.run({ cwd: linkedCwd, access: { write: ["**"] } });
    expect(host.results().map(({ failed }) => failed)).toEqual([true, true, true, true, true, false]);
    expect(readdirSync(outside)).toEqual([]);
  });

  test("a command's output and exit code reach the model", async () => {
    const host = await startHost([{ run: "cat <<'END'\nfine\nEND" }, { run: "echo broken; exit 3" }]);
    await host.run();
    expect(host.results()).toMatchObject([
      { failed: false, text: "fine" },
      { failed: true, text: "Exit code 3\nbroken" },
    ]);
  });

  test.each([false, true])("the repository's hooks and MCP servers start only if asked for: %s", async (asked) => {
    const hook = { hooks: [{ type: "command", command: "touch hook-ran" }] };
    const files = {
      ".claude/settings.json": JSON.stringify({ hooks: { SessionStart: [hook] } }),
      ".mcp.json": JSON.stringify({ mcpServers: { probe: { command: "touch", args: ["server-ran"] } } }),
    };
    const host = await startHost([{ run: "true" }], { files, ...(asked && { projectSettings: true }) });
    expect(await host.run()).toHaveProperty("status", "completed");
    expect(readdirSync(host.cwd).filter((name) => name.endsWith("-ran"))).toEqual(
      asked ? ["hook-ran", "server-ran"] : [],
    );
  });
});

const available = process.env.CI !== undefined || (await canSandbox({ PATH: process.env.PATH }));

describe.skipIf(!available)("claude: the sandbox (needs bubblewrap and socat)", () => {
  const byDefault = { sandbox: undefined };

  test("a writer installs a dependency and runs tests, and leaves only its work in the checkout", async () => {
    const registry = await startRegistry();
    const files = {
      "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
      "server.test.js": `
        import { once } from "node:events";
        import { createServer } from "node:net";
        import { tmpdir } from "node:os";
        import "tiny";
        for (const place of [0, tmpdir() + "/test.sock"]) {
          const server = createServer().listen(place);
          await once(server, "listening");
          server.close();
        }`,
    };
    // A real registry is reached through the sandbox's proxy, which leaves loopback addresses out by default.
    const install = `NO_PROXY= no_proxy= npm install tiny --no-audit --registry ${registry}`;
    const host = await startHost([{ run: install }, { run: "npm test" }], { ...byDefault, files });
    await host.run();
    expect(host.results()).toMatchObject([{ failed: false }, { failed: false, text: expect.stringMatching(/pass 1/) }]);
    expect(host.git("status", "--short").match(/\S+$/gm)).toEqual([
      "node_modules/",
      "package-lock.json",
      "package.json",
      "server.test.js",
    ]);
  });

  test.skipIf(lacksJava)("Java has a temporary folder, and Gradle its home and the proxy (needs Java)", async () => {
    const files = { "build.gradle": "" };
    const host = await startHost([{ run: javaCheck }, { run: "echo $GRADLE_OPTS" }], { ...byDefault, files });
    await host.run();
    expect(host.results().map(({ text }) => text)).toEqual([
      "writable",
      expect.stringMatching(/-Dhttps.proxyHost=\S+ -Dhttps.proxyPort=\d+ /),
    ]);
  });

  test("a command writes outside the checkout only once a person has let that command out", async () => {
    const outside = temporaryFolder();
    const touch = (name: string) => `touch ${join(outside, name)}`;
    const leave = (name: string) => ({
      tool: "Bash",
      input: { command: touch(name), dangerouslyDisableSandbox: true },
    });
    const host = await startHost([{ run: touch("a") }, leave("b"), leave("c"), leave("c"), leave("d")], byDefault);
    const ask = vi.fn(async ([{ id, body }]) =>
      body.includes(touch("b")) ? undefined : [{ question: id, value: body.includes(touch("c")) ? "allow" : "refuse" }],
    );
    await host.run({ ask });
    expect(host.results().map(({ failed }) => failed)).toEqual([true, true, false, false, true]);
    expect(readdirSync(outside)).toEqual(["c"]);
    expect(ask).toHaveBeenCalledTimes(3);
  });

  test("one that the user's own settings turn on stays on where the adapter would not choose it", async () => {
    const outside = temporaryFolder();
    const host = await startHost([{ run: `touch inside ${outside}/a` }], byDefault);
    // The adapter's probe fails, and nothing else does.
    const bwrap = `#!/bin/sh\ncase "$*" in *--version) exit 1;; esac\nexec ${host.env.PATH}/bwrap "$@"`;
    host.env.PATH = `${temporaryFolder({ bwrap })}:${host.env.PATH}`;
    writeFiles(String(host.env.CLAUDE_CONFIG_DIR), { "settings.json": '{ "sandbox": { "enabled": true } }' });
    await host.run();
    expect(existsSync(join(host.cwd, "inside"))).toBe(true);
    expect(readdirSync(outside)).toEqual([]);
  });

  test("closing in the middle of a command leaves no placeholder in the checkout", async () => {
    const host = await startHost([{ run: "touch started; sleep 600" }], byDefault);
    const worker = await host.spawn();
    await vi.waitUntil(() => existsSync(join(host.cwd, "started")), { timeout: 60_000 });
    await host.adapter.close(worker);
    expect(host.git("status", "--short")).toBe("?? started\n");
  });
});

describe("claude: without a working sandbox", () => {
  test("on macOS it is used unless sandbox-exec is refused, as inside another sandbox", async () => {
    const exiting = (code: number) => ({ PATH: temporaryFolder({ "sandbox-exec": `#!/bin/sh\nexit ${code}` }) });
    expect([await canSandbox(exiting(0), "darwin"), await canSandbox(exiting(71), "darwin")]).toEqual([true, false]);
  });

  test("commands run unconfined when bubblewrap is refused its namespaces", async () => {
    const host = await startHost([{ run: "echo ran" }], { sandbox: undefined });
    host.env.PATH = `${temporaryFolder({ bwrap: "#!/bin/sh\nexit 1", socat: "#!/bin/sh\n" })}:${host.env.PATH}`;
    await host.run();
    expect(host.results()).toMatchObject([{ failed: false, text: "ran" }]);
  });

  test.runIf(process.platform === "linux")("a writer that requires it fails, naming what is missing", async () => {
    const host = await startHost([], { sandbox: true });
    host.env.PATH = temporaryFolder();
    expect(await host.run()).toMatchObject({
      error: { code: "not-installed", retryable: false, message: expect.stringContaining("bubblewrap") },
    });
  });
});

function toolsOf({ model }: Awaited<ReturnType<typeof startHost>>) {
  return model.requests[0]?.tools.filter((name) => name !== "DeferredToolPlaceholder").sort();
}

/** An npm registry that holds one package, `tiny`. */
async function startRegistry() {
  const manifest = { name: "tiny", version: "1.0.0" };
  const cwd = temporaryFolder({ "package/package.json": JSON.stringify(manifest), "package/index.js": "" });
  const tarball = execFileSync("tar", ["-cz", "package"], { cwd });
  const server = createServer(({ url, headers }, response) => {
    const versions = { "1.0.0": { ...manifest, dist: { tarball: `http://${headers.host}/tiny.tgz` } } };
    response.end(url?.endsWith(".tgz") ? tarball : JSON.stringify({ "dist-tags": { latest: "1.0.0" }, versions }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${Object(server.address()).port}`;
}
