import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "../../packages/runtime/src/process/run-command.ts";
import { collectTests } from "../../packages/runtime/src/repository/collect-tests.ts";
import { temporaryFolder, writeFiles } from "../../packages/runtime/src/test-support.ts";
import { environmentFor, type Runner } from "./support.ts";

interface Options {
  cwd?: string;
  report?: string;
  env?: Record<string, string>;
}

/** A project in a temporary folder, whose commands run with their results collected. */
export function projectWith(needed: Runner[], files: Record<string, string | Uint8Array>) {
  const home = temporaryFolder();
  const project = join(home, "my project");
  const base = environmentFor(home, ...needed);
  mkdirSync(project);
  writeFiles(project, files);

  async function run(command: string, { cwd = ".", report, env: extra }: Options = {}) {
    const [folder, env] = [join(project, cwd), { ...base, ...extra }];
    const collection = await collectTests({ run: command, report, folder, project, env });
    const { exitCode, tail } = await runCommand(command, {
      cwd: folder,
      env: { ...env, ...collection.env },
      timeoutMs: 110_000,
      onOutput: collection.onOutput,
    });
    const results = await collection.finish();
    const tests = results && "tests" in results ? results.tests : undefined;
    return {
      exitCode,
      tail,
      results,
      /** Each test as `outcome file: name`. */
      lines: tests?.map(({ outcome, file = "?", name }) => `${outcome} ${file}: ${name}`.trim()) ?? results,
      messageOf: (name: string, file?: string) =>
        tests?.find((test) => test.name === name && test.message && (!file || test.file === file))?.message,
    };
  }

  return { project, run, write: (more: typeof files) => writeFiles(project, more) };
}
