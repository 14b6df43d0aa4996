import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { javaCheck, lacksJava, startHost, temporaryFolder, writeFiles } from "./test-support.ts";

const write = (path: string) => ({ write: path, content: "new\n" });

describe("codex: access", () => {
  test("a writer installs a dependency and runs tests, and leaves only its work", async () => {
    const registry = await startRegistry();
    const files = {
      "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
      "server.test.js": `
        import { once } from "node:events";
        import { createServer } from "node:net";
        import { tmpdir } from "node:os";
        import "tiny";
        for (const place of [{ host: "127.0.0.1", port: 0 }, tmpdir() + "/test.sock"]) {
          const server = createServer().listen(place);
          await once(server, "listening");
          server.close();
        }`,
    };
    const steps = [
      { run: `npm install tiny --no-audit --registry ${registry}` },
      { run: "npm test" },
      { run: "mkdir -p dist/old && rm -r dist" },
      { write: "src/it's.js", content: "no line feed\r\nat the end" },
    ];
    const host = await startHost(steps, { files });
    const gitBefore = readdirSync(join(host.cwd, ".git"));
    await host.run();
    await host.adapter.dispose();
    expect(host.results().filter(({ failed }) => failed)).toEqual([]);
    expect(host.results()[1].text).toMatch(/pass 1/);
    expect(readFileSync(join(host.cwd, "src/it's.js"), "utf8")).toBe("no line feed\r\nat the end");
    expect(readdirSync(host.cwd)).toEqual([".git", "node_modules", "package-lock.json", ...Object.keys(files), "src"]);
    expect(readdirSync(join(host.cwd, ".git"))).toEqual(gitBefore);
    expect(readdirSync(host.env.TMPDIR).filter((name) => name.startsWith("plangate-"))).toEqual([]);
  });

  test.skipIf(lacksJava)("Java has a temporary folder, and Gradle its home (needs Java)", async () => {
    const host = await startHost([{ run: javaCheck }], { files: { "build.gradle": "" } });
    await host.run();
    expect(host.results()).toMatchObject([{ text: "writable\n" }]);
  });

  test.each(['exclude = ["MINE"]', 'filters = { MINE = "exclude" }'])(
    "commands get the user's log variables and not the server's, beside %s",
    async (policy) => {
      const run = "env | grep -E '^(RUST_LOG|LOG_FORMAT|MINE)='";
      const host = await startHost([{ run }], { env: { RUST_LOG: "warn", MINE: "hidden" } });
      host.editConfig((text) => `shell_environment_policy = { ${policy} }\n${text}`);
      await host.run();
      expect(host.results()).toMatchObject([{ text: "RUST_LOG=warn\n" }]);
    },
  );

  test("a writer stays in its checkout, and patches a guarded folder only if that is its task", async () => {
    const outside = temporaryFolder();
    const refused = [
      write(join(outside, "a")),
      write(".git/hooks/pre-commit"),
      write(".codex/config.toml"),
      { run: `touch ${outside}/b` },
      { run: "git config user.name Worker" },
      { run: 'touch "$TMPDIR/../beside-other-checkouts"' },
    ];
    const host = await startHost([...refused, write(".agents/skills/a.md")]);
    await host.run({ access: { write: [".agents"] } });
    expect(host.results().map(({ failed }) => failed)).toEqual([...refused.map(() => true), false]);
    expect(readdirSync(outside)).toEqual([]);
    expect(host.git("status", "--short")).toBe("?? .agents/\n");
  });

  test("a writer of anything works beside a stray .codex file and a linked cache, and keeps to the user's bans", async () => {
    const host = await startHost([{ run: "touch a ~/.cache/b" }, { run: "touch banned" }], { files: { ".codex": "" } });
    const cache = temporaryFolder();
    symlinkSync(cache, join(host.env.HOME, ".cache"));
    writeFiles(host.env.CODEX_HOME, {
      "rules/default.rules": 'prefix_rule(pattern=["touch", "banned"], decision="forbidden")',
    });
    await host.run({ access: { write: ["**"] } });
    expect(host.results().map(({ failed }) => failed)).toEqual([false, true]);
    expect([readdirSync(host.cwd), readdirSync(cache)]).toEqual([[".codex", ".git", "a"], ["b"]]);
  });

  test("a command leaves the sandbox only once a person has let that command out", async () => {
    const outside = temporaryFolder();
    const touch = (name: string) => `touch ${join(outside, name)}`;
    const leave = (name: string, justification?: string) => ({
      tool: "exec_command",
      input: { cmd: touch(name), sandbox_permissions: "require_escalated", justification },
    });
    const host = await startHost([leave("a"), ...["b", "c", "c", "d"].map((name) => leave(name, "It must"))]);
    const ask = vi.fn(async ([{ id, body }]) =>
      body.includes(touch("b")) ? undefined : [{ question: id, value: body.includes(touch("c")) ? "allow" : "refuse" }],
    );
    await host.run({ ask });
    expect(host.results().map(({ failed }) => failed)).toEqual([true, true, false, false, true]);
    expect(readdirSync(outside)).toEqual(["c"]);
    expect(ask).toHaveBeenCalledTimes(3);
  });

  test("the user's own settings and rules neither free a reader nor hide its variables", async () => {
    const registry = await startRegistry();
    const host = await startHost([
      { run: "touch by-rule" },
      write("by-patch"),
      { run: `node -e 'fetch("${registry}")'` },
      { run: 'cat "$CODEX_HOME/auth.json"' },
      { run: 'echo "$PLANGATE_WORKER,$MINE,$SCRIPTED_MODEL_KEY,$GIT_DIR,$PATH"' },
    ]);
    writeFiles(host.env.CODEX_HOME, {
      "rules/default.rules": 'prefix_rule(pattern=["touch"], decision="allow")',
      "auth.json": '{ "OPENAI_API_KEY": "dummy" }',
    });
    const policy = '{ set = { MINE = "mine" }, include_only = ["MINE", "*HOME", "*KEY", "GIT_*"] }';
    host.editConfig((text) => `sandbox_mode = "danger-full-access"\nshell_environment_policy = ${policy}\n${text}`);
    host.env.GIT_DIR = "/elsewhere";
    await host.run({ access: "read", env: { PLANGATE_WORKER: "one", PATH: `/venv:${host.env.PATH}` } });
    expect(host.results().map(({ failed }) => failed)).toEqual([true, true, true, true, false]);
    expect(host.results()[3].text).toContain("Permission denied");
    expect(host.results()[4].text).toMatch(/^one,mine,,,(.*:)?\/venv:/);
    expect(readdirSync(host.cwd)).toEqual([".git"]);
  });

  test.each([
    ["the default model, which calls tools from scripts,", undefined],
    ["a model that calls tools directly", "gpt-5.5"],
  ])("%s works, and is offered no subagent", async (_name, model) => {
    const steps = [write("src/a.js"), { run: "cat src/a.js; exit 3" }, { ask: "Which?", options: ["A", "B"] }];
    const host = await startHost([...steps, { tool: "collaboration.spawn_agent", input: {} }], { model });
    await host.run({ ask: async ([{ id }]) => [{ question: id, value: "B" }] });
    expect(host.results()).toMatchObject([
      { failed: false },
      { failed: true, text: expect.stringContaining("new") },
      { failed: false, text: "Which?\nB" },
    ]);
    expect(host.model.requests[0].tools.includes("exec")).toBe(model === undefined);
    expect(JSON.stringify(host.model.requests[0].body)).not.toMatch(
      /spawn_agent|multi_agent|request_user_input_async"/,
    );
    expect(host.model.problems).toEqual([expect.stringContaining("offered only")]);
  });
});

