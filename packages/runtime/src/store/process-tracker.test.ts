import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { identifyProcess } from "../process/identity.ts";
import { bundle, startProgram } from "../process/test-support.ts";
import { temporaryFolder } from "../test-support.ts";
import { processTracker } from "./process-tracker.ts";

async function startRunner(directory, pid) {
  const bundled = await bundle(new URL("process-tracker.ts", import.meta.url), temporaryFolder());
  const script = `const { processTracker } = require(${JSON.stringify(bundled)});
    processTracker(process.argv[1]).track({ pid: ${pid} });
    console.log("tracked");
    process.stdin.resume();`;
  const runner = startProgram(process.execPath, ["-e", script, directory]);
  expect(await runner.nextLine()).toBe("tracked");
  return {
    ...runner,
    file: join(
      directory,
      readdirSync(directory).find((name) => name.endsWith(".json")),
    ),
  };
}

test("a runner's process is stopped once that runner is dead, and not before", async () => {
  const directory = temporaryFolder();
  const { pid } = startProgram("sleep", ["600"]);
  const runner = await startRunner(directory, pid);
  await processTracker(directory).stopOrphans();
  expect(identifyProcess(pid)).toBeDefined();

  await runner.kill();
  await processTracker(directory).stopOrphans();
  expect(identifyProcess(pid)).toBeUndefined();
  expect(readdirSync(directory)).toEqual([]);
});

test("a stranger that got the same pid is spared, and a damaged file does no harm", async () => {
  const directory = temporaryFolder();
  const { pid } = startProgram("sleep", ["600"], { detached: true });
  const runner = await startRunner(directory, pid);
  await runner.kill();
  const tracked = JSON.parse(readFileSync(runner.file, "utf8"));
  writeFileSync(runner.file, JSON.stringify({ ...tracked, processes: [{ pid, start: "earlier" }] }));
  writeFileSync(join(directory, "damaged.json"), "{");
  await processTracker(directory).stopOrphans();
  expect(identifyProcess(pid)).toBeDefined();
  expect(existsSync(runner.file)).toBe(false);
});

test("a tracked process's child is stopped although the process died with its runner", async () => {
  const directory = temporaryFolder();
  const parent = startProgram("sh", ["-c", "sleep 600 & echo $!; wait"]);
  const child = Number(await parent.nextLine());
  const runner = await startRunner(directory, parent.pid);
  await vi.waitFor(() => expect(readFileSync(runner.file, "utf8")).toContain(`"pid":${child},`), 30_000);
  await Promise.all([runner.kill(), parent.kill()]);
  await processTracker(directory).stopOrphans();
  expect(identifyProcess(child)).toBeUndefined();
});

test("dispose stops only its own tracker's processes, and leaves no file", async () => {
  const directory = join(temporaryFolder(), "processes");
  const [first, second] = [processTracker(directory), processTracker(directory)];
  await first.stopOrphans();
  expect(existsSync(directory)).toBe(false);

  const [one, other] = [startProgram("sleep", ["600"]), startProgram("sleep", ["600"])];
  first.track(one);
  second.track(other);
  await first.dispose();
  expect(identifyProcess(one.pid)).toBeUndefined();
  expect(identifyProcess(other.pid)).toBeDefined();
  await second.dispose();
  expect(readdirSync(directory)).toEqual([]);
});
