import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { basename, dirname, parse, resolve } from "node:path";
import { type AgentAdapter, PlangateError } from "@plangate/core";
import { withoutGitRedirection } from "../git/git.ts";
import { orAbort } from "../process/deadlines.ts";
import { orUndefined } from "../process/system-error.ts";
import { startCommand } from "./command-process.ts";
import { resultOfCommand } from "./command-result.ts";
import { findProgram } from "./programs.ts";
import { workerRegistry } from "./worker-registry.ts";

export interface CommandAdapterOptions {
  /** The program and its arguments, which no shell reads. The program is a name on PATH, or a path from this process's folder. */
  command: readonly string[];
  /** The host's name in messages and records. By default, the program's. */
  host?: string;
  /** The workers' whole environment, and the PATH that is searched. By default, `process.env`. */
  env?: Record<string, string | undefined>;
  /** Added for a worker that may only read. Nothing else keeps it from writing. */
  readArgs?: readonly string[];
  /** Added for a worker that may write. */
  writeArgs?: readonly string[];
  /** Put before the model's name, such as `--model`. Without it, the program is told no model. */
  modelFlag?: string;
}

/**
 * Runs each worker as one process of any agent CLI, with the brief on its standard input and the reply on its
 * standard output. It cannot know what the program enforces, so it claims no capability.
 */
export function commandAdapter(options: CommandAdapterOptions): AgentAdapter {
  const { command, env = process.env, readArgs = [], writeArgs = [], modelFlag } = options;
  const [name, ...args] = Array.isArray(command) ? command : [];
  if (!name) {
    const next = 'Give the program and each argument as a list, such as ["gemini", "--skip-trust"].';
    throw new PlangateError("invalid-usage", `The command ${JSON.stringify(command)} names no program. ${next}`);
  }
  const host = options.host ?? parse(name).name;
  const workers = workerRegistry(host);

  /** Never looks in a worker's folder, where an earlier worker may have put a program of that name. */
  function locate(): string {
    const path =
      basename(name) === name ? findProgram(name, env) : findProgram(basename(name), { PATH: dirname(resolve(name)) });
    if (path) return path;
    const next = "Install it, or start `command` with its path. Each argument is an item of its own in that list.";
    throw new PlangateError("not-installed", `There is no program "${name}". ${next}`);
  }

  return {
    contract: 1,
    host,
    capabilities: { tokens: false },
    async spawn({ brief, cwd, access, model, env: added, track }) {
      if (!orUndefined(() => statSync(cwd).isDirectory())) {
        throw new PlangateError("invalid-usage", `The worker's folder ${cwd} does not exist.`);
      }
      const started = await startCommand({
        program: locate(),
        args: [
          ...args,
          ...(access === "read" ? readArgs : writeArgs),
          ...(model && modelFlag ? [modelFlag, model] : []),
        ],
        cwd,
        // Some programs believe PWD rather than ask for their folder.
        env: { ...withoutGitRedirection(env), PWD: resolve(cwd), ...added },
        input: brief,
        track,
      });
      return workers.add({
        id: randomUUID(),
        wait: async (signal) => resultOfCommand(host, await orAbort(started.ended, signal)),
        close: async () => void (await started.stop()),
      });
    },
    wait: workers.methods.wait,
    close: workers.methods.close,
    // The program is not started: one that does not know `--version` might take it for a prompt.
    async diagnose() {
      const unlimited = `${host} has no \`readArgs\`, so its planners and auditors can change whatever its command can.`;
      return { path: locate(), warnings: readArgs.length > 0 ? [] : [unlimited] };
    },
    async dispose() {
      await Promise.all(workers.closeAll());
    },
  };
}
