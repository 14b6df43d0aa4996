import { startScriptedModel, testAdapter } from "@plangate/testing";
import { test } from "vitest";
import { claude } from "./index.ts";

testAdapter({
  name: "claude",
  test,
  async create({ script, person }) {
    const model = await startScriptedModel(script);
    const adapter = claude({
      env: model.environment("claude"),
      onQuestion: ({ questions }) => ({
        answers: Object.fromEntries(questions.map(({ question }) => [question, person(question)])),
      }),
    });
    return { adapter, model };
  },
});
