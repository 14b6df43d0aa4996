import { type Capabilities, type Diagnosis, isPlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { loadSettings, openProject, tryProject } from "@plangate/runtime/internal";
import { isModulePath, openHost } from "../hosts.ts";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { knownHosts } from "../known-hosts.ts";
import { doctorView } from "../views/doctor-view.ts";

export interface HostReport extends Diagnosis {
  host: string;
  installed: boolean;
  /** Why no worker could start. */
  problem?: string;
  capabilities: Partial<Capabilities>;
}

/** Exits with 0 if the project is ready, and the hosts that a run would use are ready, or with none configured, if any is. */
export async function doctor(invocation: Invocation, flags: { host?: string }): Promise<CommandOutcome> {
  const { place, env, adapters = {}, signal = new AbortController().signal } = invocation;
  const opened = await openProject(place);
  const { root } = opened;
  const { settings } = await loadSettings(root, {});
  const main = settings.host ?? Object.keys(adapters)[0];
  const configured = [main, ...Object.values(settings.roles).map(({ host }) => host)];
  // A module is code, so it is loaded only when it is asked for by name.
  const needed = (flags.host ? [flags.host] : configured.filter((name) => name && !isModulePath(name))) as string[];
  const names = new Set(
    flags.host ? needed : [...Object.keys({ ...adapters, ...knownHosts, ...settings.hosts }), ...needed],
  );

  async function examine(host: string): Promise<HostReport> {
    let capabilities: HostReport["capabilities"] = {};
    try {
      const adapter = await openHost(host, settings, { cwd: root, env, adapters });
      capabilities = adapter.capabilities ?? {};
      const diagnosis = await adapter.diagnose?.().finally(() => adapter.dispose?.());
      return { host, installed: true, warnings: [], ...diagnosis, capabilities };
    } catch (error) {
      if (flags.host && isPlangateError(error) && error.code === "unknown-host") throw error;
      return { host, installed: false, problem: messageOf(error), warnings: [], capabilities };
    }
  }

  const hosts = await Promise.all([...names].map(examine));
  const ready = hosts.filter(({ installed, loggedIn }) => installed && loggedIn !== false).map(({ host }) => host);
  const isSound = ready.length > 0 && needed.every((name) => ready.includes(name));
  const choice = main ? [] : ["--host", ready[0] ?? ""];
  // A check may itself call this command.
  const project = env.PLANGATE_WORKER ? undefined : await tryProject(opened, env, signal, invocation.exec);
  const next = isSound ? invocation.spell("plan", "GOAL", ...choice) : undefined;
  const exitCode = isSound && project?.ready !== false ? 0 : 1;
  return { exitCode, json: { hosts, project }, text: (screen) => doctorView(screen, hosts, project, next) };
}
