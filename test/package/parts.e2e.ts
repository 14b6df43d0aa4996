import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { bundleForBrowser, checkout, importsOf } from "./installation.ts";

const folder = mkdtempSync(join(tmpdir(), "plangate-parts-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
await execa("npm", ["run", "pack:parts", "--", join(folder, "packed")], { cwd: checkout });
const tarballs = readdirSync(join(folder, "packed")).map((file) => join(folder, "packed", file));

const app = join(folder, "app");
mkdirSync(app);
writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
const $ = execa({ cwd: app });
const install = (files: string[]) => $`npm install ${files} --prefer-offline --no-audit --no-fund`;
const evaluate = async (program: string) => (await $`node --input-type=module --eval ${program}`).stdout;
const parts = () => readdirSync(join(app, "node_modules/@plangate"));

// The second test adds to what the first installs.
test("core installs alone, and bundles for a browser", async () => {
  await install(tarballs.filter((file) => /plangate-core-[^/]*$/.test(file)));
  expect(parts()).toEqual(["core"]);
  const program = `import { checkPlan, definePlan } from "@plangate/core";
    console.log(checkPlan(definePlan({ tasks: [{ id: "a", title: "A" }] })).waves.join());`;
  expect(await evaluate(program)).toBe("a");
  const { bytes, verdict } = await bundleForBrowser(app, "@plangate/core");
  expect(verdict).toBe("BLOCK_EXECUTION");
  expect(bytes).toBeLessThan(200_000);
});

test("the adapters install with core and the runtime, and each part declares exactly what it imports", async () => {
  await install(tarballs);
  const hosts = readdirSync(join(checkout, "packages")).flatMap((name) => /^adapter-(.*)/.exec(name)?.[1] ?? []);
  expect(parts()).toEqual([...hosts.map((host) => `adapter-${host}`), "core", "runtime", "testing"]);
  for (const part of parts()) {
    const installed = join(app, "node_modules/@plangate", part);
    const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    expect.soft(importsOf(installed), part).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })));
    expect.soft(existsSync(join(installed, "LICENSE")), part).toBe(true);
  }
  const program = `import { simulate } from "@plangate/testing";
    for (const host of ${JSON.stringify(hosts)}) {
      const { [host]: create } = await import("@plangate/adapter-" + host);
      console.log(create(host === "acp" ? { command: ["agent"] } : {}).contract);
    }
    console.log((await simulate({ plan: { tasks: [{ id: "a", title: "A", writes: "a.js" }] } })).status);`;
  expect((await evaluate(program)).split("\n")).toEqual([...hosts.map(() => "1"), "waiting"]);
});
