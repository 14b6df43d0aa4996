// @ts-check
import { test } from "node:test";
import { startScriptedModel, testAdapter } from "plangate/testing";
import { messagesAdapter } from "./adapter.js";

testAdapter({
  name: "messages",
  test,
  async create({ script }) {
    const model = await startScriptedModel(script);
    return { adapter: messagesAdapter({ model: "scripted", env: model.environment("claude") }), model };
  },
});
