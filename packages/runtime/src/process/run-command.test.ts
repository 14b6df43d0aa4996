import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { identifyProcess } from "./identity.ts";
import { runCommand } from "./run-command.ts";

const run = (command, options = {}) =>
  runCommand(command, { cwd: temporaryFolder(), env: { PATH: process.env.PATH }, timeoutMs: 60_000, ...options });
const linux = process.platform === "linux";

test.each([
  ["true", "passed", 0],
  ["exit 3", "failed", 3],
  ["kill -9 $$", "failed", null],
  ["no-such-program", "not-found", 127],
  ["touch plain && ./plain", "not-found", 126],
  ["echo \0", "not-found", null],
])("%j is %s", async (command, outcome, exitCode) => {
  expect(await run(command)).toMatchObject({ outcome, exitCode });
});

test("a folder that is missing, or is a file, is named", async () => {
  const cwd = join(temporaryFolder(), "gone");
  const expected = { outcome: "not-found", exitCode: null, tail: expect.stringContaining(cwd) };
  expect(await run("true", { cwd })).toEqual(expected);
  writeFileSync(cwd, "");
  expect(await run("true", { cwd })).toEqual(expected);
});

test("a command gets no input, and only the given environment", async () => {
  const { tail } = await run('cat; echo "$GIVEN:$VITEST"', { env: { GIVEN: "yes" } });
  expect(tail).toBe("yes:\n");
});

test("the tail holds both streams without escapes", async () => {
  const { tail } = await run(String.raw`printf '\033[31mred\033[0m\007 é\r\n'; echo problem > /dev/stderr`);
  expect(tail.split("\n").sort()).toEqual(["", "problem", "red é"]);
});

test("a command runs where no temporary folder can be made", async () => {
  const cwd = temporaryFolder();
  vi.stubEnv("TMPDIR", join(cwd, "gone"));
  const result = runCommand("echo out; echo error >&2; sleep 600 &", { cwd, env: {}, timeoutMs: 60_000 });
  const { tail } = await result.finally(vi.unstubAllEnvs);
  expect(tail.split("\n").sort()).toEqual(["", "error", "out"]);
});

test("a gigabyte of output takes little memory, and its end is kept", async () => {
  const before = process.resourceUsage().maxRSS;
  const { outcome, tail } = await run("yes | head -c 1000000000; echo the end");
  expect(outcome).toBe("passed");
  expect(tail).toHaveLength(4096);
  expect(tail).toMatch(/y\nthe end\n$/);
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(250_000);
});

test("a background child neither hangs the command nor survives it", async () => {
  const { outcome, tail } = await run("sleep 600 & echo $!");
  expect(outcome).toBe("passed");
  expect(Number(tail)).toBeGreaterThan(1);
  expect(identifyProcess(Number(tail))).toBeUndefined();
});

test.runIf(linux)("nor does one that left the session and still holds the output", async () => {
  const { tail } = await run("setsid sh -c 'echo $$; touch up; exec sleep 600' & until [ -e up ]; do sleep 0.01; done");
  expect(Number(tail)).toBeGreaterThan(1);
  expect(identifyProcess(Number(tail))).toBeUndefined();
});

test("a command past its time is stopped, and has not passed even if it then exits with 0", async () => {
  const track = vi.fn();
  const result = await run("trap 'exit 0' TERM; sleep 600 & wait", { timeoutMs: 200, track });
  expect(result).toMatchObject({ outcome: "timed-out", exitCode: null });
  expect(identifyProcess(track.mock.calls[0][0].pid)).toBeUndefined();
});

test("a time limit of months does not end a command at once", async () => {
  expect(await run("sleep 0.1", { timeoutMs: 2 ** 33 })).toMatchObject({ outcome: "passed" });
});

test("an abort stops the tree and rejects", async () => {
  const cwd = temporaryFolder();
  const controller = new AbortController();
  const running = run("sleep 600 & echo $! > next; mv next pid; wait", { cwd, signal: controller.signal });
  const pid = await vi.waitFor(() => Number(readFileSync(join(cwd, "pid"), "utf8")), 30_000);
  controller.abort(new Error("enough"));
  await expect(running).rejects.toThrow("enough");
  expect(identifyProcess(pid)).toBeUndefined();

  await expect(run("touch ran", { cwd, signal: controller.signal })).rejects.toThrow("enough");
  expect(existsSync(join(cwd, "ran"))).toBe(false);
});
