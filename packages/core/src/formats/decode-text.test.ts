import { expect, it } from "vitest";
import { decodeText } from "./decode-text.ts";

const saved = "goal: café 限流\r\ntasks:\r";
const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(saved)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${saved}`)],
  ["UTF-16", utf16(`\uFEFF${saved}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${saved}`).swap16()],
  ["UTF-16 without a mark", utf16(saved)],
  ["big-endian UTF-16 without a mark", utf16(saved).swap16()],
])("reads %s", (_, bytes) => expect(decodeText(bytes)).toBe("goal: café 限流\ntasks:\n"));

it("reads Western European Windows text", () => {
  expect(decodeText(Buffer.from("caf\xe9 \x80", "latin1"))).toBe("café €");
});

it.each([
  ["another code page", Buffer.from("goal: \xcf\xde\xc1\xf7", "latin1")],
  ["UTF-8 with a stray byte", Buffer.concat([Buffer.from("café "), Buffer.from([0xe9])])],
  ["binary data", Buffer.from([0x50, 0x4b, 3, 4, 0, 0])],
])("refuses %s rather than garble it", (_, bytes) => {
  expect(() => decodeText(bytes, "plan.yaml")).toThrow(/^plan.yaml: .*Save the file as UTF-8/);
});
