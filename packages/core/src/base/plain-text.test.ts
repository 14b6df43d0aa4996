import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText } from "./plain-text.ts";

test.each([
  ["rm -rf x\r\x1b[2Knpm test", "rm -rf x␍␛[2Knpm test"],
  ["a\b\0\x7f\x9b", "a␈␀⟨U+007F⟩⟨U+009B⟩"],
  ["a\u202Eb\u2066c\u2028", "a⟨U+202E⟩b⟨U+2066⟩c⟨U+2028⟩"],
  ["np\u200Dm\u200B\u{E0041}\u3164\ud800", "np⟨U+200D⟩m⟨U+200B⟩⟨U+E0041⟩⟨U+3164⟩⟨U+D800⟩"],
])("%j is made visible", (text, shown) => {
  expect(plainText(text)).toBe(shown);
});

test("ordinary text in any script is left alone", () => {
  const text = "é 限流\tשלום\nمی\u200Cخواهم 👩🏽\u200D💻 ⚠\uFE0F";
  expect(plainText(text)).toBe(text);
});

test("no control or bidi character gets through, and a second pass changes nothing", () => {
  const unit = fc.integer({ min: 0, max: 0x2100 }).map((code) => String.fromCodePoint(code));
  fc.assert(
    fc.property(fc.string({ unit, minLength: 50 }), (text) => {
      const shown = plainText(text);
      expect(shown.replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(plainText(shown)).toBe(shown);
    }),
    { seed: 1 },
  );
});
