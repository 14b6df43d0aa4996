import type { Options } from "@anthropic-ai/claude-agent-sdk";
import type { WorkerRequest } from "@plangate/core";
import { type Environment, prepareGradleHome } from "@plangate/runtime/hosts";
import type { ClaudeOptions } from "./options.ts";
import { permissions } from "./permissions.ts";
import { sandboxNote, sandboxSettings } from "./sandbox.ts";

const commandNote = `Whatever a command leaves in the background ends with that command, so start a server and use it \
in one command.`;

/**
 * How Claude Code is started for one worker. `request.cwd` is a real path. With `sandbox` undefined, the user's own
 * settings decide whether there is one.
 */
export function queryOptions(request: WorkerRequest, options: ClaudeOptions & { env: Environment }): Options {
  const writes = request.access !== "read";
  const sandbox = writes && options.sandbox;
  if (sandbox) prepareGradleHome(request.cwd, options.env);
  return {
    cwd: request.cwd,
    model: request.model ?? options.model,
    pathToClaudeCodeExecutable: options.executable,
    env: {
      // Only this mode announces a long pause that the API asks for. Otherwise Claude Code gives up, and keeps the time.
      CLAUDE_CODE_RETRY_WATCHDOG: "1",
      // The usual number, which that mode would raise to 300.
      CLAUDE_CODE_MAX_RETRIES: "10",
      ...options.env,
      ...request.env,
      // A background command would start another turn after the worker has replied.
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
      // Memory would carry one worker's view to the next, which is meant to be independent.
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
      CLAUDE_CODE_NO_MODEL_FALLBACK: "1",
      CLAUDE_CODE_STARTUP_FAILURE_RESULTS: "1",
    },
    // The user's own settings may hold their credentials and provider.
    settingSources: options.projectSettings ? ["user", "project", "local"] : ["user"],
    strictMcpConfig: !(writes && options.projectSettings),
    settingsDelivery: "argv",
    persistSession: false,
    verbatimPrompts: true,
    includePartialMessages: true,
    systemPrompt: {
      type: "preset",
      preset: "claude_code",
      append: [writes && commandNote, sandbox && sandboxNote].filter(Boolean).join("\n"),
    },
    outputFormat: request.output && { type: "json_schema", schema: withoutDialect(request.output) },
    sandbox: sandbox === undefined ? undefined : { ...sandboxSettings(options.env), enabled: sandbox },
    ...permissions(request, { sandbox }),
  };
}

/** Claude Code exits at once on a `$schema` other than draft 7, such as the one that zod writes by default. */
function withoutDialect({ $schema: _dialect, ...schema }: Record<string, unknown>) {
  return schema;
}
