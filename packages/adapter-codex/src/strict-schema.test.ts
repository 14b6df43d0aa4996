import { describe, expect, test } from "vitest";
import { z } from "zod";
import { replySchemas } from "../../core/src/execution/briefs/replies.ts";
import { readReply } from "../../core/src/workers/read-reply.ts";
import { checkStrictSchema } from "../../testing/src/model/strict-mode.ts";
import { strictSchema } from "./strict-schema.ts";

const schemaOf = (schema: z.ZodType) => z.toJSONSchema(schema, { target: "draft-7", io: "input" });

const Tree = z.object({
  name: z.string(),
  get children() {
    return z.array(Tree).optional();
  },
});
const Change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("add"), note: z.string().optional() }),
  z.object({ kind: z.literal("drop") }),
]);

describe("strictSchema", () => {
  // What a model in strict mode would send, and what the runner then reads.
  test.each([
    ["an optional enum", z.enum(["a", "b"]).optional(), null, undefined],
    ["a default", z.int().default(3), null, 3],
    ["a nullable field", z.string().nullish(), null, null],
    ["formats", z.array(z.url().min(3)), ["https://a.example"], ["https://a.example"]],
    ["a union", z.array(Change), [{ kind: "add", note: null }], [{ kind: "add" }]],
    ["an optional union", Change.optional(), null, undefined],
    ["a field named like a keyword", z.object({ type: z.string().optional() }), { type: null }, {}],
    ["recursion", Tree.describe("A tree").optional(), { name: "a", children: null }, { name: "a" }],
  ])("%s survives", (_name, field, sent, read) => {
    const schema = z.object({ field });
    const strict = strictSchema(schemaOf(schema));
    expect(() => checkStrictSchema(schemaOf(schema))).toThrow("Invalid schema");
    expect(() => checkStrictSchema(strict)).not.toThrow();
    expect(z.fromJSONSchema(strict).safeParse({ field: sent }).success).toBe(true);
    expect(z.fromJSONSchema(strict).safeParse({ field: true }).success).toBe(false);
    expect(readReply({ text: "", output: { field: sent } }, schema)).toEqual({ value: { field: read } });
  });

  test("the workers' replies keep their descriptions", () => {
    for (const schema of [...Object.values(replySchemas), Tree]) checkStrictSchema(strictSchema(schemaOf(schema)));
    expect(strictSchema(schemaOf(replySchemas.audit))).toHaveProperty("properties.fault", {
      anyOf: [{ type: "string", enum: ["tests", "implementation"] }, { type: "null" }],
      description: expect.stringContaining("With insufficient"),
    });
  });

  test.each([
    ["a record", z.record(z.string(), z.string())],
    ["an open object", z.looseObject({ a: z.string() })],
    ["any value", z.unknown()],
    ["a tuple", z.tuple([z.string(), z.number()])],
    ["an intersection", z.intersection(z.string(), z.string().min(1))],
    ["deep nesting", Array.from({ length: 10 }).reduce((inner) => z.object({ inner }), z.string())],
    ["a huge enum", z.enum(Array.from({ length: 1001 }, (_, index) => `value-${index}`))],
  ])("%s cannot be strict", (_name, field) => {
    expect(strictSchema(schemaOf(z.object({ field })))).toBeUndefined();
  });
});
