import { realpath } from "node:fs/promises";
import { type AgentAdapter, PlangateError, type Worker } from "@plangate/core";
import { preparePackageCaches } from "@plangate/runtime/hosts";
import { chooseInstallation, diagnose, loadSdk } from "./installation.ts";
import type { ClaudeOptions } from "./options.ts";
import { queryOptions } from "./query-options.ts";
import { showQuestions } from "./questions.ts";
import { canSandbox } from "./sandbox.ts";
import { type Session, startSession } from "./session.ts";
import { taskCalls, todoCalls } from "./task-list.ts";

/** Runs each worker as one Claude Code process. Nothing is loaded or started before the first worker. */
export function claude(options: ClaudeOptions = {}): AgentAdapter {
  const { env = process.env, onQuestion } = options;
  const sessions = new Map<string, Session>();
  let machine: ReturnType<typeof inspectMachine> | undefined;

  async function inspectMachine() {
    const { query } = await loadSdk();
    const { path: executable, warning } = (await chooseInstallation(options.executable, env)) ?? {};
    const sandbox = options.sandbox ?? ((await canSandbox(env)) || undefined);
    if (sandbox) await preparePackageCaches(env);
    return { query, executable, sandbox, warning };
  }

  function sessionOf({ id }: Worker): Session {
    const session = sessions.get(id);
    if (session) return session;
    throw new PlangateError("invalid-usage", `The Claude Code worker "${id}" is not open. Spawn a new one.`);
  }

  async function close({ id }: Worker): Promise<void> {
    await sessions.get(id)?.close();
    sessions.delete(id);
  }

  return {
    contract: 1,
    host: "claude",
    capabilities: {
      readOnly: true,
      pathLimits: true,
      structuredOutput: true,
      questions: true,
      activity: true,
      cost: true,
      backends: { subclaude: "claude", subcodex: "codex" },
    },
    async spawn(request) {
      machine ??= inspectMachine();
      const { query, warning, ...found } = await machine.catch((error) => {
        // The next worker looks again: what was missing may have been installed.
        machine = undefined;
        throw error;
      });
      if (warning) request.report({ kind: "warning", text: warning });
      const cwd = await realpath(request.cwd).catch((cause) => {
        throw new PlangateError("invalid-usage", `The worker's folder ${request.cwd} does not exist.`, { cause });
      });
      const session = startSession(query, queryOptions({ ...request, cwd }, { ...options, ...found, env }), request);
      sessions.set(session.id, session);
      return { id: session.id };
    },
    wait: async (worker, { signal }) => sessionOf(worker).wait(signal),
    send: async (worker, message) => sessionOf(worker).send(message),
    close,
    taskListCalls: options.taskList === "TodoWrite" ? todoCalls : taskCalls,
    diagnose: () => diagnose({ ...options, env }),
    async dispose() {
      await Promise.all([...sessions.keys()].map((id) => close({ id })));
    },
    ...(onQuestion && { askUserQuestion: (questions, { signal }) => showQuestions(questions, onQuestion, signal) }),
  };
}
