import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { orUndefined } from "./system-error.ts";

type Variables = Record<string, string | undefined>;

const onWindows = () => process.platform === "win32";
const variable = (env: Variables, name: string) => Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];

/** The names that a program's file may have. npm installs a `.cmd`, beside a shell script that Windows cannot start. */
export function programFiles(name: string): string[] {
  if (!onWindows() || /\.(exe|com|cmd|bat)$/i.test(name)) return [name];
  return [".exe", ".com", ".cmd", ".bat"].map((extension) => name + extension);
}

/**
 * The arguments of `spawn` or `execFile` for a program, since Node starts no batch file. A package manager's shim gives
 * way to its target, so that no argument passes through `cmd.exe`.
 */
export function startable<Options extends object>(
  program: string,
  args: string[],
  options: Options,
): [string, string[], Options] {
  if (!onWindows() || !/\.(cmd|bat)$/i.test(program)) return [program, args, options];
  const shim = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec(orUndefined(() => readFileSync(program, "utf8")) ?? "")?.[1];
  const target = shim && join(dirname(program), ...shim.split("\\"));
  if (target && /\.exe$/i.test(target)) return [target, args, options];
  if (target && /^#!.*\bnode\b/.test(orUndefined(() => readFileSync(target, "utf8")) ?? "")) {
    return [process.execPath, [target, ...args], options];
  }
  const escaped = (text: string) => text.replace(/[()[\]%!^"`<>&|;, *?]/g, "^$&");
  const quoted = (text: string) =>
    `"${text.replace(/(\\*)("|$)/g, (_all, slashes, quote) => slashes + slashes + (quote && '\\"'))}"`;
  // The batch file reads its arguments a second time.
  const line = [escaped(program), ...args.map((word) => escaped(escaped(quoted(word))))].join(" ");
  return [
    process.env.ComSpec ?? "cmd.exe",
    ["/d", "/s", "/c", `"${line}"`],
    { ...options, windowsVerbatimArguments: true },
  ];
}

const builtIn =
  /^(assoc|call|cd|chdir|cls|copy|date|del|dir|echo|erase|exit|for|goto|if|md|mkdir|mklink|move|path|popd|pushd|rd|rem|ren|rename|rmdir|set|setlocal|start|time|type|ver|verify)$/i;

/** `cmd.exe` ends with a plain 1 for a command that it does not know, and says so in the user's language. */
export function lacksProgram(
  command: string,
  ending: { exitCode: number | null | undefined; tail: string },
  place: { cwd: string; env: Variables },
): boolean {
  if (!onWindows() || (ending.exitCode !== 1 && ending.exitCode !== 9009)) return false;
  if (ending.exitCode === 9009 || /is not recognized as an internal or external command/.test(ending.tail)) return true;
  const name = /^\s*([\w.\\:-]+)(?:\s|$)/.exec(command)?.[1];
  if (!name || builtIn.test(name)) return false;
  const folders = [place.cwd, ...(variable(place.env, "PATH") ?? "").replaceAll('"', "").split(delimiter)];
  const extensions = ["", ...(variable(place.env, "PATHEXT") ?? ".com;.exe;.bat;.cmd").split(";")];
  return !folders.some((folder) => extensions.some((extension) => existsSync(resolve(folder, name + extension))));
}
