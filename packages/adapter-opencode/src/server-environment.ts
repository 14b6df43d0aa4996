import { type Environment, HostFailure, withoutGitRedirection } from "@plangate/runtime/hosts";
import { type ParseError, parse } from "jsonc-parser";
import { z } from "zod";
import type { ServerFolder } from "./server-folder.ts";

const InlineConfig = z.looseObject({
  plugin: z.array(z.unknown()).default([]),
  experimental: z.looseObject({}).optional(),
});

/**
 * What the server needs and a worker's commands must not see. The inline configuration may hold keys. A command that
 * inspects the server's process can still find them.
 */
export const hiddenVariables = { OPENCODE_SERVER_PASSWORD: null, OPENCODE_CONFIG_CONTENT: null };

/** The user's environment with the adapter's settings on top. No file of theirs is changed. */
export function serverEnvironment(
  env: Environment,
  { folder, password, projectSettings }: { folder: ServerFolder; password: string; projectSettings: boolean },
): Environment {
  const own = readInlineConfig(env.OPENCODE_CONFIG_CONTENT || "{}");
  const config = {
    ...own,
    plugin: [folder.plugin, ...own.plugin],
    shell: folder.shell,
    share: "disabled",
    autoupdate: false,
    snapshot: false,
    // Otherwise one refusal ends the turn, when the model made other calls beside the refused one.
    experimental: { ...own.experimental, continue_loop_on_deny: true },
    // These run the repository's own programs and configuration.
    ...(!projectSettings && { lsp: false, formatter: false }),
  };
  return {
    ...withoutGitRedirection(env),
    OPENCODE_SERVER_USERNAME: "opencode",
    OPENCODE_SERVER_PASSWORD: password,
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    OPENCODE_ENABLE_QUESTION_TOOL: "1",
    // It would keep the adapter's plugin out too.
    OPENCODE_PURE: undefined,
    ...(!projectSettings && { OPENCODE_DISABLE_PROJECT_CONFIG: "1" }),
  };
}

function readInlineConfig(text: string) {
  const errors: ParseError[] = [];
  const { data } = InlineConfig.safeParse(parse(text, errors, { allowTrailingComma: true }));
  if (data && errors.length === 0) return data;
  throw new HostFailure(
    "crashed",
    false,
    "OPENCODE_CONFIG_CONTENT is not a valid OpenCode configuration. Correct or unset it.",
  );
}
