import { expect, test } from "vitest";
import { stopProcessTree } from "../process.ts";
import { identifyProcess } from "./identity.ts";
import { startProgram } from "./test-support.ts";

test("a process may clean up after SIGTERM", async () => {
  const program = startProgram("sh", ["-c", "trap 'echo cleaned; exit' TERM; echo up; read line"], { detached: true });
  await program.nextLine();
  await stopProcessTree(program.pid);
  expect(await program.nextLine()).toBe("cleaned");
});

test("a descendant in its own session that ignores SIGTERM is killed, after its parent has gone", async () => {
  const script = `require("node:child_process").spawn("sh", ["-c", "trap '' TERM; echo $$; exec sleep 600"],
    { detached: true, stdio: "inherit" })`;
  const program = startProgram(process.execPath, ["-e", script]);
  const descendant = Number(await program.nextLine());
  expect(identifyProcess(descendant)).toBeDefined();
  await stopProcessTree(program.pid);
  expect([program.pid, descendant].map(identifyProcess)).toEqual([undefined, undefined]);
});

test("a group is stopped after its leader has gone", async () => {
  const program = startProgram("sh", ["-c", "sleep 600 & echo $!"], { detached: true });
  const member = Number(await program.nextLine());
  await program.kill();
  expect(identifyProcess(member)).toBeDefined();
  await stopProcessTree(program.pid);
  expect(identifyProcess(member)).toBeUndefined();
});

test("the rest of our own group is spared", async () => {
  const [target, sibling] = [startProgram("sleep", ["600"]), startProgram("sleep", ["600"])];
  await stopProcessTree(target.pid);
  await stopProcessTree(process.pid);
  expect(identifyProcess(target.pid)).toBeUndefined();
  expect(identifyProcess(sibling.pid)).toBeDefined();
});