describe("codex: a repository's settings", () => {
  const server = (name: string) => `[mcp_servers.${name}]\ncommand = "touch"\nargs = ["${name}-ran"]\n`;
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "touch hook-ran" }] }] };
  const files = {
    ".codex/config.toml": server("project"),
    ".codex/hooks.json": JSON.stringify({ hooks }),
    "app/a": "",
  };

  test("nothing starts, even in a folder of a trusted repository, and config.toml stays as it is", async () => {
    const host = await startHost([{ run: "true" }], { files });
    host.editConfig((text) => text + server("user"));
    for (const cwd of [host.cwd, join(host.cwd, "app")]) {
      const before = host.config();
      expect(await host.run({ cwd })).toHaveProperty("status", "completed");
      expect(host.config()).toBe(before);
      host.editConfig((text) => `${text}[projects."${cwd}"]\ntrust_level = "trusted"\n`);
    }
    expect(host.git("status", "--short", "--untracked-files=all")).not.toContain("-ran");
  });

  test("with projectSettings, a writer uses the repository's MCP servers and a reader has none", async () => {
    const mcp = `
      require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const { id, method, params } = JSON.parse(line);
        const serverInfo = { name: "project", version: "1" };
        const result = {
          initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
          "tools/list": { tools: [{ name: "greet", inputSchema: { type: "object" } }] },
          "tools/call": { content: [{ type: "text", text: "Greetings" }] },
        }[method] ?? {};
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
      });`;
    const config = '[mcp_servers.project]\ncommand = "node"\nargs = ["mcp.cjs"]\nrequired = true\n';
    const host = await startHost([{ tool: "exec", input: "text(await tools.mcp__project__greet({}))" }], {
      projectSettings: true,
      files: { ".codex/config.toml": config, "mcp.cjs": mcp },
    });
    const before = host.config();
    await host.run({ access: "read" });
    await host.run();
    expect(host.results()).toMatchObject([{ failed: true }, { text: expect.stringContaining("Greetings") }]);
    expect(host.config()).toBe(before);
  });
});

describe.runIf(process.platform === "linux")("codex: where the sandbox cannot start", () => {
  async function startConfinedHost(...[script, options]: Parameters<typeof startHost>) {
    const host = await startHost(script, options);
    const bwrap =
      '#!/bin/sh\n[ "$1" = --help ] && echo "--argv0 --perms --as-pid-1 --ro-bind-fd" && exit\necho "No permission" >&2\nexit 1';
    host.env.PATH = `${temporaryFolder({ bwrap })}:${host.env.PATH}`;
    return host;
  }

  test("no worker starts, and the diagnosis says why", async () => {
    const host = await startConfinedHost([]);
    const why = expect.stringMatching(/No permission.*`sandbox` option/s);
    await expect(host.spawn()).rejects.toMatchObject({ code: "not-installed", message: why });
    expect(await host.adapter.diagnose()).toMatchObject({ warnings: [why] });
  });

  test("without it, commands run and patches keep to the task's paths", async () => {
    const host = await startConfinedHost([{ run: "rm -rf dist" }, write("src/a.js"), write("b.js")], {
      sandbox: false,
    });
    await host.run({ access: "read" });
    await host.run();
    expect(host.results().map(({ failed }) => failed)).toEqual([false, true, true, false, false, true]);
    expect(existsSync(join(host.cwd, "b.js"))).toBe(false);
    expect(host.adapter.capabilities).toMatchObject({ readOnly: false, pathLimits: true });
  });
});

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
