import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createServerFolder } from "./server-folder.ts";

test.runIf(process.platform === "linux")("a command ends with its server, even one that nothing reaps", async () => {
  const { path, shell = "" } = await createServerFolder("/bin/sh");
  onTestFinished(() => rmSync(path, { recursive: true }));
  // The stand-in for a server exits once its command runs. Its parent, which has become `sleep`, never waits for it.
  const server = `require("node:child_process")
    .spawn(process.argv[1], ["-c", "echo; sleep 200 >&3"], { detached: true, stdio: ["ignore", "pipe", "ignore", 1] })
    .stdout.on("data", () => console.log("running") ?? process.exit())`;
  const parent = spawn("/bin/sh", [
    "-c",
    '"$@" & exec sleep 200 >/dev/null',
    "sh",
    process.execPath,
    "-e",
    server,
    shell,
  ]);
  onTestFinished(() => void parent.kill());
  // The output stays open for as long as the command lives.
  const [output] = await Promise.all([once(parent.stdout, "data"), once(parent.stdout, "end")]);
  expect([String(output), parent.exitCode]).toEqual(["running\n", null]);
});
