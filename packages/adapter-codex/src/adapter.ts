import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TaskListUpdate, ToolCall } from "@plangate/core";
import { type AgentAdapter, PlangateError, type WorkerRequest } from "@plangate/core";
import {
  defineAdapter,
  type OpenWorker,
  preparePackageCaches,
  within,
  withoutGitRedirection,
} from "@plangate/runtime/hosts";
import { z } from "zod";
import { notLoggedIn } from "./failures.ts";
import { type CodexServer, diagnose, isLoggedIn, startServer } from "./installation.ts";
import type { CodexOptions } from "./options.ts";
import { showQuestions } from "./questions.ts";
import { strictSchema } from "./strict-schema.ts";
import { runThread } from "./thread.ts";
import { threadSettings } from "./thread-settings.ts";
import { readUserConfig } from "./user-config.ts";

const Started = z.object({ thread: z.object({ id: z.string() }) });

/**
 * Runs each worker as a thread of one `codex app-server`, which starts with the first worker. In the sandbox, workers
 * cannot read Codex's `auth.json`. The provider's `env_key` variable is blank. Codex retries a failed request first, as
 * the provider's `request_max_retries` and `stream_max_retries` say. Its WebSocket transport is untested.
 */
export function codex(options: CodexOptions = {}): AgentAdapter {
  const { env = process.env, sandbox = true, executable, onQuestion } = options;
  let shared: Promise<CodexServer> | undefined;

  const serverOptions = () => ({ executable, sandbox, env: withoutGitRedirection(env) });

  /** One that has ended, or never started, is replaced: what was missing may have been installed. */
  function liveServer(): Promise<CodexServer> {
    const start = () => startServer(serverOptions());
    shared = shared ? shared.then((server) => (server.signal.aborted ? start() : server), start) : start();
    return shared;
  }

  async function serverFor({ track, report }: WorkerRequest): Promise<CodexServer> {
    const server = await liveServer();
    if (server.pid !== undefined) track({ pid: server.pid, shared: true });
    if (server.installation.warning) report({ kind: "warning", text: server.installation.warning });
    const { sandboxProblem } = await server.ready;
    if (sandboxProblem) throw new PlangateError("not-installed", sandboxProblem);
    return server;
  }

  async function open(request: WorkerRequest): Promise<OpenWorker> {
    const server = await serverFor(request);
    const user = await readUserConfig(server);
    if (!(await isLoggedIn(server))) throw notLoggedIn("it is not logged in");
    const outputSchema = request.output && strictSchema(request.output);
    const looseSchema = outputSchema ? undefined : request.output;
    const scratch = sandbox && request.access !== "read" ? await prepareWriter() : undefined;
    try {
      const settings = threadSettings(request, { ...options, env, sandbox, user, scratch, looseSchema });
      const { id } = Started.parse(await server.call("thread/start", settings)).thread;
      const thread = runThread(server, request, { threadId: id, outputSchema, sandbox });
      return { ...thread, close: () => thread.close().finally(() => remove(scratch)) };
    } catch (error) {
      await remove(scratch);
      throw error;
    }
  }

  async function prepareWriter(): Promise<string> {
    await preparePackageCaches(env);
    return mkdtemp(join(await realpath(env.TMPDIR || tmpdir()), "plangate-"));
  }

  return defineAdapter({
    host: "codex",
    capabilities: {
      readOnly: sandbox,
      pathLimits: !sandbox,
      structuredOutput: true,
      questions: true,
      activity: true,
      authorization: true,
    },
    offers: ["send", "steer"],
    open,
    taskListCalls,
    diagnose: () => diagnose(serverOptions()),
    async dispose(closeWorkers) {
      const server = shared?.catch(() => undefined);
      shared = undefined;
      // A server that no longer answers is stopped all the same, which ends its workers.
      await within(5, closeWorkers()).catch(() => {});
      await (await server)?.stop();
    },
    ...(onQuestion && { askUserQuestion: (questions, { signal }) => showQuestions(questions, onQuestion, signal) }),
  });
}

/** What cannot be removed, such as a read-only folder that a test made, is no reason to fail the worker. */
async function remove(folder: string | undefined): Promise<void> {
  if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

/** Codex offers this tool only with `tools.update_plan.enabled`. Each call replaces the whole list. */
function taskListCalls({ items }: TaskListUpdate): ToolCall[] {
  return [{ name: "update_plan", input: { plan: items.map(({ title, status }) => ({ step: title, status })) } }];
}
