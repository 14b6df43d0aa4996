import { z } from "zod";
import type { CodexConnection } from "./connection.ts";

const Config = z.object({
  mcp_servers: z.record(z.string(), z.unknown()).nullish(),
  model_provider: z.string().nullish(),
  model_providers: z.record(z.string(), z.object({ env_key: z.string().nullish() })).nullish(),
  shell_environment_policy: z
    .object({
      set: z.record(z.string(), z.string()).nullish(),
      exclude: z.array(z.string()).nullish(),
      include_only: z.array(z.string()).nullish(),
      filters: z.record(z.string(), z.string()).nullish(),
    })
    .nullish(),
});

export type UserConfig = Awaited<ReturnType<typeof readUserConfig>>;

/** What a thread's settings must allow for in the user's own `config.toml`. */
export async function readUserConfig({ call }: CodexConnection) {
  const { config } = z.object({ config: Config }).parse(await call("config/read", {}));
  return {
    mcpServers: Object.keys(config.mcp_servers ?? {}),
    /** The name of the variable that holds the provider's key. */
    providerKey: config.model_providers?.[config.model_provider ?? ""]?.env_key ?? undefined,
    environmentPolicy: config.shell_environment_policy ?? {},
  };
}
