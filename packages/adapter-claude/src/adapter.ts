import type { AgentAdapter, TaskListUpdate, ToolCall } from "@plangate/core";
import { defineAdapter, preparePackageCaches } from "@plangate/runtime/hosts";
import { chooseInstallation, diagnose, loadSdk } from "./installation.ts";
import type { ClaudeOptions } from "./options.ts";
import { queryOptions } from "./query-options.ts";
import { showQuestions } from "./questions.ts";
import { canSandbox } from "./sandbox.ts";
import { startSession } from "./session.ts";

/**
 * Runs each worker as one Claude Code process. Nothing is loaded or started before the first worker. A failing request
 * never falls back to another model. Claude Code retries it first, which `CLAUDE_CODE_MAX_RETRIES` can limit.
 */
export function claude(options: ClaudeOptions = {}): AgentAdapter {
  const { env = process.env, onQuestion } = options;
  let machine: ReturnType<typeof inspectMachine> | undefined;

  async function inspectMachine() {
    const { query } = await loadSdk();
    const { path: executable, warning } = (await chooseInstallation(options.executable, env)) ?? {};
    const sandbox = options.sandbox ?? ((await canSandbox(env)) || undefined);
    if (sandbox) await preparePackageCaches(env);
    return { query, executable, sandbox, warning };
  }

  return defineAdapter({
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
    offers: ["send", "steer"],
    async open(request) {
      machine ??= inspectMachine();
      const { query, warning, ...found } = await machine.catch((error) => {
        // The next worker looks again: what was missing may have been installed.
        machine = undefined;
        throw error;
      });
      if (warning) request.report({ kind: "warning", text: warning });
      return startSession(query, queryOptions(request, { ...options, ...found, env }), request);
    },
    taskListCalls: options.taskList === "TodoWrite" ? todoCalls : taskCalls,
    diagnose: () => diagnose({ ...options, env }),
    ...(onQuestion && { askUserQuestion: (questions, { signal }) => showQuestions(questions, onQuestion, signal) }),
  });
}

/**
 * Claude Code numbers tasks itself, after any that its list holds already. A guessed id could change a task of the
 * user's, so an update names a placeholder, which matches no task until it is replaced.
 */
function taskCalls({ changes }: TaskListUpdate): ToolCall[] {
  const idOf = (step: number) => `<id of step ${step}>`;
  const creations = changes
    .filter(({ type }) => type === "added")
    .map(({ item: { step, title, action } }) => ({
      name: "TaskCreate",
      input: { subject: title, description: action },
      returns: idOf(step),
    }));
  const updates = changes
    .filter(({ type, item }) => type !== "added" || item.status !== "pending")
    .map(({ item: { step, status } }) => ({
      name: "TaskUpdate",
      input: { taskId: idOf(step), status: status === "dropped" ? "deleted" : status },
    }));
  return [...creations, ...updates];
}

function todoCalls({ items }: TaskListUpdate): ToolCall[] {
  const todos = items.map(({ title, status }) => ({ content: title, status, activeForm: title }));
  return [{ name: "TodoWrite", input: { todos } }];
}
