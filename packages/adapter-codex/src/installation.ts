import type { Diagnosis } from "@plangate/core";
import {
  type Environment,
  findInstallation,
  findProgram,
  type HostInstallation,
  type HostProgram,
  within,
} from "@plangate/runtime/hosts";
import { z } from "zod";
import { type CodexConnection, spawnAppServer } from "./connection.ts";
import { readUserConfig } from "./user-config.ts";

const program: HostProgram = {
  title: "Codex",
  command: "codex",
  testedVersion: "0.177.3",
  install: "npm install -g @openai/codex",
  update: "npm install -g @openai/codex@latest",
};

const Account = z.object({ account: z.unknown().optional(), requiresOpenaiAuth: z.boolean() });
const CommandResult = z.object({ exitCode: z.number(), stderr: z.string() });

export interface CodexServer extends CodexConnection {
  installation: HostInstallation;
  /** Resolves when it takes calls. */
  ready: Promise<{ sandboxProblem: string | undefined }>;
}

/** Whether `codex` is on PATH. Starts nothing. */
export function isCodexInstalled(env: Record<string, string | undefined> = process.env): boolean {
  return findProgram(program.command, env) !== undefined;
}

interface ServerOptions {
  executable?: string | undefined;
  env: Environment;
  sandbox: boolean;
}

/** Resolves as soon as there is a process to track. */
export async function startServer({ executable, env, sandbox }: ServerOptions): Promise<CodexServer> {
  const installation = await findInstallation(program, executable, env);
  const connection = spawnAppServer(installation.path, env);

  async function greet() {
    const clientInfo = { name: "plangate", version: "1" };
    // A client's own tools and permission profiles are experimental.
    await connection.call("initialize", { clientInfo, capabilities: { experimentalApi: true } });
    connection.notify("initialized");
    return { sandboxProblem: sandbox ? await trySandbox(connection) : undefined };
  }

  const ready = within(60, greet());
  ready.catch(() => connection.stop());
  return { ...connection, installation, ready };
}

export async function isLoggedIn(server: CodexServer): Promise<boolean> {
  const { account, requiresOpenaiAuth } = Account.parse(await server.call("account/read", {}));
  return Boolean(account) || !requiresOpenaiAuth;
}

export async function diagnose(options: ServerOptions): Promise<Diagnosis> {
  const server = await startServer(options);
  try {
    const { path, version, warning } = server.installation;
    const { sandboxProblem } = await server.ready;
    const { providerKey } = await readUserConfig(server);
    const loggedIn = providerKey ? Boolean(options.env[providerKey]) : await isLoggedIn(server);
    return { path, version, loggedIn, warnings: [warning, sandboxProblem].filter((text) => text !== undefined) };
  } finally {
    await server.stop();
  }
}

/** Containers and some distributions refuse bubblewrap its namespaces, and then every command would fail. */
async function trySandbox({ call }: CodexConnection): Promise<string | undefined> {
  if (process.platform !== "linux") return undefined;
  const probe = { command: ["/bin/sh", "-c", ":"], sandboxPolicy: { type: "readOnly" } };
  const { exitCode, stderr } = CommandResult.parse(await call("command/exec", probe));
  const next = "Allow it user namespaces or, in a container that you trust, set the `sandbox` option to false.";
  return exitCode === 0 ? undefined : `Codex's sandbox does not start (${stderr.trim()}). ${next}`;
}
