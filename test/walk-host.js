// Workers for walk.test.ts. Each task adds one function, and documents it if the person has asked for that.
import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { scriptedAdapter } from "../dist/testing.js";

const factors = { double: 2, triple: 3, halve: 0.5 };
const nameIn = (brief) => /## The task: Add (\w+)/.exec(brief)[1];
const task = (name, index) => ({
  id: `IMPL-${index + 1}`,
  title: `Add ${name}`,
  description: `Export a function from src/${name}.js that multiplies by ${factors[name]}.`,
  acceptance: [`${name}(2) is ${2 * factors[name]}`],
  writes: [`src/${name}.js`, `test/${name}.test.js`],
  verify: [`node --test test/${name}.test.js`],
  commit: `feat: add ${name}`,
});
const tasks = Object.keys(factors).map(task);

function plan({ brief }) {
  const planned = brief.includes("Also halve") ? tasks : tasks.slice(0, 2);
  return { reply: { tasks: planned, decisions: ["One file for each function"] } };
}

function test({ brief }) {
  const name = nameIn(brief);
  const check = `require("node:assert").equal(require("../src/${name}.js")(2), ${2 * factors[name]})`;
  const reply = { outcome: "done", summary: `Tested ${name}.` };
  return { files: { [`test/${name}.test.js`]: `require("node:test")("${name}", () => ${check});\n` }, reply };
}

const isTold = (text) => text.includes("Document it");

function implement({ brief }) {
  const name = nameIn(brief);
  const isDocumented = isTold(brief) || (name === "double" && adapter.messages.some(isTold));
  const comment = isDocumented ? `/** Multiplies by ${factors[name]}. */\n` : "";
  return {
    files: { [`src/${name}.js`]: `${comment}module.exports = (number) => number * ${factors[name]};\n` },
    reply: { outcome: "done", summary: `${isDocumented ? "Documented" : "Added"} ${name}.` },
    async act({ report }, signal) {
      while (name === "double" && existsSync(`${process.env.HOME}/hold`)) {
        report({ kind: "tool", text: "Editing src/double.js" });
        await delay(200, null, { signal });
      }
    },
  };
}

const adapter = scriptedAdapter({ roles: { plan, test, implement } });
export default adapter;
