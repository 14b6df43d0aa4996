import { startScriptedModel, testAdapter } from "@plangate/testing";
import { test } from "vitest";
import { opencode } from "./index.ts";
import { executable } from "./test-support.ts";

testAdapter({
  name: "opencode",
  test,
  async create({ script, person }) {
    const model = await startScriptedModel(script);
    const adapter = opencode({
      executable,
      env: model.environment("opencode"),
      onQuestion: ({ questions }) => ({ answers: questions.map(({ question }) => [person(question)]) }),
    });
    return { adapter, model };
  },
});
