import { parseSession } from "@plangate/core/formats";
import { digest } from "@plangate/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { type Reader, readers, takes, textOf } from "./readers.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 30);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const inherited = ["__proto__", "constructor", "prototype", "toString", "valueOf", "length", "toJSON"];
const paths = ["..", "../../x", "/etc/x", "C:\\x", ".git/config", "a/{..,b}/..", "nul", "__proto__.valueOf"];
const marks = [..."\n\t\r\0\x1b\ufeff\u00a0\u2028\u202e\"'`\\:,#&*!|>[]{}", "\ud800", "```", "<!--", "---\n", "- [ ] "];
const yaml = ["&a ", "*a", "<<: ", "? ", "!!set ", "%YAML 1.1\n---\n", ".nan", "1e999", "  "];
const word = fc.oneof(fc.constantFrom(...inherited), fc.constantFrom(...paths, ...marks, ...yaml, ""));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(word, fc.constantFrom(null, true, 0, -1, 1.5, 1e21), fc.string()),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.array(fc.tuple(word, tie("value")), { maxLength: 2 }).map(Object.fromEntries),
  ),
}));
const place = fc.noBias(fc.nat());

/** Puts words between a text's own, or in their place, and repeats stretches of it. */
function garbled(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(place, fc.nat(3), fc.oneof(word, place));
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const parts = text.split(/([\w.-]+|\n)/);
    for (const [at, count, added] of edits) {
      const put = typeof added === "string" ? [added] : parts.slice(added % parts.length).slice(0, 12);
      parts.splice(at % parts.length, count, ...put);
    }
    return parts.join("");
  });
}

/** Replaces values and adds keys, so that the syntax holds and the reader's own code is reached. */
function altered(sample: object): fc.Arbitrary<string> {
  const edit = fc.tuple(place, fc.option(word, { freq: 2 }), value);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const data = structuredClone(sample);
    const fieldsIn = (owner: unknown): [object, string][] =>
      owner instanceof Object ? Object.entries(owner).flatMap(([key, item]) => [[owner, key], ...fieldsIn(item)]) : [];
    for (const [at, newKey, item] of edits) {
      const fields = fieldsIn(data);
      const [owner, key] = fields[at % fields.length] as [object, string];
      const field = { value: structuredClone(item), enumerable: true, configurable: true };
      Object.defineProperty(owner, Array.isArray(owner) ? key : (newKey ?? key), field);
    }
    return textOf(data);
  });
}

function variantsOf(name: string, { sample }: Reader): fc.Arbitrary<string> {
  const noise = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: word }));
  const text = name.endsWith(".yaml") && typeof sample !== "string" ? stringify(sample) : textOf(sample);
  const near = typeof sample === "string" ? garbled(text) : altered(sample);
  return fc.oneof(noise, garbled(text), { arbitrary: near, weight: 4 });
}

const shared = [Object, Object.prototype, Array.prototype, String.prototype, Function.prototype];
const snapshot = () =>
  shared.flatMap((owner) => Reflect.ownKeys(owner).map((key) => Object.getOwnPropertyDescriptor(owner, key)?.value));

test.each(Object.entries(readers))(
  "%s gives a result or our error, and leaves prototypes alone",
  async (name, reader) => {
    const before = snapshot();
    expect(await takes(reader, textOf(reader.sample))).toBe(true);
    await fc.assert(
      fc.asyncProperty(variantsOf(name, reader), async (text) => void (await takes(reader, text))),
      { seed, numRuns },
    );
    expect(snapshot()).toEqual(before);
  },
);

test("a task file cannot list an inherited property among its additions, and so delete it", () => {
  const added = { "__proto__.__proto__": [digest(null).slice(0, 12)] };
  const { plan } = parseSession({ ".task/a.json": JSON.stringify({ id: "a", plangate: { version: 1, added } }) });
  expect(plan.tasks.map(({ id }) => id)).toEqual(["a"]);
  expect(Object.hasOwn(Object.prototype, "__proto__")).toBe(true);
});
