import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import { isolatedEnvironment } from "../../packages/testing/src/model/environment.ts";
import { tokensOf } from "../docs/pages.ts";
import { pack } from "./installation.ts";

const blocksOf = (page: string, language: string): string[] =>
  tokensOf(page).flatMap((token) => (token.type === "code" && token.lang === language ? token.text : []));

test("the tutorial's commands work as written, and print what it and the README quote", async () => {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "plangate-tutorial-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const [clone, empty, prefix] = ["clone", "empty", "global"].map((name) => join(home, name));
  const [install, ...steps] = blocksOf("docs/tutorial.md", "sh");
  expect(blocksOf("README.md", "sh")).toContain(install);

  // The build is there already, so the tarball is packed from it in place of the first command.
  const [packing, installing] = install.split("\n");
  expect(packing).toBe("npm run pack:all");
  mkdirSync(join(clone, "dist-packages"), { recursive: true });
  await pack(join(clone, `dist-packages/plangate-${manifest.version}.tgz`));
  const quickly = { npm_config_prefer_offline: "true", npm_config_audit: "false" };
  await execa({ cwd: clone, env: { ...quickly, npm_config_prefix: prefix } })`sh -ec ${installing}`;

  mkdirSync(empty);
  const isolated = isolatedEnvironment(home, ["mkfifo"]);
  writeFileSync(join(isolated.HOME, ".gitconfig"), "[user]\nname = User\nemail = user@example.com\n");
  const env = { ...isolated, PATH: join(prefix, "bin") + delimiter + isolated.PATH, npm_config_prefix: prefix };
  // Exit code 3 is a run that waits for an answer.
  const script = steps.join("\n").replace(/^plangate plan .*/m, "$& || [ $? = 3 ]");
  const { all } = await execa({ cwd: empty, env, extendEnv: false, all: true })`sh -ec ${script}`;

  const quoted = ["docs/tutorial.md", "README.md"].flatMap((page) => blocksOf(page, "text")).join("\n");
  expect(
    quoted.split("\n").filter((line) => !all.includes(line.replace(/ …$/, ""))),
    all,
  ).toEqual([]);
  expect(all).toMatch(/^(#|ℹ) pass 2$/m);
  const pushed = await execa({ cwd: join(empty, "blog.git") })`git log --branches --not main --format=%s`;
  expect(pushed.stdout).toContain("Estimate the reading time");
});
