import { expect, it } from "vitest";
import { decodeText } from "./decode-text.ts";

const saved = "goal: café 限流\r\ntasks:\r";
const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(saved)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${saved}`)],
  ["UTF-16", utf16(`\uFEFF${saved}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${saved}`).swap16()],
])("reads %s", (_, bytes) => expect(decodeText(bytes)).toBe("goal: café 限流\ntasks:\n"));

it.each([
  ["Windows-1252", Buffer.from("caf\xe9 \x80", "latin1"), "not valid UTF-8"],
  ["another code page", Buffer.from("goal: \xcf\xde\xc1\xf7", "latin1"), "not valid UTF-8"],
  ["UTF-8 with a stray byte", Buffer.concat([Buffer.from("café "), Buffer.from([0xe9])]), "not valid UTF-8"],
  ["UTF-16 that is cut off", utf16(`\uFEFF${saved}`).subarray(0, -1), "not valid UTF-16LE"],
  ["UTF-16 without a mark", utf16(saved), "no byte-order mark"],
  ["big-endian UTF-16 without a mark", utf16("goal: plain").swap16(), "no byte-order mark"],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]), "UTF-32"],
  ["binary data", Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), "no text"],
])("refuses %s rather than garble it", (_, bytes, cause) => {
  expect(() => decodeText(bytes, "plan.yaml")).toThrow(new RegExp(`^plan.yaml: .*${cause}.*save it as UTF-8`));
});
