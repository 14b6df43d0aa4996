// What the pinned agents never do, played by a stand-in that speaks the protocol by hand.
import { join } from "node:path";
import { expect, test } from "vitest";
import { hire } from "../../runtime/src/hosts/test-support.ts";
import { temporaryFolder } from "../../runtime/src/test-support.ts";
import { acp } from "./index.ts";

/** `handlers` is the text of an object, whose functions answer the client's requests by method. */
function standIn(handlers: string) {
  const source = `
    const write = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
    const waiting = [];
    const call = (method, params) =>
      new Promise((resolve) => write({ id: waiting.push(resolve) - 1, method, params: { sessionId: "s", ...params } }));
    const update = (update) => write({ method: "session/update", params: { sessionId: "s", update } });
    const say = (text, more) => update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text }, ...more });
    const reply = (value) => (say(JSON.stringify(value)), { stopReason: "end_turn" });
    const handlers = { initialize: () => ({ protocolVersion: 1 }), "session/new": () => ({ sessionId: "s" }), ...${handlers} };
    console.log("A banner that is no message");
    require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
      const { id, method, params, result } = JSON.parse(line);
      if (!method) return waiting[id]?.(result);
      if (!handlers[method]) return write({ id, error: { code: -32601, message: "Method not found" } });
      const answer = await handlers[method](params);
      write({ id, ...(answer.error ? answer : { result: answer }) });
    });`;
  const cwd = temporaryFolder({ "agent.cjs": source });
  return hire(acp({ command: [process.execPath, join(cwd, "agent.cjs")], host: "mine", env: {} }), { cwd });
}

test("the reply is the last message, however it is cut into chunks", async () => {
  const { run } = standIn(`{ "session/prompt"() {
    say("A plan", { messageId: "1" });
    for (const text of "The real reply") say(text, { messageId: "2" });
    update({ sessionUpdate: "tool_call", toolCallId: "t", title: "Tick off the list" });
    say("\\n");
    return { stopReason: "end_turn" };
  } }`);
  expect(await run()).toEqual({ status: "completed", text: "The real reply" });
});

test("an agent that asks is held to the worker's access, one call at a time", async () => {
  const { run } = standIn(`{ async "session/prompt"() {
    const options = ["allow_always", "allow_once", "reject_always", "reject_once"].map((kind) => ({ kind, name: kind, optionId: kind }));
    update({ sessionUpdate: "tool_call", toolCallId: "announced", title: "Edit", kind: "edit", locations: [{ path: "b.js" }] });
    const calls = {
      read: { kind: "read" },
      run: { kind: "execute" },
      own: { kind: "edit", locations: [{ path: process.cwd() + "/src/a.js" }] },
      other: { kind: "edit", content: [{ type: "diff", path: process.cwd() + "/b.js", newText: "" }] },
      announced: {},
      mode: { kind: "switch_mode" },
    };
    const chosen = {};
    for (const [toolCallId, fields] of Object.entries(calls)) {
      const { outcome } = await call("session/request_permission", { toolCall: { toolCallId, ...fields }, options });
      (chosen[outcome.optionId] ??= []).push(toolCallId);
    }
    return reply(chosen);
  } }`);
  expect(JSON.parse((await run()).text)).toEqual({
    allow_once: ["read", "run", "own"],
    reject_once: ["other", "announced", "mode"],
  });
  expect(JSON.parse((await run({ access: "read" })).text).allow_once).toEqual(["read"]);
});

test("a form's fields reach the person, and one without its required answer is declined", async () => {
  const { run } = standIn(`{ async "session/prompt"() {
    const properties = {
      database: { type: "string", title: "Which database?", oneOf: [{ const: "pg", title: "Postgres" }] },
      seed: { type: "boolean", title: "Seed it?" },
      name: { type: "string", title: "Its name?" },
    };
    const requestedSchema = { type: "object", properties, required: ["database"] };
    return reply(await call("elicitation/create", { mode: "form", message: "Storage.", requestedSchema }));
  } }`);
  const saying = (said) => async (questions) =>
    questions.map(({ id, text }) => ({ question: id, value: said[text] ?? "" }));
  const rest = { "Storage. Seed it?": "No", "Storage. Its name?": "shop" };
  expect(JSON.parse((await run({ ask: saying({ "Storage. Which database?": "Postgres", ...rest }) })).text)).toEqual({
    action: "accept",
    content: { database: "pg", seed: false, name: "shop" },
  });
  expect(JSON.parse((await run({ ask: saying(rest) })).text)).toEqual({ action: "decline" });
});

test.each([
  ["not-installed", "Unknown option", '{ initialize() { console.error("Unknown option"); process.exit(2); } }'],
  ["not-installed", "version 7", "{ initialize: () => ({ protocolVersion: 7 }) }"],
  ["not-logged-in", "Sign in", '{ "session/new": () => ({ error: { code: -32000, message: "Sign in" } }) }'],
  ["refused", "the model large", "{}", { model: "large" }],
  ["crashed", "max_tokens", '{ "session/prompt": () => ({ stopReason: "max_tokens" }) }'],
  ["crashed", "Out of memory", '{ "session/prompt"() { console.error("Out of memory"); process.exit(1); } }'],
])("fails as %s, saying %s", async (code, words, handlers, fields = {}) => {
  const { error } = await standIn(handlers).run(fields);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});
