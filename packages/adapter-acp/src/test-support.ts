import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { ScriptedModel } from "@plangate/testing";
import type { AcpOptions } from "./index.ts";

const { resolve } = createRequire(import.meta.url);

/** The pinned agents, on a scripted model. */
export const agents = {
  gemini(model: ScriptedModel) {
    const env = model.environment("gemini");
    symlinkSync(resolve("@google/gemini-cli/bundle/gemini.js"), join(String(env.PATH), "gemini"));
    const file = join(String(env.HOME), ".gemini/settings.json");
    const settings = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, JSON.stringify({ ...settings, general: { ...settings.general, maxAttempts: 1 } }));
    // Otherwise it starts a second copy of itself, with a larger heap.
    return { command: ["gemini", "--acp"], env: { ...env, GEMINI_CLI_NO_RELAUNCH: "true" } };
  },
  opencode(model: ScriptedModel) {
    const env = model.environment("opencode");
    const program = join(dirname(resolve("opencode-ai/package.json")), "bin/opencode.exe");
    symlinkSync(program, join(String(env.PATH), "opencode"));
    // A session's title is a request to the model, which would be taken for a turn.
    const config = { ...JSON.parse(String(env.OPENCODE_CONFIG_CONTENT)), agent: { title: { disable: true } } };
    return {
      command: ["opencode", "acp"],
      env: { ...env, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
      cost: true,
    };
  },
} satisfies Record<string, (model: ScriptedModel) => AcpOptions>;
