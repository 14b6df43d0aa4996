import type { AgentAdapter, Diagnosis, TaskListUpdate, ToolCall } from "@plangate/core";
import { type Environment, findProgram, withRealFolder, workerRegistry } from "@plangate/runtime/hosts";
import type { OpenCodeOptions } from "./options.ts";
import { showQuestions } from "./questions.ts";
import { type OpenCodeServer, openServer } from "./server.ts";
import { startSession } from "./session.ts";
import { hasCredentials, readSettings } from "./settings.ts";

/** Runs each worker as a session of one OpenCode server. Nothing is started before the first worker. */
export function opencode(options: OpenCodeOptions = {}): AgentAdapter {
  const { env = process.env, projectSettings = false, onQuestion } = options;
  const workers = workerRegistry("OpenCode");
  const spawning = new Set<Promise<unknown>>();
  let server: OpenCodeServer | undefined;

  const spawn: AgentAdapter["spawn"] = async (request) => {
    if (!server || server.ended.aborted) server = openServer({ ...options, env });
    const used = server;
    const pid = await used.pid;
    if (pid !== undefined) request.track({ pid, shared: true });
    const connection = await used.ready;
    for (const text of connection.warnings) request.report({ kind: "warning", text });
    const model = request.model ?? options.model;
    return workers.add(await startSession(connection, await withRealFolder({ ...request, model }), projectSettings));
  };

  return {
    contract: 1,
    host: "opencode",
    capabilities: {
      readOnly: true,
      pathLimits: true,
      structuredOutput: true,
      questions: true,
      activity: true,
      cost: true,
    },
    spawn(request) {
      const worker = spawn(request).finally(() => spawning.delete(worker));
      spawning.add(worker);
      return worker;
    },
    ...workers.methods,
    taskListCalls,
    diagnose: () => diagnose({ ...options, env }),
    async dispose() {
      const used = server;
      server = undefined;
      // A session that is being opened on an attached server would otherwise be left there.
      if (options.server) await Promise.allSettled(spawning);
      await Promise.allSettled(workers.closeAll());
      await used?.stop();
    },
    ...(onQuestion && { askUserQuestion: (questions, { signal }) => showQuestions(questions, onQuestion, signal) }),
  };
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
