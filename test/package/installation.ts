import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { isolatedEnvironment } from "../../packages/testing/src/model/environment.ts";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** Packs the build as it stands, and installs it with the examples in an empty folder outside the checkout. */
export async function install() {
  if (!existsSync(join(checkout, "dist/index.d.ts"))) throw new Error("There is no full build. Run: npm run build");
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "plangate-installed-")));
  const tarball = join(folder, "plangate.tgz");
  await execa("pnpm", ["pack", "--config.ignore-scripts=true", "--out", tarball], { cwd: checkout, preferLocal: true });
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
  async function createProject(name: string) {
    const root = join(folder, name);
    mkdirSync(root);
    writeFileSync(join(root, "package.json"), '{ "type": "module" }');
    writeFileSync(join(root, "plangate.yaml"), "host: ../demo-host.js");
    const $ = shell(root);
    await $`git init --initial-branch=main`;
    await $`git add .`;
    await $`git -c user.name=Test -c user.email=test@example.com commit --message=Start`;
    return $;
  }

  return { folder, tarball, shell, createProject };
}
