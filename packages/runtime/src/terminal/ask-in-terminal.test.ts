import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { askInTerminal } from "./ask-in-terminal.ts";

const down = "\x1b[B";
const approval = {
  id: "q",
  kind: "approval",
  text: "Do you approve?",
  body: "## The plan",
  options: [
    { id: "approve", label: "Approve", intent: "go" },
    { id: "adjust", label: "Adjust", intent: "change", needsText: true },
  ],
};

function terminal() {
  const input = Object.assign(new PassThrough(), { isTTY: true, setRawMode: vi.fn() });
  const output = Object.assign(new PassThrough(), { isTTY: true, columns: 80, rows: 24 });
  let screen = "";
  output.on("data", (chunk) => {
    screen += chunk;
  });
  let seen = 0;
  const onInterrupt = vi.fn();
  const shows = (text) =>
    vi.waitFor(() => expect(screen.slice(seen)).toContain(text), { timeout: 30_000, interval: 10 });
  return {
    input,
    output,
    shows,
    onInterrupt,
    screen: () => screen,
    ask: (questions, signal = new AbortController().signal) =>
      askInTerminal({ input, output, onInterrupt })(questions, { signal }),
    async type(after, keys) {
      await shows(after);
      seen = screen.length;
      input.write(keys);
    },
  };
}

test.each(["input", "output"])("nothing is asked when the %s is no terminal", async (stream) => {
  const streams = terminal();
  streams[stream].isTTY = false;
  expect(await streams.ask([approval])).toBeUndefined();
  expect(streams.screen()).toBe("");
});

test("the body is shown, and Enter takes the first option", async () => {
  const { ask, type, screen } = terminal();
  const asking = ask([approval]);
  await type("Do you approve?", "\r");
  expect(await asking).toEqual([{ question: "q", value: "approve" }]);
  expect(screen()).toMatch(/^\nThe plan\n/);
});

test.each([
  ["verify", "- npm test", [1, 1]],
  ["verify", "- make", [2, 1]],
  ["review", "- npm test", [2, 1]],
])("after %s, a plan that runs %j is shown again only from where it differs", async (id, command, times) => {
  const { ask, type, screen } = terminal();
  const options = [{ id, label: "Go" }];
  for (const body of ["## The plan\n\n- npm test", `## The plan\n\n${command}\n\n## Findings\n\n- A gap`]) {
    const asking = ask([{ ...approval, kind: "confirmation", text: `What next, ${body.length}?`, body, options }]);
    await type(`What next, ${body.length}?`, "\r");
    await asking;
  }
  expect(["The plan", "A gap"].map((text) => screen().split(text).length - 1)).toEqual(times);
});

test("an option that needs text takes no blank one", async () => {
  const { ask, type } = terminal();
  const asking = ask([approval]);
  await type("Do you approve?", `${down}\r`);
  await type("give the details", " \r");
  await type("Type an answer", "fewer tasks\r");
  expect(await asking).toEqual([{ question: "q", value: "adjust", text: "fewer tasks" }]);
});

test("a question with no options takes free text, and so may a worker's", async () => {
  const { ask, type } = terminal();
  const asking = ask([
    { ...approval, id: "name", text: "Which name?", options: [] },
    { ...approval, kind: "worker" },
  ]);
  await type("Which name?", "限流\r");
  await type("Something else", `${down.repeat(2)}\r`);
  await type("give the details", "neither\r");
  expect(await asking).toEqual([
    { question: "name", value: "限流" },
    { question: "q", value: "neither" },
  ]);
});

test.each([
  ["just make it shorter", { value: "adjust", text: "just make it shorter" }],
  ["yes, but keep the old name", { value: "adjust", text: "yes, but keep the old name" }],
  ["Looks good!", { value: "approve" }],
  [`${down}yes`, { value: "adjust", text: "yes" }],
])("typing %j answers %j", async (keys, answer) => {
  const { ask, type } = terminal();
  const asking = ask([approval]);
  await type("Or just type", `${keys}\r`);
  expect(await asking).toEqual([{ question: "q", ...answer }]);
});

test("words that a question has no place for choose nothing", async () => {
  const { ask, type } = terminal();
  const options = [approval.options[0], { id: "refuse", label: "Refuse", intent: "change" }];
  const asking = ask([{ ...approval, options }]);
  await type("Do you approve?", "no way\r");
  await type("takes only its options", "\r");
  await type("takes only its options", `${down}\r`);
  expect(await asking).toEqual([{ question: "q", value: "refuse" }]);
});

test("keys typed ahead approve nothing, and a question can be left unanswered", async () => {
  const { ask, type, input } = terminal();
  input.write("\r");
  const asking = ask([approval]);
  await type("Leave unanswered", `${down}${down}\r`);
  expect(await asking).toBeUndefined();
});

test.each([
  ["Ctrl-C", (input) => input.write(`${down}\x03`)],
  ["Escape", (input) => input.write("\x1b")],
  ["Ctrl-D", (input) => input.write("\x04")],
  ["the end of input", (input) => input.end()],
  ["a closed terminal", (input) => input.destroy()],
  ["an abort", (_, controller) => controller.abort()],
])("%s gives no answer, and puts the terminal back", async (name, interrupt) => {
  const { ask, shows, input, screen, onInterrupt } = terminal();
  const controller = new AbortController();
  const asking = ask([approval, { ...approval, text: "Another?" }], controller.signal);
  await shows("Do you approve?");
  interrupt(input, controller);
  expect(await asking).toBeUndefined();
  expect(input.setRawMode).toHaveBeenLastCalledWith(false);
  expect(onInterrupt).toHaveBeenCalledTimes(name === "Ctrl-C" ? 1 : 0);
  expect(screen().includes("Stopped. The question stays open.")).toBe(name === "Ctrl-C");
  expect(screen()).not.toContain("Another?");
});

test("questions asked at once take turns, and one that is withdrawn is never shown", async () => {
  const { ask, type, screen } = terminal();
  const withdrawing = new AbortController();
  const first = ask([approval]);
  const withdrawn = ask([{ ...approval, text: "Withdrawn?" }], withdrawing.signal);
  const last = ask([{ ...approval, text: "Last?" }]);
  withdrawing.abort();
  expect(await withdrawn).toBeUndefined();
  await type("Do you approve?", "\r");
  await type("Last?", "\x1b");
  expect([await first, await last]).toEqual([[{ question: "q", value: "approve" }], undefined]);
  expect(screen()).not.toContain("Withdrawn?");
});

test("escapes in any part of a question are shown, not obeyed", async () => {
  const { ask, type, screen } = terminal();
  const hide = "\x1b[8m";
  const asking = ask([{ ...approval, body: `a${hide}`, text: `b${hide}`, options: [{ id: "c", label: `c${hide}` }] }]);
  await type("Leave unanswered", "\r");
  await asking;
  expect(screen()).toMatch(/a␛\[8m.*b␛\[8m.*c␛\[8m/s);
  expect(screen()).not.toContain(hide);
});

test("several options may be ticked where the question allows it, and with none the selected one counts", async () => {
  const { ask, type } = terminal();
  const asking = ask([
    { ...approval, id: "one", text: "Which first?", multiple: true },
    { ...approval, text: "Which next?", multiple: true },
  ]);
  await type("Which first?", "\r");
  await type("Which next?", ` ${down} \r`);
  await type("give the details", "both\r");
  expect(await asking).toEqual([
    { question: "one", value: "approve" },
    { question: "q", value: "approve,adjust", text: "both" },
  ]);
});
