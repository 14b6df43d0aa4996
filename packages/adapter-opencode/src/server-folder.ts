import { mkdir, mkdtemp, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shellWord } from "@plangate/core/internal";

/**
 * The temporary folder of a server that the adapter starts.
 *
 * OpenCode imports the plugins of a session's directory even when told to ignore the project's configuration, writes in
 * its `.git`, and has one environment for all sessions. So sessions open in the empty repository `standIn`, and a plugin
 * points each one's tools at the worker's own folder and environment.
 */
export interface ServerFolder {
  path: string;
  standIn: string;
  /** A URL. */
  plugin: string;
  /** Exists once the plugin is loaded. */
  loaded: string;
  shell: string | undefined;
  /** Where the plugin reads a session's `{ cwd, env }`. A variable that is `null` is unset. */
  workerFile(session: string): string;
}

const plugin = String.raw`
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const folder = dirname(fileURLToPath(import.meta.url));
const workerOf = (session) => JSON.parse(readFileSync(join(folder, session + ".json"), "utf8"));
const pathArguments = { read: "filePath", write: "filePath", edit: "filePath", glob: "path", grep: "path", bash: "workdir" };
const patchPath = /^(\*\*\* (?:Add File|Update File|Delete File|Move to):)(.+)$/gm;

// The input ends when the process that started the server does, however it ends.
process.stdin.resume().on("end", () => {
  rmSync(folder, { recursive: true, force: true });
  process.exit();
});

export async function plangate({ directory }) {
  writeFileSync(join(folder, "loaded"), "");
  return {
    async "tool.execute.before"({ tool, sessionID }, { args }) {
      const { cwd } = workerOf(sessionID);
      const name = pathArguments[tool];
      if (name) args[name] = resolve(cwd, args[name] ?? ".");
      if (tool === "apply_patch") {
        args.patchText = args.patchText.replace(patchPath, (_, head, path) => head + " " + resolve(cwd, path.trim()));
      }
    },
    async "shell.env"({ sessionID }, { env }) {
      for (const [name, value] of Object.entries(workerOf(sessionID).env)) env[name] = value ?? undefined;
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      const { cwd } = workerOf(sessionID);
      for (const [index, text] of system.entries()) system[index] = text.replaceAll(directory, () => cwd);
    },
  };
}
`;

/**
 * Each command leads a process group that OpenCode forgets when the command ends, and leaves running when the server
 * does. This shell stops its group in both cases, also where nothing reaps a server that has ended.
 */
const shellScript = (shell: string) => `#!/bin/sh
serving() { kill -0 $PPID || return; read -r stat </proc/$PPID/stat; case $stat in *") Z "*) false ;; esac; }
(while serving; do command -p sleep 0.2 || command -p sleep 1; done; kill -s KILL -- -$$) >/dev/null 2>&1 &
trap : TERM
${shellWord(shell)} "$@"
status=$?
kill -s TERM -- -$$ 2>/dev/null
exit $status
`;

export async function createServerFolder(shell: string): Promise<ServerFolder> {
  const path = await realpath(await mkdtemp(join(tmpdir(), "plangate-opencode-")));
  const standIn = join(path, "project");
  // Outside a repository, OpenCode would look for plugins in every folder above.
  for (const name of ["objects", "refs"]) await mkdir(join(standIn, ".git", name), { recursive: true });
  await writeFile(join(standIn, ".git", "HEAD"), "ref: refs/heads/main\n");
  await writeFile(join(path, "plugin.mjs"), plugin);
  await writeFile(join(path, "bash"), shellScript(shell), { mode: 0o700 });
  return {
    path,
    standIn,
    plugin: pathToFileURL(join(path, "plugin.mjs")).href,
    loaded: join(path, "loaded"),
    shell: process.platform === "win32" ? undefined : join(path, "bash"),
    workerFile: (session) => join(path, `${session}.json`),
  };
}
