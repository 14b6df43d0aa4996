import { existsSync, lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import type { WorkerRequest } from "@plangate/core";
import { pathsOverlap } from "@plangate/core/internal";
import { type Environment, javaOptions, packageCaches, prepareGradleHome } from "@plangate/runtime/hosts";
import type { CodexOptions } from "./options.ts";
import { questionTools } from "./questions.ts";
import { logVariables } from "./server-log.ts";
import type { UserConfig } from "./user-config.ts";

const profile = "plangate_worker";

/** Codex keeps these read-only in a writable folder, as it does `.git`, unless they are named. */
const guarded = [".agents", ".aws", ".codex"];

const sandboxNote = `Commands can write in the working directory, $TMPDIR and package caches, and can use the network. \
.git is read-only: do not stage or commit. Delete with \`rm\` or \`rm -r\`, since \`-f\` is refused. Leaving the sandbox \
needs a justification and a person's consent, and there may be nobody to give it.`;

interface ThreadOptions extends CodexOptions {
  env: Environment;
  sandbox: boolean;
  user: UserConfig;
  /** A sandboxed writer's own temporary folder. The shared one holds other workers' checkouts. */
  scratch: string | undefined;
  /** A schema that the API cannot hold the reply to. */
  looseSchema: object | undefined;
}

/** The parameters of `thread/start` for one worker. `request.cwd` is a real path. */
export function threadSettings(request: WorkerRequest, surroundings: ThreadOptions): Record<string, unknown> {
  const { cwd, access } = request;
  const { sandbox, user, projectSettings } = surroundings;
  const writes = access !== "read";
  const trusted = writes && projectSettings;
  return {
    cwd,
    model: request.model ?? surroundings.model,
    ephemeral: true,
    // Only `untrusted` asks before each patch. It also asks before each command, in the same words whether or not
    // that would leave the sandbox, so it serves only where there is none.
    approvalPolicy: sandbox ? (writes ? "on-request" : "never") : "untrusted",
    approvalsReviewer: "user",
    ...(sandbox ? { permissions: profile } : { sandbox: "danger-full-access" }),
    developerInstructions: instructions(request, surroundings),
    dynamicTools: [questionTools],
    config: {
      permissions: { [profile]: permissions(request, surroundings) },
      // Left to itself, Codex saves a writable folder as trusted in the user's config.toml.
      projects: keyed(withAncestors(cwd), { trust_level: trusted ? "trusted" : "untrusted" }),
      ...(!trusted && { mcp_servers: keyed(user.mcpServers, { enabled: false }) }),
      shell_environment_policy: environmentPolicy(request, surroundings),
      // A login shell's profile would replace the worker's PATH.
      allow_login_shell: false,
      web_search: "disabled",
      "agents.enabled": false,
      // This tool does not wait for its answer.
      "tools.experimental_request_user_input.enabled": false,
      features: {
        // Called from a script, a question would be given up after 30 seconds.
        code_mode: { direct_only_tool_namespaces: [questionTools.name] },
        shell_snapshot: false,
        unbounded_connection_retries: false,
        // A goal starts further turns by itself, and memory would carry one worker's view to the next.
        goals: false,
        memories: false,
        // Their tools act outside the sandbox.
        ...(!trusted && { apps: false, plugins: false }),
      },
    },
  };
}

/**
 * Codex can open only folders that exist, and tests and installs write all over a project, so a writer gets the whole
 * of its checkout.
 */
function permissions({ cwd, access }: WorkerRequest, { env, scratch }: ThreadOptions) {
  const home = env.HOME ?? homedir();
  if (scratch) prepareGradleHome(cwd, env);
  const caches = packageCaches(home, env)
    .filter((folder) => isAbsolute(folder) && existsSync(folder))
    .map((folder) => realpathSync(folder));
  const named = guarded
    .filter((name) => access !== "read" && access.write.some((path) => pathsOverlap(path, name)))
    .map((name) => join(cwd, name))
    // Opening a single file would crash the sandbox.
    .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true);
  const writable = [cwd, ...named, ...caches, ...(scratch ? [scratch] : [])];
  return {
    filesystem: {
      ":root": "read",
      ...(access !== "read" && keyed(writable, "write")),
      // Unless some file is hidden, a command that the user's rules allow runs outside the sandbox, even for a reader.
      [join(env.CODEX_HOME || join(home, ".codex"), "auth.json")]: "deny",
    },
    network: { enabled: access !== "read" },
  };
}

function environmentPolicy(request: WorkerRequest, { env, user, scratch }: ThreadOptions) {
  // Commands get the user's values of these, and not the server's.
  const logNames = Object.keys(logVariables);
  const { JAVA_TOOL_OPTIONS: java = "" } = { ...env, ...user.environmentPolicy.set, ...request.env };
  const set = {
    ...Object.fromEntries(logNames.flatMap((name) => (env[name] === undefined ? [] : [[name, env[name]]]))),
    ...(user.providerKey && { [user.providerKey]: "" }),
    ...(scratch && { TMPDIR: scratch }),
    ...request.env,
    ...(scratch && { JAVA_TOOL_OPTIONS: `${java} ${javaOptions(scratch)}`.trim() }),
  };
  // Codex takes either `filters` or the two lists. Where only listed variables get through, that applies to `set` too.
  const { exclude, include_only, filters } = user.environmentPolicy;
  if (!filters) {
    const listed = include_only?.length && { include_only: [...include_only, ...Object.keys(set)] };
    return { set, exclude: [...(exclude ?? []), ...logNames], ...listed };
  }
  const listed = Object.values(filters).includes("include") && keyed(Object.keys(set), "include");
  return { set, filters: { ...keyed(logNames, "exclude"), ...listed } };
}

function instructions({ access }: WorkerRequest, { sandbox, looseSchema }: ThreadOptions): string {
  const notes = [
    access === "read"
      ? "You may only read. Change no file."
      : `This task may change only: ${access.write.join(", ") || "nothing"}. If it needs another file, finish and say in your reply which file and why.`,
    access !== "read" && sandbox && sandboxNote,
    looseSchema && `Your final message must be one JSON object that fits this schema: ${JSON.stringify(looseSchema)}`,
  ];
  return notes.filter(Boolean).join("\n");
}

/** Trust is looked up for the folder and for the root of its repository. */
function withAncestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...withAncestors(dirname(folder))];
}

function keyed<Value>(keys: string[], value: Value): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, value]));
}
