import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { rm } from "node:fs/promises";
import { Socket } from "node:net";
import { stripVTControlCharacters } from "node:util";
import { PlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import {
  type Environment,
  findInstallation,
  findProgram,
  HostFailure,
  judgeVersion,
  orAbort,
  startable,
  stopChild,
} from "@plangate/runtime/hosts";
import { z } from "zod";
import { connectToServer, type ServerClient } from "./client.ts";
import { directoryHolder } from "./directories.ts";
import { crash } from "./failures.ts";
import { program } from "./installation.ts";
import type { OpenCodeOptions } from "./options.ts";
import { serverEnvironment } from "./server-environment.ts";
import { createServerFolder, type ServerFolder } from "./server-folder.ts";

export interface OpenCodeServer {
  /** Resolves as soon as there is a process, if the adapter starts one. */
  pid: Promise<number | undefined>;
  ready: Promise<OpenCodeConnection>;
  /** Aborted when the server can no longer be used. */
  ended: AbortSignal;
  /** Stops a server that the adapter started, and only lets go of any other. */
  stop(): Promise<void>;
}

export interface OpenCodeConnection {
  client: ServerClient;
  /** The program, or the server's address. */
  path: string;
  version: string | undefined;
  warnings: string[];
  /** Absent on an attached server. */
  folder?: ServerFolder;
  /** Present where sessions open in their workers' folders on a server of the adapter's own. */
  hold?: ReturnType<typeof directoryHolder>;
}

const startSeconds = 120;

export function openServer(options: OpenCodeOptions & { env: Environment }): OpenCodeServer {
  const { env, server: address, projectSettings = false } = options;
  const life = new AbortController();
  setMaxListeners(0, life.signal);
  let child: ChildProcessWithoutNullStreams | undefined;
  let folder: ServerFolder | undefined;
  let stopping: Promise<void> | undefined;

  async function launch() {
    const { path, version, warning } = await findInstallation(program, options.executable, env);
    folder = await createServerFolder(findProgram("bash", env) ?? "/bin/sh");
    life.signal.throwIfAborted();
    const password = randomBytes(24).toString("hex");
    // It stays in this process's group, so that Ctrl-C reaches it too.
    child = spawn(
      ...startable(path, ["serve", "--hostname=127.0.0.1", "--port=0"], {
        cwd: folder.standIn,
        env: serverEnvironment(env, { folder, password, projectSettings }),
        windowsHide: true,
      }),
    );
    const pure =
      /^(1|true)$/i.test(env.OPENCODE_PURE ?? "") && "OPENCODE_PURE is ignored, because workers need a plugin.";
    const warnings = [warning, pure].filter((text) => typeof text === "string");
    const listening = watch(child, life);
    return async (): Promise<OpenCodeConnection> => {
      const client = await connectToServer(await listening, password, life);
      return { client, path, version, warnings, folder, ...(projectSettings && { hold: directoryHolder(client) }) };
    };
  }

  async function stop(): Promise<void> {
    life.abort(crash("its server was stopped", false));
    await launched.catch(() => {});
    await stopChild(child);
    if (folder) await rm(folder.path, { recursive: true, force: true, maxRetries: 3 });
  }

  const launched = address ? Promise.resolve(() => attach(address, life)) : launch();
  const ready = launched.then((join) => {
    const timer = setTimeout(
      () => life.abort(crash(`its server did not answer within ${startSeconds} seconds`)),
      startSeconds * 1000,
    );
    return orAbort(join(), life.signal).finally(() => clearTimeout(timer));
  });
  // A failure is heard through `ready`, and a folder that cannot be removed through `stop`.
  ready.catch((error) => life.abort(error));
  const server: OpenCodeServer = {
    pid: launched.then(
      () => child?.pid,
      () => undefined,
    ),
    ready,
    ended: life.signal,
    stop: () => (stopping ??= stop()),
  };
  life.signal.addEventListener("abort", () => queueMicrotask(() => server.stop().catch(() => {})));
  return server;
}

/** Gives the server's address once it listens, and aborts `life` when it ends. It does not keep Node alive. */
function watch(child: ChildProcessWithoutNullStreams, life: AbortController): Promise<string> {
  let output = "";
  child.unref();
  child.on("error", (error) => life.abort(crash(messageOf(error))));
  child.on("exit", (code, signal) => life.abort(crash(`its server ended with ${signal ?? code}\n${output}`.trim())));
  return new Promise((resolve) => {
    for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();
    for (const pipe of [child.stdout, child.stderr]) {
      pipe.setEncoding("utf8").on("data", (text) => {
        output = stripVTControlCharacters(output + text).slice(-2000);
        const url = /listening on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
  });
}

async function attach(
  { url, password }: NonNullable<OpenCodeOptions["server"]>,
  life: AbortController,
): Promise<OpenCodeConnection> {
  const address = URL.parse(url);
  if (!address || !/^https?:$/.test(address.protocol) || address.password) {
    const next = 'Write it like "http://127.0.0.1:4096", and give any password as `server.password`.';
    throw new PlangateError("invalid-usage", `\`server.url\` is not a plain HTTP address. ${next}`);
  }
  const client = await connectToServer(url, password, life).catch((error) => {
    if (error.code !== "crashed") throw error;
    const next = 'Start one with "opencode serve", or leave out the `server` option.';
    throw new HostFailure("not-installed", false, `No OpenCode server answers at ${url}. ${next}`);
  });
  const { version } = z.object({ version: z.string() }).parse(await client.call("GET", "/global/health"));
  const shared = `Commands on the server at ${url} get its environment and password, not their worker's. Start it with PLANGATE_WORKER=1, so that they cannot answer a gate.`;
  return { client, path: url, version, warnings: [judgeVersion(program, url, version) ?? [], shared].flat() };
}
