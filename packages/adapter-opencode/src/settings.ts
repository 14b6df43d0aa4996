import { existsSync } from "node:fs";
import { HostFailure } from "@plangate/runtime/hosts";
import { z } from "zod";
import { notLoggedIn, refused } from "./failures.ts";
import type { OpenCodeConnection } from "./server.ts";

const PermissionRule = z.object({
  permission: z.string(),
  pattern: z.string(),
  action: z.enum(["allow", "ask", "deny"]),
});
export type PermissionRule = z.infer<typeof PermissionRule>;

const Model = z.object({ providerID: z.string(), modelID: z.string() });
type Model = z.infer<typeof Model>;

const Agents = z.array(
  z.object({ name: z.string(), mode: z.string(), permission: z.array(PermissionRule), model: Model.nullish() }),
);

const Providers = z.object({
  providers: z.array(
    z.object({
      id: z.string(),
      options: z.object({ apiKey: z.unknown().optional() }),
      models: z.record(z.string(), z.unknown()),
    }),
  ),
});

type Settings = Awaited<ReturnType<typeof readSettings>>;

/** The user's configuration as OpenCode resolves it in a directory. `providers` are those that can be used. */
export async function readSettings({ client, folder, path }: OpenCodeConnection, directory: string | undefined) {
  const get = (path: string) => client.call("GET", path, { directory });
  const agents = Agents.parse(await get("/agent"));
  if (folder && !existsSync(folder.loaded)) {
    const next = 'Run "opencode upgrade", and check that its configuration allows plugins.';
    throw new HostFailure("not-installed", false, `${path} did not load the plugin that workers need. ${next}`);
  }
  const { providers } = Providers.parse(await get("/config/providers"));
  const { model } = z.object({ model: z.string().optional() }).parse(await get("/config"));
  // The user's default agent may be one that only plans.
  const agent = agents.find(({ name }) => name === "build") ?? agents.find(({ mode }) => mode !== "subagent");
  return { agent, providers, model: agent?.model ? `${agent.model.providerID}/${agent.model.modelID}` : model };
}

/** OpenCode's free models need no account, and stand under the key `public`. */
export function hasCredentials({ providers }: Settings): boolean {
  return providers.some(({ options }) => options.apiKey !== "public");
}

/** Throws where OpenCode would answer with a bare status 500. `undefined` leaves the choice to OpenCode. */
export function chooseModel({ providers, model }: Settings, name = model): Model | undefined {
  if (providers.length === 0) throw notLoggedIn("no provider is set up");
  if (!name) return undefined;
  const [providerID = "", ...rest] = name.split("/");
  const modelID = rest.join("/");
  const provider = providers.find(({ id }) => id === providerID);
  if (provider && Object.hasOwn(provider.models, modelID)) return { providerID, modelID };
  if (!modelID) throw refused(`the model "${name}" is not written as provider/model`);
  if (!provider)
    throw notLoggedIn(`the provider of "${name}" is not among ${providers.map(({ id }) => id).join(", ")}`);
  throw refused(`"opencode models" does not list "${name}"`);
}
