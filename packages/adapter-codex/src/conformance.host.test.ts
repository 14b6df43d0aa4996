import { startScriptedModel, testAdapter } from "@plangate/testing";
import { test } from "vitest";
import { codex } from "./index.ts";
import { executable } from "./test-support.ts";

testAdapter({
  name: "codex",
  test,
  // In its sandbox a writer has the whole checkout, and Codex reports no prices.
  lacks: ["pathLimits", "cost"],
  async create({ script, person }) {
    const model = await startScriptedModel(script);
    const adapter = codex({
      executable,
      env: model.environment("codex"),
      onQuestion: ({ questions }) => ({
        answers: Object.fromEntries(questions.map(({ id, question }) => [id, { answers: [person(question)] }])),
      }),
    });
    return { adapter, model };
  },
});
