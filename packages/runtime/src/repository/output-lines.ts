import { stripVTControlCharacters } from "node:util";

/** Of a longer line, this much of the start and of the end is kept. */
const keptBytes = 8192;

/** Splits any amount of output into lines without terminal escapes, in constant memory. */
export function outputLines(hear: (line: string) => void): { add(chunk: Buffer): void; end(): void } {
  let rest: Buffer = Buffer.alloc(0);

  function joined(part: Buffer): Buffer {
    const whole = rest.length > 0 ? Buffer.concat([rest, part]) : part;
    if (whole.length <= 2 * keptBytes) return whole;
    return Buffer.concat([whole.subarray(0, keptBytes), whole.subarray(-keptBytes)]);
  }

  // Each line is decoded alone: a part of a longer string would keep all of that in memory.
  function add(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      const isWhole = rest.length === 0 && end - start <= keptBytes;
      const line = isWhole ? chunk.toString("utf8", start, end) : joined(chunk.subarray(start, end)).toString();
      if (rest.length > 0) rest = Buffer.alloc(0);
      start = end + 1;
      const plain = line.includes("\x1b") ? stripVTControlCharacters(line.replaceAll("\x1b(B", "")) : line;
      hear(plain.endsWith("\r") ? plain.slice(0, -1) : plain);
    }
    rest = joined(chunk.subarray(start));
  }

  return { add, end: () => add(Buffer.from("\n")) };
}
