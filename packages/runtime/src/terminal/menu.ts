import { clearScreenDown, createInterface, type Key, moveCursor } from "node:readline";
import { styleText } from "node:util";
import type { Answer, Question, QuestionOption, Text } from "@plangate/core";
import { message, optionTyped, plainText, render } from "@plangate/core/internal";
import type { Terminal } from "./ask-in-terminal.ts";
import { fold } from "./wrap.ts";

export type Reply = Omit<Answer, "question">;

/**
 * Shows a question's options over a line to type in. The first is selected, and typing selects the one that the words
 * would go to, so the screen always says what Enter does. Undefined if the person stops or the input ends.
 */
export function showMenu(question: Question, terminal: Terminal): Promise<Reply | "skipped" | undefined> {
  const { input, output, signal } = terminal;
  const { options, multiple } = question;
  const say = (text: Text) => render(text, question.language);
  const ownWords: QuestionOption = { id: "", label: say(message("dialog-other")), needsText: true };
  const skip: QuestionOption = { id: "", label: say(message("dialog-skip")) };
  // Only a worker takes an answer that is no option.
  const rows = options.length > 0 ? [...options, ...(question.kind === "worker" ? [ownWords] : []), skip] : [];
  const wordy = rows.find(({ needsText }) => needsText);
  const ticked = new Set<QuestionOption>();
  let cursor = 0;
  let wantsText: QuestionOption | undefined;
  let refused = false;

  /** What Enter would choose, and the text that goes with it. */
  function choiceOf(line: string): { chosen: QuestionOption[]; text: string } {
    const text = line.trim();
    const marked = ticked.size > 0 ? rows.filter((row) => ticked.has(row)) : [rows[cursor] ?? ownWords];
    // A text option that is merely first does not take "cancel" for feedback.
    const isPicked = cursor > 0 || wantsText || ticked.size > 0 || rows.length === 0;
    if (!text || (isPicked && marked.some(({ needsText }) => needsText))) return { chosen: marked, text };
    const named = optionTyped(options, text);
    if (named) return { chosen: [named], text: "" };
    return { chosen: wordy ? [...(ticked.size > 0 ? marked : []), wordy] : [], text };
  }

  function hint(line: string): Text {
    if (choiceOf(line).chosen.length === 0) return message("dialog-no-words");
    if (refused || rows.length === 0) return message("dialog-blank");
    if (wantsText) return message("dialog-details", wantsText);
    const keys = [multiple && message("dialog-tick"), message("dialog-keys"), wordy && message("dialog-or-type")];
    return keys.flatMap((part) => (part ? say(part) : [])).join(" ");
  }

  type Style = "cyan" | "green" | "yellow" | "dim" | "bold";
  const paint = (style: Style, text: string) =>
    output.hasColors?.() ? styleText(style, text, { validateStream: false }) : text;
  const entry = (lead: string, text: string, style?: Style) =>
    fold(plainText(text).replace(/\s+/g, " "), Math.max(20, output.columns || 80) - 5)
      .map((part, index) => `${index === 0 ? lead : " ".repeat(lead.length)}${part}`)
      .map((part) => `${style ? paint(style, part) : part}\n`)
      .join("");
  const title = entry("? ", question.text, "bold");

  function frame(line: string): string {
    const { chosen } = choiceOf(line);
    const listed = rows.map((row, index) => {
      const isHere = multiple ? index === cursor : chosen.includes(row);
      const box = multiple && row !== skip ? `[${chosen.includes(row) ? "x" : " "}] ` : "";
      return entry(isHere ? "  ❯ " : "    ", box + row.label, isHere ? "cyan" : undefined);
    });
    return `${title}${listed.join("")}${entry("  ", say(hint(line)), "dim")}> `;
  }

  return new Promise((resolve) => {
    const editor = createInterface({ input, output, terminal: true, historySize: 0, escapeCodeTimeout: 50 });
    let ending: Reply | "skipped" | undefined;
    let summary = entry("  ", skip.label, "yellow");
    let isOpen = true;
    // How far below the frame's first row the terminal's cursor is. The editor forgets that at Enter.
    let depth = 0;
    const erase = (rowsUp: number) => {
      moveCursor(output, -(output.columns || 80), -rowsUp);
      clearScreenDown(output);
    };
    function draw(): void {
      editor.setPrompt(frame(editor.line));
      editor.prompt(true);
      depth = editor.getCursorPos().rows;
    }
    const replaceLine = (text: string) => {
      editor.write(null, { ctrl: true, name: "e" });
      editor.write(null, { ctrl: true, name: "u" });
      editor.write(text);
    };

    function press(_text: string | undefined, { name }: Key = {}): void {
      if (name === "escape") close();
      if (!isOpen) return;
      const step = name === "down" ? 1 : name === "up" ? -1 : 0;
      if (step !== 0 && rows.length > 0) {
        cursor = (cursor + step + rows.length) % rows.length;
        [wantsText, refused] = [undefined, false];
        if (!wordy) replaceLine("");
      } else if (multiple && name === "space" && editor.line === " " && !wantsText) {
        const row = rows[cursor] as QuestionOption;
        if (row !== skip && !ticked.delete(row)) ticked.add(row);
        replaceLine("");
      }
      draw();
    }

    function enter(line: string): void {
      erase(depth + 1);
      depth = 0;
      const { chosen, text } = choiceOf(line);
      const needy = chosen.find(({ needsText }) => needsText);
      if (chosen.length === 0) {
        // The words stay, so that a second Enter does not take the first option in their place.
        editor.write(line);
        return;
      }
      if (needy && !text) {
        refused = wantsText !== undefined;
        wantsText = needy;
        if (ticked.size === 0) cursor = Math.max(0, rows.indexOf(needy));
        return;
      }
      const value = chosen.map(({ id }) => id).join();
      ending = chosen.includes(skip)
        ? "skipped"
        : needy === ownWords
          ? { value: text }
          : { value, ...(needy && { text }) };
      const labels = chosen.flatMap((row) => (row === ownWords ? [] : row.label));
      summary = entry("  ", [labels.join(", "), needy && text].filter(Boolean).join(": "), "green");
      close();
    }

    const endings = ["close", "error"];
    const close = () => editor.close();
    for (const event of endings) input.on(event, close);
    signal.addEventListener("abort", close);
    input.on("keypress", press);
    editor.on("line", enter).on("error", close);
    // After Ctrl-Z, the editor stays paused until it is drawn.
    editor.on("SIGCONT", draw);
    editor.on("SIGINT", () => {
      summary = entry("  ", say(message("dialog-stopped")), "yellow");
      close();
      terminal.onInterrupt?.();
    });
    editor.once("close", () => {
      isOpen = false;
      for (const event of endings) input.off(event, close);
      signal.removeEventListener("abort", close);
      input.off("keypress", press);
      erase(depth);
      // A question that was withdrawn, or answered elsewhere, leaves nothing behind.
      if (!signal.aborted) output.write(`${title}${summary}\n`);
      resolve(ending);
    });
    draw();
  });
}
