import { type AgentAdapter, PlangateError, type Settings } from "@plangate/core";
import { builtInRoles, closest, executionRoles, type HostNeeds, quote, reviewerRoles } from "@plangate/core/internal";
import { readAgentFile } from "../hosts/agent-files.ts";
import type { RunnerOptions } from "./options.ts";

/** Who does a role's work. */
export interface Route {
  adapter: AgentAdapter | undefined;
  model: string | undefined;
  /** By a task's complexity. These come before `model`. */
  models?: Settings["models"];
  /** The text of the role's agent file. */
  agent: string | undefined;
  /** Who does the work while `adapter` is busy. */
  fallback?: Route | undefined;
}

interface Routing {
  /** Every adapter that some role may get, the default first. */
  adapters: AgentAdapter[];
  /** `host` is the role's in the session's settings now, which a person's choice of backend may have changed. */
  routeOf(role: string, host?: string): Route;
  needs: HostNeeds;
  warnings: string[];
}

/** Settles every role's route now, so that a fault in the last role's is found before the first worker starts. */
export async function route(
  root: string,
  settings: Settings,
  options: Pick<RunnerOptions, "adapter" | "adapters">,
): Promise<Routing> {
  const named = new Map(Object.entries(options.adapters ?? {}));
  const main = options.adapter ?? named.get(settings.host ?? "");
  const usual: Route = { adapter: main, model: settings.model, models: settings.models, agent: undefined };
  const routes = new Map<string, Route>();
  const warnings: string[] = [];
  const reviewers = reviewerRoles(settings);
  const known = [...builtInRoles, ...reviewers];

  function adapterOf(role: string, host: string | undefined): AgentAdapter | undefined {
    const isMain = host === undefined || (!named.has(host) && host === main?.host);
    const adapter = isMain ? main : named.get(host);
    // A run with no adapter at all may need none.
    if (adapter || isMain || (!main && named.size === 0)) return adapter;
    throw new PlangateError(
      "unknown-host",
      `The role ${role} is routed to host ${quote(host)}, and the run has no adapter of that name. Add one to the \`adapters\` option.`,
    );
  }
  for (const [role, { host, model, agent: file, fallback }] of Object.entries(settings.roles)) {
    const agent = file && (await readAgentFile(root, file));
    // One host's name for a model means nothing to another.
    const on = (adapter: AgentAdapter | undefined, own?: string): Route => ({
      ...(adapter === main && !own ? usual : { model: own }),
      adapter,
      agent,
    });
    routes.set(role, {
      ...on(adapterOf(role, host), model),
      fallback: fallback ? on(adapterOf(role, fallback)) : undefined,
    });
    const meant = known.includes(role) ? undefined : closest(role, known);
    if (meant) warnings.push(`No built-in workflow has the role ${quote(role)}. Did you mean ${quote(meant)}?`);
  }

  const adapters = [
    ...new Set([main, ...[...routes.values()].flatMap(({ adapter, fallback }) => [adapter, fallback?.adapter])]),
  ].filter((adapter) => adapter !== undefined);
  for (const adapter of adapters) requireUsage(adapter, settings);

  function routeOf(role: string, host?: string): Route {
    const settled = routes.get(role) ?? usual;
    const chosen = host === settings.roles[role]?.host ? undefined : named.get(host ?? "");
    return chosen && chosen !== settled.adapter
      ? { ...settled, adapter: chosen, model: undefined, models: undefined }
      : settled;
  }
  const backends = Object.entries(main?.capabilities?.backends ?? {}).filter(
    ([, host]) => host === main?.host || named.has(host),
  );
  const needs = {
    authorization: [...executionRoles, ...reviewers].some((role) => routeOf(role).adapter?.capabilities?.authorization),
    backends: Object.fromEntries(backends),
  };
  const offered = backends.flatMap(([, host]) => named.get(host) ?? []);
  return { adapters: [...new Set([...adapters, ...offered])], routeOf, needs, warnings };
}

/** Refuses a limit that the host is known to give no figures for. */
function requireUsage({ host, capabilities }: AgentAdapter, { limits, price }: Settings): void {
  const hasTokens = capabilities?.tokens !== false;
  const useTime = (flag: string) => `Lift it (${flag} none), and limit time instead (--max-time).`;
  if (limits.tokens && !hasTokens) {
    const problem = `The host ${host} reports no token count, so a token limit cannot be kept.`;
    throw new PlangateError("tokens-unknown", `${problem} ${useTime("--max-tokens")}`);
  }
  if (limits.cost && !capabilities?.cost && !(price && hasTokens)) {
    const problem = `The host ${host} reports no cost, so a money limit cannot be kept.`;
    const usePrice = "Set price.input and price.output in plangate.yaml, or limit tokens instead.";
    throw new PlangateError("cost-unknown", `${problem} ${hasTokens ? usePrice : useTime("--max-cost")}`);
  }
}
