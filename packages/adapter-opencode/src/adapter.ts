import type { AgentAdapter, Diagnosis, TaskListUpdate, ToolCall, WorkerRequest } from "@plangate/core";
import { defineAdapter, type Environment, findProgram, type OpenWorker } from "@plangate/runtime/hosts";
import type { OpenCodeOptions } from "./options.ts";
import { showQuestions } from "./questions.ts";
import { type OpenCodeServer, openServer } from "./server.ts";
import { startSession } from "./session.ts";
import { hasCredentials, readSettings } from "./settings.ts";

/**
 * Runs each worker as a session of one OpenCode server. Nothing is started before the first worker. As on any start,
 * OpenCode installs its plugin package in each configuration folder that it loads, and downloads ripgrep if `rg` is
 * not on PATH. With `projectSettings` it also writes `.git/opencode`.
 */
export function opencode(options: OpenCodeOptions = {}): AgentAdapter {
  const { env = process.env, projectSettings = false, onQuestion } = options;
  const spawning = new Set<Promise<unknown>>();
  let server: OpenCodeServer | undefined;

  async function open(request: WorkerRequest): Promise<OpenWorker> {
    if (!server || server.ended.aborted) server = openServer({ ...options, env });
    const used = server;
    const pid = await used.pid;
    if (pid !== undefined) request.track({ pid, shared: true });
    const connection = await used.ready;
    for (const text of connection.warnings) request.report({ kind: "warning", text });
    const model = request.model ?? options.model;
    return startSession(connection, { ...request, model }, projectSettings);
  }

  return defineAdapter({
    host: "opencode",
    capabilities: {
      readOnly: true,
      pathLimits: true,
      structuredOutput: true,
      questions: true,
      activity: true,
      cost: true,
    },
    offers: ["send", "steer"],
    open(request) {
      const worker = open(request).finally(() => spawning.delete(worker));
      spawning.add(worker);
      return worker;
    },
    taskListCalls,
    diagnose: () => diagnose({ ...options, env }),
    async dispose(closeWorkers) {
      const used = server;
      server = undefined;
      // A session that is being opened on an attached server would otherwise be left there.
      if (options.server) await Promise.allSettled(spawning);
      await closeWorkers();
      await used?.stop();
    },
    ...(onQuestion && { askUserQuestion: (questions, { signal }) => showQuestions(questions, onQuestion, signal) }),
  });
}

/** Only a running server knows which providers can be used, so this starts one of its own for a moment. */
async function diagnose(options: OpenCodeOptions & { env: Environment }): Promise<Diagnosis> {
  const server = openServer(options);
  try {
    const connection = await server.ready;
    const { path, version, warnings, folder } = connection;
    const loggedIn = hasCredentials(await readSettings(connection, folder?.standIn));
    const advice = "ripgrep is not on PATH, so OpenCode downloads its own for searching. Offline, install it.";
    return {
      path,
      version,
      loggedIn,
      warnings: folder && !findProgram("rg", options.env) ? [...warnings, advice] : warnings,
    };
  } finally {
    await server.stop();
  }
}

/** Each call replaces the whole list. OpenCode's schema allows an `id` without naming it. */
function taskListCalls({ items }: TaskListUpdate): ToolCall[] {
  const todos = items.map(({ step, title, status }) => ({
    id: `step-${step}`,
    content: title,
    status,
    priority: "medium",
  }));
  return [{ name: "todowrite", input: { todos } }];
}
