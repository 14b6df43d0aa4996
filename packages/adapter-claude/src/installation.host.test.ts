import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { describe, expect, test } from "vitest";
import { isClaudeInstalled } from "./index.ts";
import { startHost, temporaryFolder } from "./test-support.ts";

/** A program that tells its version, and refuses all else. */
const standIn = (version: string) =>
  `#!/bin/sh\n[ "$1" = --version ] && echo "${version} (Claude Code)" && exit\necho "The stand-in ran" >&2\nexit 1\n`;

async function hostWithOnPath(folder: string) {
  const host = await startHost([{ say: "The pinned binary ran" }]);
  host.env.PATH = `${folder}:${host.env.PATH}`;
  return host;
}

describe("claude: installation", () => {
  test("the user's own claude is preferred, with a warning if it is older than the tested one", async () => {
    const host = await hostWithOnPath(temporaryFolder({ claude: standIn("2.1.300") }));
    expect(await host.run()).toHaveProperty("error.message", expect.stringContaining("The stand-in ran"));
    expect(host.activities).toEqual([
      { kind: "warning", text: expect.stringMatching(/2\.1\.300, older than .* "claude update"/) },
    ]);
  });

  test("a diagnosis gives the version and whether there are credentials, without asking the model", async () => {
    const host = await startHost([]);
    expect(await host.adapter.diagnose()).toMatchObject({ version: "2.1.358", loggedIn: true, warnings: [] });
    delete host.env.ANTHROPIC_API_KEY;
    expect(await host.adapter.diagnose()).toMatchObject({ loggedIn: false });
    expect(host.model.requests).toEqual([]);
  });

  test("a version that would interpret briefs is refused", async () => {
    const host = await hostWithOnPath(temporaryFolder({ claude: standIn("2.1.99") }));
    await expect(host.spawn()).rejects.toMatchObject({
      code: "not-installed",
      message: expect.stringContaining("2.1.99, older than"),
    });
  });

  test("a relative entry of PATH is not searched", async () => {
    const host = await hostWithOnPath(relative(".", temporaryFolder({ claude: standIn("9.0.0") })));
    expect(await host.run()).toHaveProperty("text", "The pinned binary ran");
  });

  test("a missing executable is named", async () => {
    const executable = join(temporaryFolder(), "claude");
    const host = await startHost([], { executable });
    await expect(host.spawn()).rejects.toMatchObject({
      code: "not-installed",
      message: expect.stringContaining(executable),
    });
  });

  test("without the SDK the adapter loads, looks for claude without starting it, and says what to install", async () => {
    const folder = temporaryFolder({ "bin/claude": '#!/bin/sh\necho > "$0.ran"' });
    await build({
      config: false,
      silent: true,
      entry: [fileURLToPath(new URL("index.ts", import.meta.url))],
      outDir: folder,
      outExtension: () => ({ js: ".mjs" }),
      format: "esm",
      noExternal: [/^(?!@anthropic-ai)/],
      external: [/^@anthropic-ai/],
    });
    const program = `
      import { claude, isClaudeInstalled } from "./index.mjs";
      const { code, message } = await claude().spawn({ cwd: "." }).catch((error) => error);
      const installed = [isClaudeInstalled(), isClaudeInstalled({ PATH: process.cwd() + "/bin" })];
      console.log(JSON.stringify({ code, message, installed }));`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: folder, env: {} });
    expect(JSON.parse(printed.toString())).toEqual({
      code: "not-installed",
      message: expect.stringContaining("npm install @anthropic-ai/claude-agent-sdk"),
      installed: [false, true],
    });
    expect(existsSync(join(folder, "bin/claude.ran"))).toBe(false);
    expect(isClaudeInstalled({})).toBe(true);
  });
});
