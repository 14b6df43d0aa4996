import { findProgram, type HostProgram } from "@plangate/runtime/hosts";

export const program: HostProgram = {
  title: "OpenCode",
  command: "opencode",
  testedVersion: "1.19.5",
  install: "npm install -g opencode-ai",
  update: "opencode upgrade",
};

/** Whether `opencode` is on PATH. Starts nothing. */
export function isOpenCodeInstalled(env: Record<string, string | undefined> = process.env): boolean {
  return findProgram(program.command, env) !== undefined;
}
