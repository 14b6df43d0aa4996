import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { execa } from "execa";
import ts from "typescript";
import type { TestContext } from "vitest";
import { isolatedEnvironment } from "../../packages/testing/src/model/environment.ts";
import { runners } from "../runners/support.ts";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** Packs the build as it stands. */
export async function pack(tarball: string): Promise<void> {
  if (!existsSync(join(checkout, "dist/index.d.ts"))) throw new Error("There is no full build. Run: npm run build");
  await execa("pnpm", ["pack", "--config.ignore-scripts=true", "--out", tarball], { cwd: checkout, preferLocal: true });
}

/** Installs the build with the examples in an empty folder outside the checkout. */
export async function install() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "plangate-installed-")));
  const tarball = join(folder, "plangate.tgz");
  await pack(tarball);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  await execa("npm", ["install", tarball, "--prefer-offline", "--no-audit", "--no-fund"], { cwd: folder });
  for (const source of ["examples", "test/package/consumer"])
    cpSync(join(checkout, source), folder, { recursive: true });

  mkdirSync(join(folder, "home"));
  const isolated = isolatedEnvironment(join(folder, "home"), ["mkfifo"]);
  const env = { ...isolated, PATH: [join(folder, "node_modules/.bin"), isolated.PATH].join(delimiter) };
  /** Runs programs in a folder, with the installed command on the PATH and nothing of this machine's environment. */
  const shell = (cwd: string, variables = {}) => execa({ cwd, env: { ...env, ...variables }, extendEnv: false });

  /** A git project with one commit. */
  async function createProject(name: string, variables = {}) {
    const root = join(folder, name);
    mkdirSync(root);
    writeFileSync(join(root, "package.json"), '{ "type": "module" }');
    writeFileSync(join(root, "plangate.yaml"), "host: ../demo-host.js");
    const $ = shell(root, variables);
    await $`git init --initial-branch=main`;
    await $`git add .`;
    await $`git -c user.name=Test -c user.email=test@example.com commit --message=Start`;
    return $;
  }

  /** The variables under which `node` is that version. Without it the test is skipped, or in CI fails. */
  function onNode(version: "node20" | "node24", { skip }: Pick<TestContext, "skip">) {
    const { skipReason, install } = runners[version];
    if (skipReason && process.env.PLANGATE_REQUIRE_RUNNERS) throw new Error(skipReason);
    skip(skipReason !== undefined, skipReason);
    const home = mkdtempSync(join(folder, version));
    install(home);
    return { PATH: [join(home, "bin"), env.PATH].join(delimiter) };
  }

  return { folder, tarball, shell, createProject, onNode };
}

/** The packages that an installed package's code and types import. */
export function importsOf(installed: string): Set<string | undefined> {
  const imported = readdirSync(join(installed, "dist"))
    .filter((file) => /\.(js|ts)$/.test(file))
    .flatMap((file) => ts.preProcessFile(readFileSync(join(installed, "dist", file), "utf8")).importedFiles)
    .filter(({ fileName }) => !fileName.startsWith(".") && !isBuiltin(fileName));
  return new Set(imported.map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)?.[0]));
}

/** The size of a minified browser bundle of `checkPlan` and `definePlan`, and its verdict on a cycle, with no Node. */
export async function bundleForBrowser(folder: string, entry: string) {
  const contents = `import { checkPlan, definePlan } from "${entry}";
    verdict = checkPlan(definePlan({ tasks: [{ id: "a", title: "A", dependsOn: "b" }, { id: "b", title: "B", dependsOn: "a" }] })).verdict;`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    minify: true,
    write: false,
  });
  const page = { verdict: "" };
  runInNewContext(outputFiles[0].text, page);
  return { bytes: outputFiles[0].contents.length, verdict: page.verdict };
}
