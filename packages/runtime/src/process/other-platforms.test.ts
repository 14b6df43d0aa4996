// Neither platform is at hand, so these give the code that platform's name, files and output.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findProgram } from "../hosts/programs.ts";
import { createProject, write } from "../repository/test-support.ts";
import { identifyProcess, isAlive } from "./identity.ts";
import { lacksProgram, startable } from "./windows.ts";

vi.mock("node:child_process", async (original) => {
  const real = await original<typeof import("node:child_process")>();
  const spawnSync = (file, ...rest) =>
    file.endsWith("ioreg") ? { stdout: '  "IOPlatformUUID" = "0A-1B"\n' } : real.spawnSync(file, ...rest);
  return { ...real, spawnSync };
});

const pretend = (platform: string) => vi.spyOn(process, "platform", "get").mockReturnValue(platform);
afterEach(() => void vi.restoreAllMocks());

test("a Mac knows its own dead runner under an earlier host name, and not another Mac's", () => {
  pretend("darwin");
  const earlier = { ...identifyProcess(process.pid), host: "at-home.local" };
  const dead = { ...earlier, start: "long ago" };
  expect([earlier, dead, { ...dead, machine: "other" }].map(isAlive)).toEqual([true, false, true]);
});

test("Windows finds npm's .cmd, and starts its script with the arguments intact", async () => {
  const { root } = await createProject({ git: false });
  write(root, {
    host: "#!/bin/sh",
    "host.cmd": '@ECHO off\r\nendLocal & "%_prog%"  "%dp0%\\node_modules\\host\\cli.js" %*\r\n',
    "node_modules/host/cli.js": "#!/usr/bin/env node\nconsole.log(process.argv[2]);",
  });
  for (const name of ["host", "host.cmd"]) chmodSync(join(root, name), 0o755);
  pretend("win32");
  const path = findProgram("host", { Path: root });
  const start = startable(path, ['a & "b"\n%c%'], { encoding: "utf8" });
  const lacks = (command: string) =>
    lacksProgram(command, { exitCode: 1, tail: "" }, { cwd: "/", env: { Path: root } });
  expect(["pytest -q", "host test", "exit 1"].map(lacks)).toEqual([true, false, false]);
  vi.restoreAllMocks();
  expect([path, execFileSync(...start)]).toEqual([join(root, "host.cmd"), 'a & "b"\n%c%\n']);
});
