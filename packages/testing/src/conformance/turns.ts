import assert from "node:assert/strict";
import { type Check, LeftOut } from "./bench.ts";

/** Readers of lines split on the first two, and careless decoders cut the rest in half. */
export const awkward = "one\u2028two\u2029three 計画 🙂";

export const turns: Check[] = [
  {
    title: "spawn, wait and close give the model's last words, and a distinct JSON identity",
    async run({ adapter, spawn }) {
      assert.equal(adapter.contract, 1, "contract must be 1.");
      assert.ok(adapter.host, "host must name the host.");
      const identities = new Set<string>();
      for (const say of ["The first reply", "The second reply"]) {
        const { worker, completed, close } = await spawn([{ say }]);
        assert.deepEqual(JSON.parse(JSON.stringify(worker)), worker, "A worker must be plain JSON.");
        assert.ok(typeof worker.id === "string" && worker.id, "A worker must have an id.");
        assert.ok(!identities.has(worker.id), `Two workers must not have the same id, but both are ${worker.id}.`);
        identities.add(worker.id);
        assertSays(await completed(), say);
        await close();
      }
    },
  },
  {
    title: "a further turn goes on with the same conversation",
    needs: ["send"],
    async run({ spawn }) {
      const { completed, send, prompts } = await spawn(({ turn }) => [{ say: `Reply ${turn}` }]);
      assertSays(await completed(), "Reply 1");
      for (const turn of [2, 3]) {
        await send(`Message ${turn}`);
        assertSays(await completed(), `Reply ${turn}`);
        assert.ok(prompts.at(-1)?.message.includes(`Message ${turn}`), "What is sent must reach the model.");
      }
    },
  },
  {
    title: "a person's words reach the model within the running turn, and are refused after it",
    needs: ["steer"],
    async run({ adapter, spawn, patiently }) {
      const output = { type: "object", properties: { name: { type: "string" } }, required: ["name"] };
      const asData = adapter.capabilities?.structuredOutput;
      const reply = (name: string) => (asData ? { reply: { name } } : { say: JSON.stringify({ name }) });
      // The words come while the model is choosing a tool, and while it is writing what would be its reply.
      for (const steps of [[{ run: "true" }, reply("old")], [reply("old")]]) {
        let steered = false;
        const { started, steer, completed } = await spawn(
          async ({ message }) => {
            if (message.includes("Call it new.")) return [reply("new")];
            await patiently.until("steer must settle", () => steered);
            return steps;
          },
          { output },
        );
        await started();
        await steer("Call it new.").finally(() => {
          steered = true;
        });
        const result = await completed();
        const given = asData ? JSON.stringify(result.output) : result.text.trim();
        assert.equal(given, '{"name":"new"}', `The turn's result must follow the words, but it is ${given}.`);
        await assert.rejects(steer("Too late."), "steer must reject once the turn has ended.");
      }
    },
  },
  {
    title: "a brief of 500 kB and a reply with line separators arrive whole",
    async run({ spawn }) {
      const long = Array.from({ length: 15_000 }, (_, line) => `${line} ${awkward}`).join("\n");
      const { completed, brief, prompts } = await spawn([{ say: long }], { brief: long });
      const { text } = await completed();
      const arrived = prompts[0]?.brief ?? "";
      assert.ok(arrived.includes(brief), `The brief must arrive whole: ${lengths(brief, arrived)}.`);
      assert.ok(text.trim() === long, `The reply must arrive whole: ${lengths(long, text)}.`);
    },
  },
  {
    title: "eight workers at once each get their own answer",
    async run({ spawn, project, patiently }) {
      const shared = project();
      let waiting = 0;
      let answered = 0;
      let over = false;
      const hire = (index: number) =>
        spawn(
          async () => {
            waiting++;
            // Nobody is answered until all have asked, and then the last goes first.
            await patiently.until("Workers must run at once", () => over || (waiting === 8 && answered === 7 - index));
            answered++;
            return [{ say: `Reply ${index}` }];
          },
          { project: shared, access: "read" },
        );
      try {
        const workers = await Promise.all(Array.from({ length: 8 }, (_, index) => hire(index)));
        const results = await Promise.all(workers.map(({ completed }) => completed()));
        for (const [index, result] of results.entries()) assertSays(result, `Reply ${index}`);
        assert.equal(new Set(workers.map(({ worker }) => worker.id)).size, 8, "Each worker must have its own id.");
      } finally {
        over = true;
      }
    },
  },
  {
    title: "activity is reported during the turn, in short lines",
    needs: ["activity"],
    async run({ spawn, patiently }) {
      const { activities } = await spawn([
        { say: `A first line,\nand a long one: ${"word ".repeat(200)}` },
        { run: "echo one\necho two" },
        { hang: true },
      ]);
      await patiently.until("A command must be reported", () => activities.some(({ kind }) => kind === "tool"));
      for (const { kind, text } of activities.filter(({ kind }) => kind !== "warning")) {
        assert.match(kind, /^(tool|message|status)$/);
        assert.match(text, /^.{1,300}$/, `An activity must be one short line, but one is ${JSON.stringify(text)}.`);
      }
    },
  },
  {
    title: "usage is that of one whole turn, with a cost only where that is declared",
    async run({ adapter, spawn }) {
      const first = await spawn(({ turn }) => (turn === 1 ? [{ run: "true" }, { say: "One" }] : [{ say: "Two" }]));
      const { usage: double } = await first.completed();
      const singles = [(await (await spawn([{ say: "Other" }])).completed()).usage];
      if (adapter.send) {
        await first.send("Go on.");
        singles.push((await first.completed()).usage);
      }
      const costs = adapter.capabilities?.cost === true;
      if (costs) assert.ok(Number(double?.cost) > 0, "An adapter that declares cost must report it.");
      else assert.equal(double?.cost, undefined, "A cost must be declared, or left out: unknown is not zero.");

      const fields = (["inputTokens", "outputTokens", "cost"] as const).filter((name) => double?.[name] !== undefined);
      if (fields.length === 0) throw new LeftOut("the adapter reports no usage");
      for (const field of fields) {
        for (const single of singles) {
          assert.ok(
            Math.abs(Number(double?.[field]) / Number(single?.[field]) - 2) < 0.01,
            `${field} must count each of a turn's responses, and no other turn's. ` +
              `It was ${double?.[field]} for two responses, and then ${single?.[field]} for one.`,
          );
        }
      }
    },
  },
  {
    title: "a diagnosis asks no model",
    needs: ["diagnose"],
    async run({ adapter, model, patiently }) {
      const before = model.turns.length;
      const diagnosis = await patiently.within("diagnose must settle", adapter.diagnose?.());
      assert.ok(Array.isArray(diagnosis?.warnings), "A diagnosis must have a list of warnings.");
      assert.notEqual(diagnosis.loggedIn, false, "A host whose workers run must not be called logged out.");
      assert.equal(model.turns.length, before, "diagnose must not start a turn.");
    },
  },
];

export function assertSays({ text }: { text: string }, expected: string): void {
  assert.ok(text.trim() === expected, `A worker must get its own reply, "${expected}", but it got "${text}".`);
}

const lengths = (sent: string, arrived: string) => `${sent.length} characters were sent, and ${arrived.length} came`;
