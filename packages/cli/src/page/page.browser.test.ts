import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { SessionDiff } from "@plangate/runtime";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { temporaryFolder } from "../../../runtime/src/test-support.ts";
import { renderPage } from "./render-page.ts";
import type { Subject } from "./subject.ts";
import { launchChromium, layeredTasks, sampleSession, subjectOf } from "./test-support.ts";

let browser: Browser | undefined;
let page: Page;
let sample: Subject;
/** Errors, breaches of the page's policy, dialogs, and requests for anything but the page. */
const problems: string[] = [];

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  page.on("dialog", (dialog) => problems.push(dialog.message()) && dialog.dismiss());
  sample = await sampleSession();
});
afterEach(() => expect(problems.splice(0)).toEqual([]));
afterAll(() => browser?.close());

async function open(source: string): Promise<void> {
  const file = join(temporaryFolder(), "page.html");
  writeFileSync(file, source);
  await page.goto(pathToFileURL(file).href);
}

const texts = (selector: string) => page.locator(selector).allTextContents();

/** Gives the id of the task that then has the focus, or else the focused element's text. */
async function press(...keys: string[]): Promise<string> {
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate(() => (document.activeElement.querySelector(".id") ?? document.activeElement).textContent);
}

test("a session shows its statuses, critical path, collisions, workers, evidence and cost", async () => {
  await open(renderPage(sample));
  expect(await texts(".node.critical .id")).toEqual(["config", "bucket", "limiter", "headers", "load"]);
  expect((await texts(".node:has(.collision) .id")).sort()).toEqual(["headers", "metrics"]);
  expect(await texts("#findings li")).toEqual([expect.stringContaining('both write "src/server.js"')]);
  for (const [index, { status }] of sample.tasks.entries())
    expect(await texts(`#node-${index} .status`)).toEqual([status]);
  expect(await page.locator(".bar").count()).toBe(sample.session?.workers.length);
  expect(await page.locator(".bar.running").count()).toBe(3);

  await page.click("#node-0");
  const details = await page.innerText("#task-0");
  expect(details).toMatch(/new tests fail, as they should.*exit 1.*passed on the work.*exit 0.*said: sufficient/s);
  expect(await texts("#task-0 .cost")).toEqual(["$0.62"]);
});

test("the keyboard reaches a task in the graph, its evidence, and the way back", async () => {
  await open(renderPage(sample));
  expect(await press("Tab", "Tab", "Tab", "Tab")).toBe("Tasks");
  expect(["bucket", "redis"]).toContain(await press("Tab"));
  expect(await press("ArrowRight")).toBe("limiter");
  expect(await page.locator(".link.near").count()).toBe(4);
  expect(await page.$eval(":focus .halo", (halo) => getComputedStyle(halo).stroke)).not.toBe("none");

  const visited = new Set([await press("Home")]);
  for (const _ of sample.tasks) visited.add(await press("ArrowDown"));
  expect(visited.size).toBe(12);

  const last = await press("End");
  expect(await press("Enter")).toBe(last);
  expect(await texts("details[open] summary:focus .id")).toEqual([last]);
  await press("Escape");
  expect(await texts(".node:focus .id")).toEqual([last]);
  // The graph is one stop, so the next is a finding's first task.
  await press("Tab");
  expect(await texts("#findings :focus")).toEqual(["headers"]);
});

test("hostile text stays text wherever it is shown", async () => {
  const hostile = `</title></foreignObject></svg></script>"'><img src=x onerror=alert(1)><script>alert(2)</script>&amp;`;
  // Every id, title, path, command and summary that names this task.
  const subject: Subject = JSON.parse(
    JSON.stringify(sample).replace(/config|headers|simulated|Rate-limit|Implemented/g, (word, offset, whole) =>
      whole.startsWith("configures", offset) ? word : word + JSON.stringify(hostile).slice(1, -1),
    ),
  );
  const elements = () => page.evaluate(() => document.querySelectorAll("*").length);
  await open(renderPage(sample));
  const expected = await elements();
  await open(renderPage(subject));
  expect(await elements()).toBe(expected);
  expect(await page.title()).toBe(`${subject.goal} · plangate`);
  expect(await texts("#node-0 .title")).toEqual([`Read the limits from config${hostile}uration`]);
  expect(await page.getAttribute("#node-0", "aria-label")).toContain(hostile);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1280);
});

