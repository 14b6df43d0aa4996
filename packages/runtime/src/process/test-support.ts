import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

interface Program {
  child: ChildProcess;
  pid: number;
  nextLine(): Promise<string>;
  kill(): Promise<void>;
}

/** A program that is killed when the test ends. */
export function startProgram(file: string, args: string[], options: { detached?: boolean } = {}): Program {
  const child = spawn(file, args, { ...options, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  return { child, pid: child.pid ?? 0, nextLine: async () => (await lines.next()).value, kill };
}

/** Bundles a module and returns the file. Twenty processes start far sooner from it than from the sources. */
export async function bundle(source: URL, folder: string): Promise<string> {
  const { build } = await import("tsup");
  await build({
    config: false,
    silent: true,
    entry: { bundle: fileURLToPath(source) },
    outDir: folder,
    outExtension: () => ({ js: ".cjs" }),
    format: "cjs",
    target: "node20",
    noExternal: [/./],
  });
  return join(folder, "bundle.cjs");
}
