import { expect, test, vi } from "vitest";
import { identifyProcess, isAlive } from "./identity.ts";
import { readFromPs, readProcesses } from "./process-table.ts";
import { startProgram } from "./test-support.ts";

test("a process is alive until it ends, whatever its name", async () => {
  const script = "process.title = 'a) Z 1 (b'; console.log('up'); process.stdin.resume()";
  const program = startProgram(process.execPath, ["-e", script]);
  const identity = identifyProcess(program.pid);
  await program.nextLine();
  expect(identifyProcess(program.pid)).toEqual(identity);
  expect(isAlive(identity)).toBe(true);
  await program.kill();
  expect(isAlive(identity)).toBe(false);
});

test("an earlier process with the same pid is dead, and one on another host counts as alive", () => {
  const earlier = { ...identifyProcess(process.pid), start: identifyProcess(process.ppid).start };
  expect(isAlive(earlier)).toBe(false);
  expect(isAlive({ ...earlier, host: "elsewhere" })).toBe(true);
});

test("a zombie is dead", async () => {
  const pid = Number(await startProgram("sh", ["-c", "sleep 0.2 & echo $!; exec sleep 600"]).nextLine());
  await vi.waitFor(() => expect(readFromPs(pid)).toMatchObject([{ zombie: true }]), 30_000);
  expect(identifyProcess(pid)).toBeUndefined();
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 40])("%d is no process", (pid) => {
  expect(identifyProcess(pid)).toBeUndefined();
});

test("ps gives the same table as this platform's own source", () => {
  const { pid } = startProgram("sleep", ["600"], { detached: true });
  const expected = { pid, parent: process.pid, group: pid, zombie: false };
  expect(readProcesses()).toContainEqual(expect.objectContaining(expected));
  expect(readFromPs()).toContainEqual({ ...expected, start: expect.stringMatching(/\d\d:\d\d:\d\d \d{4}$/) });
});
