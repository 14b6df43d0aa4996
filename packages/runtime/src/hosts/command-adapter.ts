import type { AgentAdapter } from "@plangate/core";
import { startCommand } from "./command-process.ts";
import { resultOfCommand } from "./command-result.ts";
import { defineAdapter } from "./define-adapter.ts";
import { hostCommand } from "./programs.ts";

export interface CommandAdapterOptions {
  /** The program and its arguments, which no shell reads. The program is a name on PATH, or a path from this process's folder. */
  command: readonly string[];
  /** The host's name in messages and records. By default, the program's. */
  host?: string | undefined;
  /** The workers' whole environment, and the PATH that is searched. By default, `process.env`. */
  env?: Record<string, string | undefined> | undefined;
  /** Added for a worker that may only read. Nothing else keeps it from writing. */
  readArgs?: readonly string[] | undefined;
  /** Added for a worker that may write. */
  writeArgs?: readonly string[] | undefined;
  /** Put before the model's name, such as `--model`. Without it, the program is told no model. */
  modelFlag?: string | undefined;
}

/**
 * Runs each worker as one process of any agent CLI, with the brief on its standard input and the reply on its
 * standard output. It cannot know what the program enforces, so it claims no capability. Standard input is a
 * file, so `/dev/stdin` works as a file name. A reply of more than 4 MB fails the turn.
 */
export function commandAdapter(options: CommandAdapterOptions): AgentAdapter {
  const { env = process.env, readArgs = [], writeArgs = [], modelFlag } = options;
  const { host, args, locate } = hostCommand(options, env);

  return defineAdapter({
    host,
    capabilities: { tokens: false },
    async open(request) {
      const { access, model } = request;
      const added = [...(access === "read" ? readArgs : writeArgs), ...(model && modelFlag ? [modelFlag, model] : [])];
      const started = await startCommand(request, { program: locate(), args: [...args, ...added], env });
      const result = started.ended.then((end) => resultOfCommand(host, end));
      return { wait: () => result, close: async () => void (await started.stop()) };
    },
    // The program is not started: one that does not know `--version` might take it for a prompt.
    async diagnose() {
      const unlimited = `${host} has no \`readArgs\`, so its planners and auditors can change whatever its command can.`;
      return { path: locate(), warnings: readArgs.length > 0 ? [] : [unlimited] };
    },
  });
}
