import assert from "node:assert/strict";
import type { WorkerResult } from "@plangate/core";
import { z } from "zod";
import type { Check } from "./bench.ts";
import { awkward } from "./turns.ts";

const Reply = z.object({
  outcome: z.enum(["done", "blocked"]),
  summary: z.string(),
  files: z.array(z.object({ path: z.string(), reason: z.string().optional() })).optional(),
  tries: z.int().default(1),
});
const request = { access: "read", output: z.toJSONSchema(Reply, { target: "draft-7", io: "input" }) } as const;
const least = { outcome: "done", summary: awkward };
const most = { outcome: "blocked", summary: "Two more", files: [{ path: "a", reason: "b" }, { path: "c" }], tries: 2 };

export const output: Check[] = [
  {
    title: "structured output may hold its optional fields or leave them out",
    needs: ["structuredOutput"],
    async run({ spawn }) {
      for (const reply of [least, most]) assertOutput(await (await spawn([{ reply }], request)).completed(), reply);
    },
  },
  {
    title: "a further turn has its own structured output",
    needs: ["structuredOutput", "send"],
    async run({ spawn }) {
      const { completed, send } = await spawn(({ turn }) => [{ reply: turn === 1 ? most : least }], request);
      assertOutput(await completed(), most);
      await send("Again.");
      assertOutput(await completed(), least);
    },
  },
  {
    title: "a reply that misses its schema is left to the runner, or is invalid-output",
    needs: ["structuredOutput"],
    async run({ spawn }) {
      const reply = { outcome: "perhaps", summary: "Not an outcome" };
      const result = await (await spawn([{ reply }], request)).result();
      if (result.status === "completed") return assertOutput(result, reply);
      const { code, retryable } = result.error;
      assert.deepEqual({ code, retryable }, { code: "invalid-output", retryable: true });
    },
  },
  {
    title: "a reply in plain text is kept, although a schema was asked for",
    async run({ spawn }) {
      const say = `Here it is: ${JSON.stringify(most)}`;
      const { text } = await (await spawn([{ say }], request)).completed();
      assert.equal(text.trim(), say, "The runner finds JSON in text, so the text must come back.");
    },
  },
];

/** As for the runner, an optional field that is `null` is absent. */
function assertOutput({ output }: WorkerResult & { status: "completed" }, reply: unknown): void {
  assert.ok(output !== undefined, "An adapter that declares structuredOutput must give the reply as output.");
  assert.deepEqual(
    JSON.parse(JSON.stringify(output), (_, value) => value ?? undefined),
    reply,
  );
}
