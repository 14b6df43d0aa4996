import { expect, test } from "vitest";
import { mergeSettings, resolveSettings } from "./resolve-settings.ts";

test("the first layer wins key by key, and each value remembers its source", () => {
  const { settings, sources } = resolveSettings([
    { source: "first", values: { model: undefined, limits: { cost: null }, timeouts: { idle: "2m" }, copy: "a" } },
    { source: "second", values: { model: "m", limits: { cost: 5, tokens: 9 }, timeouts: { idle: 1 }, copy: ["b"] } },
  ]);
  expect(settings).toMatchObject({
    model: "m",
    limits: { cost: null, tokens: 9 },
    timeouts: { idle: 120, turn: 3600 },
    copy: ["a"],
  });
  expect(sources).toMatchObject({
    model: "second",
    "limits.cost": "first",
    "limits.tokens": "second",
    "timeouts.idle": "first",
    "timeouts.turn": "default",
    copy: "first",
  });
  expect(sources).not.toHaveProperty("host");
});

test("with no layers, everything is a default", () => {
  expect(new Set(Object.values(resolveSettings([]).sources))).toEqual(new Set(["default"]));
});

test("merging fills in no defaults and drops what is undefined", () => {
  const merged = mergeSettings({ model: undefined, limits: { time: "1h", cost: undefined } }, undefined, {
    limits: { time: 5, cost: 2 },
  });
  expect(merged).toStrictEqual({ limits: { time: "1h", cost: 2 } });
  expect(mergeSettings()).toEqual({});
});

test.each([
  [{ concurency: 2 }, 'There is no setting "concurency". Did you mean "concurrency"?'],
  [{ price: { inptu: 1, output: 1 } }, 'There is no setting "price.inptu". Did you mean "price.input"?'],
  [{ allow: [] }, 'There is no setting "allow". Did you mean "allow", nested under "commands"?'],
  [{ "limits.cost": 1 }, 'There is no setting "limits.cost". Did you mean "cost", nested under "limits"?'],
  [{ limits: { zebra: 1 } }, 'There is no setting "limits.zebra". Remove it, or use one of: time, tokens, cost.'],
  [{ concurrency: 0 }, '"concurrency" cannot be 0. Give a whole number, 1 or more.'],
  [
    { separation: "stirct" },
    '"separation" cannot be "stirct". Give one of off, recommended, strict. Did you mean "strict"?',
  ],
  [{ limits: { time: "soon" } }, '"limits.time" cannot be "soon". Give a duration such as 90s, 30m or 2h.'],
  [{ limits: { cost: "$5" } }, '"limits.cost" cannot be "$5". Give a number above 0.'],
  [{ limits: 5 }, '"limits" cannot be 5. Give keys with values (time, tokens, cost).'],
  [{ price: { input: 1 } }, '"price.output" has no value. Give a number, 0 or more.'],
  [{ generated: [{ paths: "a" }] }, '"generated.0.run" has no value. Give text that is not empty.'],
  [{ copy: [{}] }, '"copy" cannot be this list. Give a list, each entry being text that is not empty.'],
  [{ acceptCaution: "yes" }, '"acceptCaution" cannot be "yes". Give true or false.'],
])("%j is refused with its source and a fix", (values, message) => {
  const layers = [
    { source: "first", values: { concurrency: 1 } },
    { source: "second", values },
  ];
  expect(() => resolveSettings(layers)).toThrow(
    expect.objectContaining({ code: "invalid-settings", message: `second: ${message}` }),
  );
});
