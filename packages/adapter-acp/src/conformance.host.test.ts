import { type ModelStep, startScriptedModel, type TestFunction, testAdapter } from "@plangate/testing";
import { afterAll, test } from "vitest";
import { acp } from "./index.ts";
import { agents } from "./test-support.ts";

/**
 * The suite starts over forty workers, and each is a process that takes seconds to start. `npm run test:hosts` runs it
 * whole, and `npm test` these parts, in which the two agents differ most.
 */
const usual = {
  gemini: /does not offer|dotfiles|refused key|spending cap|says when it lifts|followed by another|none is left/,
  opencode: /does not offer|usage is that|spending cap|none is left/,
};

/** OpenCode waits out such a limit itself, and says nothing of it over the protocol. */
const unseen = { gemini: undefined, opencode: "says when it lifts" };

/** OpenCode passes on an API's words without its status, so a failure needs the words that a real API gives it. */
const words = { 401: "Incorrect API key provided", 429: "Rate limit reached for requests" };
const worded = (step: ModelStep) => ("fail" in step && !step.resetsIn ? { message: words[step.fail], ...step } : step);

for (const [name, agent] of Object.entries(agents)) {
  const register: TestFunction = (title, options, run) => {
    if (import.meta.env.MODE !== "hosts" && !usual[name].test(title)) return;
    if (unseen[name] && title.includes(unseen[name])) test.skip(`${title} (not shown over the protocol)`);
    else test(title, options, run);
  };
  testAdapter({
    name: `${name} over ACP`,
    test: Object.assign(register, { afterAll }),
    lacks: ["readOnly", "pathLimits", "structuredOutput", "questions", "askUserQuestion", "steer"],
    patience: 180,
    async create({ script }) {
      const model = await startScriptedModel(
        name === "opencode" ? async (prompt) => (await script(prompt)).map(worded) : script,
      );
      return { adapter: acp(agent(model)), model };
    },
  });
}
