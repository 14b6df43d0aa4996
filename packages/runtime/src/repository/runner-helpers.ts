import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type Addition, type Collector, type Sources, shellWord } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";

const binOf = (folder: string, { wraps = [] }: Collector) => join(folder, "bin", wraps[0] ?? "");

export const hasStarted = (folder: string, collector: Collector) => existsSync(join(binOf(folder, collector), ".mark"));

/** Writes the collectors' helpers and wrappers to a folder, and returns the variables that put them to work. */
export function writeHelpers(
  folder: string,
  collectors: Collector[],
  env: Environment,
  read: Sources["read"],
): Environment {
  // A program that is absent must still seem so.
  const isInstalled = (name: string) =>
    process.platform !== "win32" && env.PATH?.split(delimiter).some((place) => existsSync(join(place, name)));
  const parts = collectors.map((collector) => ({
    collector,
    own: collector.additions?.({ folder, env, delimiter, read }) ?? [],
    programs: collector.wraps?.filter(isInstalled) ?? [],
    bin: { name: "PATH", value: binOf(folder, collector), separator: delimiter },
  }));
  const all = parts.flatMap(({ own, programs, bin }) => (programs.length > 0 ? [...own, bin] : own));

  function write(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o700 });
  }
  write(join(folder, "additions.json"), JSON.stringify(all));
  for (const { collector, own, programs, bin } of parts) {
    for (const [path, text] of Object.entries(collector.helpers ?? {})) write(join(folder, path), text);
    for (const program of programs) {
      write(join(bin.value, program), wrapperOf(program, collector.wrapper ?? "", bin, own, all));
    }
  }

  const added: Environment = {};
  for (const { name, value, separator } of all) {
    added[name] = [value, added[name] ?? env[name]].filter(Boolean).join(separator);
  }
  return added;
}

/** It first leaves the PATH, or a version manager's own wrapper could find it again, without end. */
function wrapperOf(program: string, code: string, bin: Addition, own: Addition[], all: Addition[]): string {
  const calls = (action: string, additions: Addition[]) =>
    additions
      .map(({ name, value, separator }) => `${action} ${name} ${shellWord(value)} ${shellWord(separator)}\n`)
      .join("");
  return `#!/bin/sh
drop() {
  eval "list_=\\$3\\$$1\\$3"
  case $list_ in *"$3$2$3"*) ;; *) return ;; esac
  list_=\${list_%%"$3$2$3"*}$3\${list_#*"$3$2$3"}
  list_=\${list_#"$3"}
  if [ -n "$list_" ]; then export "$1=\${list_%"$3"}"; else unset "$1"; fi
  drop "$@"
}
add() {
  eval "list_=\\$$1"
  case $3$list_$3 in *"$3$2$3"*) ;; *) export "$1=$2\${list_:+$3$list_}" ;; esac
}
withdraw() {
${calls("drop", all)}}
mark() { true >${shellWord(join(bin.value, ".mark"))}; }
program_=${program}
${calls("drop", [bin])}${code}
${calls("add", own)}exec "$program_" "$@"
`;
}
