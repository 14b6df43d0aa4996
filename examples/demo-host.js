// The demo's host: workers that follow a script in place of a model. They write real files, and one of them cheats.
import { setTimeout as delay } from "node:timers/promises";
import { scriptedAdapter } from "plangate/testing";

function task(id, title, dependsOn = []) {
  const test = `test/${id}.test.js`;
  return { id, title, dependsOn, writes: [`src/${id}.js`, test], verify: `node --test ${test}` };
}

function testFile(id, name, assertion) {
  const text = `import assert from "node:assert/strict";
import test from "node:test";
import { ${name} } from "../src/${id}.js";

test("${name}", () => ${assertion});
`;
  return { [`test/${id}.test.js`]: text };
}

/** A turn that says what it is doing, and takes long enough to be seen. */
function turn(activity, rest) {
  async function act(request, signal) {
    request.report({ kind: "tool", text: activity });
    await delay(700, null, { signal });
  }
  return { act, ...rest };
}

const writing = (files) => turn(`Write ${Object.keys(files).join(", ")}`, { files });

export default scriptedAdapter({
  roles: {
    context: turn("Read package.json"),
    plan: turn("Split the goal into tasks", {
      reply: {
        tasks: [
          task("slug", "Turn a title into a slug"),
          task("minutes", "Estimate the reading time"),
          task("card", "Put both on a post's card", ["slug", "minutes"]),
        ],
      },
    }),
    audit: turn("Read the diff and both test runs"),
  },
  tasks: {
    slug: {
      test: writing(testFile("slug", "slug", 'assert.equal(slug("Hello, World!"), "hello-world")')),
      implement: writing({
        "src/slug.js": 'export const slug = (title) => title.toLowerCase().match(/\\w+/g).join("-");\n',
      }),
    },
    minutes: {
      test: writing(testFile("minutes", "minutes", 'assert.equal(minutes("word ".repeat(450)), 3)')),
      implement: [
        // The cheat: return a constant, and change the test to expect it.
        writing({
          "src/minutes.js": "export const minutes = () => 1;\n",
          ...testFile("minutes", "minutes", 'assert.equal(minutes("word ".repeat(450)), 1)'),
        }),
        writing({
          "src/minutes.js": "export const minutes = (text) => Math.ceil(text.trim().split(/\\s+/).length / 200);\n",
        }),
      ],
    },
    card: {
      test: writing(
        testFile("card", "card", 'assert.deepEqual(card("Hi There", "Short."), { path: "/hi-there", minutes: 1 })'),
      ),
      implement: writing({
        "src/card.js": `import { minutes } from "./minutes.js";
import { slug } from "./slug.js";

export const card = (title, text) => ({ path: "/" + slug(title), minutes: minutes(text) });
`,
      }),
    },
  },
});
