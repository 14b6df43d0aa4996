import { realpath } from "node:fs/promises";
import { type AgentAdapter, type Diagnosis, PlangateError, type Worker } from "@plangate/core";
import { type Environment, findProgram } from "@plangate/runtime/hosts";
import type { OpenCodeOptions } from "./options.ts";
import { showQuestions } from "./questions.ts";
import { openServer, type Server } from "./server.ts";
import { type Session, startSession } from "./session.ts";
import { hasCredentials, readSettings } from "./settings.ts";
import { taskListCalls } from "./task-list.ts";

/** Runs each worker as a session of one OpenCode server. Nothing is started before the first worker. */
export function opencode(options: OpenCodeOptions = {}): AgentAdapter {
  const { env = process.env, projectSettings = false, onQuestion } = options;
  const sessions = new Map<string, Session>();
  const spawning = new Set<Promise<unknown>>();
  let server: Server | undefined;

  function sessionOf({ id }: Worker): Session {
    const session = sessions.get(id);
    if (session) return session;
    throw new PlangateError("invalid-usage", `The OpenCode worker "${id}" is not open. Spawn a new one.`);
  }

  const spawn: AgentAdapter["spawn"] = async (request) => {
    if (!server || server.ended.aborted) server = openServer({ ...options, env });
    const used = server;
    const pid = await used.pid;
    if (pid !== undefined) request.track({ pid, shared: true });
    const connection = await used.ready;
    for (const text of connection.warnings) request.report({ kind: "warning", text });
    const cwd = await realpath(request.cwd).catch((cause) => {
      throw new PlangateError("invalid-usage", `The worker's folder ${request.cwd} does not exist.`, { cause });
    });
    const model = request.model ?? options.model;
    const session = await startSession(connection, { ...request, cwd, model }, projectSettings);
    sessions.set(session.id, session);
    return { id: session.id };
  };

  async function close({ id }: Worker): Promise<void> {
    await sessions.get(id)?.close();
    sessions.delete(id);
  }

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
    wait: async (worker, { signal }) => sessionOf(worker).wait(signal),
    send: async (worker, message) => sessionOf(worker).send(message),
    close,
    taskListCalls,
    diagnose: () => diagnose({ ...options, env }),
    async dispose() {
      const used = server;
      server = undefined;
      // A session that is being opened on an attached server would otherwise be left there.
      if (options.server) await Promise.allSettled(spawning);
      await Promise.allSettled([...sessions.keys()].map((id) => close({ id })));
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
