import assert from "node:assert/strict";
import type { Question, WorkerRequest } from "@plangate/core";
import type { Bench, Check } from "./bench.ts";
import { assertSays } from "./turns.ts";

export const database = { ask: "Which database?", options: ["Postgres", "SQLite"] };

export const questions: Check[] = [
  {
    title: "a worker's question reaches the person, and their choice or own words reach the model",
    needs: ["questions"],
    async run({ spawn }) {
      const asked: Question[] = [];
      const ask: WorkerRequest["ask"] = async (questions) => {
        asked.push(...questions);
        return questions.map(({ id, options }) => ({
          question: id,
          value: options.find(({ label }) => label === "SQLite")?.id ?? "Any free one",
        }));
      };
      const port = { ask: "Which port?", options: ["80", "8080"] };
      const { completed, heard } = await spawn([database, port, { say: "Thanks" }], { access: "read", ask });
      assertSays(await completed(), "Thanks");
      assert.deepEqual(
        asked.map(({ text, options }) => ({ ask: text, options: options.map(({ label }) => label) })),
        [database, port],
      );
      assert.match(heard()[0]?.text ?? "", /SQLite/, "The person's choice must reach the model.");
      assert.match(heard()[1]?.text ?? "", /Any free one/, "The person's own words must reach the model.");
    },
  },
  {
    title: "a worker whose question gets no answer, or a blank one, goes on without one",
    needs: ["questions"],
    async run({ spawn }) {
      let calls = 0;
      const ask: WorkerRequest["ask"] = async (questions) =>
        calls++ === 0 ? undefined : questions.map(({ id }) => ({ question: id, value: " " }));
      const { completed, heard } = await spawn([database, database, { say: "I chose" }], { ask });
      assertSays(await completed(), "I chose");
      assert.equal(calls, 2, "Each of a worker's questions must reach request.ask.");
      for (const { text } of heard()) {
        const named = database.options.filter((label) => text.includes(label));
        assert.notEqual(named.length, 1, `Nobody chose, but the model was told: ${text}`);
      }
    },
  },
  {
    title: "a gate's five questions are all answered",
    needs: ["askUserQuestion"],
    async run(bench) {
      assert.deepEqual(await askGate(bench, ["Go on", "Stop", "Stop", "Go on", "Stop"]), [
        "gate-0: proceed",
        "gate-1: cancel",
        "gate-2: cancel",
        "gate-3: proceed",
        "gate-4: cancel",
      ]);
    },
  },
  {
    title: "a blank is no answer to a gate's question",
    needs: ["askUserQuestion"],
    async run(bench) {
      for (const blank of ["", " \n"]) {
        const answers = await askGate(bench, [blank]);
        assert.deepEqual(answers, [], `A blank must be no answer, but it gave "${answers}".`);
      }
      assert.deepEqual(await askGate(bench, ["", "Stop"]), ["gate-1: cancel"]);
    },
  },
];

/** Asks one question for each thing that the person will say. */
async function askGate({ adapter, words, promptly }: Bench, said: string[]): Promise<string[]> {
  const options = [
    { id: "proceed", label: "Go on" },
    { id: "cancel", label: "Stop" },
  ];
  const questions = said.map((reply, index) => {
    const text = `Go on with part ${index}?`;
    words.set(text, reply);
    return { id: `gate-${index}`, kind: "confirmation", text, body: "", options };
  });
  const asking = adapter.askUserQuestion?.(questions, { signal: new AbortController().signal });
  const answers = await promptly.within("askUserQuestion must settle once the person has spoken", asking);
  return (answers ?? []).map(({ question, value }) => `${question}: ${value}`).sort();
}
