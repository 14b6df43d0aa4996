// A process that the store's tests race and kill. Each line of input is an order, and gets one line back.
import { createInterface } from "node:readline";
import { fileStore } from "./file-store.ts";

const [directory = "", name = ""] = process.argv.slice(2);
const store = fileStore(directory);
const append = (number: number, record: unknown) =>
  store.append("a", { number, event: { type: "written", at: 0 }, records: { writer: { [name]: record } } });

async function obey(order: string, number: number): Promise<unknown> {
  if (order === "once") return append(number, number);
  if (order === "large") return append(number, "x".repeat(200_000));
  for (let next = number; ; next++) {
    const won = await append(next, order === "forever" ? String(next).repeat(100_000) : "kept");
    if (won && order === "retry") return next;
    if (order === "forever") console.log(next);
  }
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const [order = "", number] = line.split(" ");
  obey(order, Number(number)).then(
    (result) => console.log(String(result)),
    (error) => console.log(error.code, error.message),
  );
});
console.log("ready");