test("a task shows its diff and opens its log, and a worker's markup in them stays text", async () => {
  const hostile = "</pre></details><img src=x onerror=alert(1)>\x1b[2J";
  const shown = hostile.replace("\x1b", "␛");
  const files = [{ path: hostile, added: null, removed: null }];
  const patch = `diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n--- old\n+${hostile}${"x".repeat(500)}\n`;
  const diff: SessionDiff = {
    session: "",
    task: "config",
    patch,
    cut: false,
    parts: [{ state: "landed", from: "a", to: "b", files }],
  };
  const logs = (["brief", "activity", "failure"] as const).map((kind) => ({
    at: 0,
    kind,
    worker: "test-1",
    text: hostile,
  }));
  await open(
    renderPage({
      ...sample,
      work: new Map([
        ["config", { diff, logs }],
        [undefined, { logs }],
      ]),
    }),
  );
  await page.click("#node-0");
  expect([await texts(".patch .red"), await texts(".patch .green")]).toEqual([
    ["--- old"],
    [`+${shown}${"x".repeat(500)}`],
  ]);
  expect(await page.locator("#task-0 .log pre").isVisible()).toBe(false);
  await page.click("#task-0 summary:has-text('Log')");
  await page.click("#task-0 summary:has-text('was briefed')");
  expect(await page.innerText("#task-0 .log pre")).toBe(shown);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1280);
  expect(await press("Escape")).toBe("config");
  await page.fill("#filter", "clock");
  expect(await page.innerText("#matches")).toBe("1 of 12");
});

test("the page's policy stops a script that is not its own", async () => {
  await open(renderPage(sample).replace("<main>", "<main><script>document.title = 'ran'</script>"));
  expect(await page.title()).not.toBe("ran");
  await expect.poll(() => problems, { timeout: 100_000 }).toEqual([expect.stringContaining("Content Security Policy")]);
  problems.length = 0;
});

test.each(["light", "dark"] as const)("text has a contrast of 4.5 to 1 in the %s scheme", async (colorScheme) => {
  await page.emulateMedia({ colorScheme });
  const statuses = ["completed", "active", "blocked", "failed", "pending", "skipped"] as const;
  const tasks = sample.tasks.map((task, index) => ({ ...task, status: statuses[index % 6] ?? "pending" }));
  await open(renderPage({ ...sample, tasks }));
  const { background, contrasts } = await page.evaluate(() => {
    const luminance = (colour: string) => {
      const scale = colour.startsWith("color(") ? 1 : 255;
      const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => ((part / scale + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const behind = (element: Element): string => {
      if (element.matches(".node, .bar")) return getComputedStyle(element.querySelector("rect:not(.halo)")).fill;
      const colour = getComputedStyle(element).backgroundColor;
      return /rgba|\//.test(colour) ? behind(element.parentElement) : colour;
    };
    const contrasts = [...document.querySelectorAll("h1, dt, .status, .tag, .id, .title, .quiet, text")].map((each) => {
      const { color, fill } = getComputedStyle(each);
      const shades = [each.matches("text") ? fill : color, behind(each)].map((colour) => luminance(colour) + 0.05);
      return Math.max(...shades) / Math.min(...shades);
    });
    return { background: luminance(behind(document.body)), contrasts };
  });
  expect(background > 0.5).toBe(colorScheme === "light");
  expect(contrasts.length).toBeGreaterThan(100);
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});

test("150 tasks are drawn at full size and apart, and can be fitted and filtered", async () => {
  await open(renderPage(subjectOf(layeredTasks(150, 12))));
  const boxes = () => page.$$eval(".box", (all) => all.map((box) => box.getBoundingClientRect().toJSON()));
  const drawn = await boxes();
  expect(drawn.map(({ width }) => Math.round(width))).toEqual(Array(150).fill(172));
  const touching = (box) =>
    drawn.filter(({ x, y }) => Math.abs(x - box.x) < box.width && Math.abs(y - box.y) < box.height);
  expect(drawn.flatMap(touching)).toHaveLength(150);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1280);

  await page.focus("#fit");
  await press("Space");
  expect((await boxes()).filter(({ left, right }) => left < 0 || right > 1280)).toEqual([]);

  await page.fill("#filter", "MODULE 149");
  expect(await texts("details:not([hidden]) summary .id")).toEqual(["T149"]);
  await page.focus("#node-0");
  await press("Enter");
  expect(await page.isVisible("#task-0 .body")).toBe(true);
});

test("core checks, orders, groups and reads plans in a browser", async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export * from "./index.ts"; export { parsePlan } from "./formats.ts";',
      resolveDir: fileURLToPath(new URL("../../../core/src", import.meta.url)),
    },
    ...{ bundle: true, platform: "browser", globalName: "core", write: false },
  });
  await open("<!doctype html>");
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const yaml = "tasks:\n- {id: b, title: B, dependsOn: 1.10, writes: b.js}\n- {id: 1.10, title: A, writes: a.js}\n";
  const results = await page.evaluate((text) => {
    const { plan } = core.parsePlan(text, "plan.yaml");
    const loop = core.definePlan({ tasks: [{ id: "a", title: "A", dependsOn: "a" }] });
    return {
      check: core.checkPlan(plan),
      loop: core.checkPlan(loop).findings.map(({ code }) => code),
      order: core.orderTasks(plan.tasks).order,
      groups: core.groupTasks(["x", "y", "z"].map((id) => ({ id, writes: id === "y" ? "y.js" : "shared.js" }))).groups,
    };
  }, yaml);
  expect(results).toEqual({
    check: { verdict: "PROCEED", findings: [], waves: [["1.10"], ["b"]] },
    loop: ["dependency-cycle"],
    order: ["1.10", "b"],
    groups: [["x", "y"], ["z"]],
  });
});
