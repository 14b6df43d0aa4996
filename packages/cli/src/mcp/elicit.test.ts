import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import type { Question } from "@plangate/core";
import { expect, onTestFinished, test } from "vitest";
import { createForms } from "./elicit.ts";
import { choose, createClient } from "./test-support.ts";

const options = ["red", "green", "blue"].map((id) => ({ id, label: id }));
const question = (id: string, fields: Partial<Question> = {}): Question => ({
  ...{ id, kind: "interview", text: "Which?", body: "", options },
  ...fields,
});

async function answersTo(questions: Question[], ...replies: ElicitResult[]) {
  const { server } = new McpServer({ name: "test", version: "1" });
  const { client, forms } = createClient({ person: () => replies[forms.length - 1] });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(near), client.connect(far)]);
  onTestFinished(() => client.close());
  return { forms, answers: await createForms(server, 100).ask(questions, { signal: new AbortController().signal }) };
}

test("several boxes make one answer, and a declined form keeps the answers before it", async () => {
  const { answers, forms } = await answersTo(
    [question("a", { multiple: true }), question("b"), question("c")],
    { action: "accept", content: { choice1: true, choice2: false, choice3: true } },
    { action: "decline" },
  );
  expect([answers, forms.length]).toEqual([[{ question: "a", value: "red,blue" }], 2]);
});

test("words alone answer a worker, and never a gate", async () => {
  const words: ElicitResult = { action: "accept", content: { text: "red" } };
  const asked = [question("a", { kind: "worker" }), question("b", { multiple: true })];
  expect((await answersTo(asked, words, words)).answers).toEqual([{ question: "a", value: "red" }]);
});

test("a long body arrives whole, with its control characters made visible", async () => {
  const body = "- runs `npm test`\n".repeat(5000);
  const { forms } = await answersTo([question("a", { body: `${body}\u001b[2J` })], choose("red"));
  expect(forms[0].message).toBe(`${body}␛[2J\n\nWhich?`);
});

test("in Claude Code, the forms of two sessions both appear during the next call", async () => {
  const { server } = new McpServer({ name: "test", version: "1" });
  const { client, forms } = createClient({ name: "claude-code", person: () => choose("red") });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(near), client.connect(far)]);
  onTestFinished(() => client.close());
  const { ask, around } = createForms(server, 100);
  const asked = ["a", "b"].map((id) => ask([question(id)], { signal: new AbortController().signal }));
  await around(client.ping());
  expect(forms).toHaveLength(2);
  expect((await Promise.all(asked)).flat()).toEqual(["a", "b"].map((id) => ({ question: id, value: "red" })));
});
