import { readdirSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { decodeText } from "@plangate/core/checking";
import { globFault, type Instructions, isWithin, nameOf, parentOf } from "@plangate/core/internal";
import { readBytes } from "../files/read-files.ts";
import { realPathInside } from "../files/stays-inside.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";

/** What hosts read in a folder. */
const names = ["AGENTS.md", "AGENTS.override.md", "CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
/** What Spec Kit, OpenSpec and Kiro keep beside `tasks.md`. */
const planNames = ["proposal.md", "requirements.md", "spec.md", "plan.md", "design.md", "data-model.md"];

/** In characters: for a file, and for all of them, since they are stored with the session. */
const fileLimit = 32_000;
const totalLimit = 400_000;
/** Claude Code follows no longer chain of imports. */
const mostHops = 5;

/** A file's path from the repository's top, and what is known of it before it is read. */
type Source = Omit<Instructions, "text">;

/**
 * What agents are to follow, as it is in the user's folder: that for the whole project first, from the repository's top
 * down, then the imported plan's documents, then that for single folders.
 */
export async function readInstructions(
  context: Context,
  head: string | null,
  uncommitted: string[],
): Promise<Instructions[]> {
  const { top, prefix, toProject } = context;
  const committed = new Set(head ? (await context.objects.entries(head)).keys() : []);
  const found: Instructions[] = [];
  const seen = new Set<string>();
  let room = totalLimit;

  async function add(source: Source, hops = 0): Promise<void> {
    // A cloned project must not bring the user's other files into a brief, nor its own ignored ones such as `.env`.
    const real = realPathInside(top, join(top, source.path));
    if (!real || !statSync(real).isFile()) return;
    if (!/\.mdx?$/i.test(real) && !committed.has(relative(top, real).replaceAll(sep, "/"))) return;
    const path = toProject(source.path);
    const reading = readBytes(real, path).then((bytes) => decodeText(bytes, path));
    // An `@` may just mention a picture, and a folder that no task enters must not stop the run.
    const whole = await (hops > 0 || source.scope ? reading.catch(() => "") : reading);
    const isRule = hops === 0 && /(^|\/)\.claude\/rules\//.test(source.path);
    const scope = (isRule && (await scopeOfRule(whole, source.path))?.map(toProject)) || source.scope;
    if (whole.trim() === "" || seen.has(whole) || seen.has(`${scope}\0${whole}`)) return;
    seen.add(scope ? `${scope}\0${whole}` : whole);

    const start = whole.slice(0, fileLimit).replace(/\p{Surrogate}$/u, "");
    const text = start === whole ? whole : `${start}\n[Cut here: the file is too long to show.]`;
    room -= text.length;
    found.push({ ...source, path, text: room < 0 ? "" : text, ...(scope && { scope }) });
    for (const name of hops < mostHops && !source.ofPlan ? importsIn(whole) : [])
      await add({ path: posix.join(parentOf(source.path), name), ...(scope && { scope }) }, hops + 1);
  }

  const inFolder = (folder: string) => [
    ...names.map((name) => posix.join(folder, name)),
    ...markdownBelow(top, posix.join(folder, ".claude/rules")),
  ];
  const steps = prefix.split("/");
  const above = new Set(["", ...steps.map((_, index) => steps.slice(0, index + 1).join("/"))]);
  const below = [...committed, ...uncommitted]
    .filter((path) => isWithin(path, prefix) && (names.includes(nameOf(path)) || path.includes("/.claude/rules/")))
    .map((path) => parentOf(path.replace(/(?<=^|\/)\.claude\/.*/, ".claude")))
    .filter((folder) => !above.has(folder));
  for (const path of [...above].flatMap(inFolder)) await add({ path });
  for (const path of planDocuments(context)) await add({ path, ofPlan: true });
  for (const folder of new Set(below.sort()))
    for (const path of inFolder(folder)) await add({ path, scope: [toProject(folder)] });
  return found;
}

function planDocuments({ top, options: { source }, fromProject }: Context): string[] {
  if (source === undefined || nameOf(source) !== "tasks.md") return [];
  const folder = parentOf(fromProject(source));
  // An OpenSpec change has its specs in a folder. Anywhere else, those would be other work's.
  const specs = /(^|\/)openspec\/changes\//.test(folder) ? markdownBelow(top, `${folder}/specs`) : [];
  return [...planNames.map((name) => posix.join(folder, name)), ...specs];
}

function markdownBelow(top: string, folder: string): string[] {
  const real = realPathInside(top, join(top, folder));
  const files = (real && orUndefined(() => readdirSync(real, { recursive: true, encoding: "utf8" }))) || [];
  return files.flatMap((file) => (file.endsWith(".md") ? `${folder}/${file.replaceAll(sep, "/")}` : [])).sort();
}

/** The relative paths that follow an `@`, outside code. */
function importsIn(text: string): string[] {
  const prose = text.replace(/^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm, "");
  return [...prose.matchAll(/(?<=^|\s)@(?![~/])((?:\\ |[^\s\0])+)/g)].map(([, name = ""]) =>
    name.replaceAll("\\ ", " ").replace(/[.,;:!?)]+$|#.*/, ""),
  );
}

/** The globs under `paths` in a rule's front matter, from the repository's top. Without any that can be read, it is for every path. */
async function scopeOfRule(text: string, path: string): Promise<string[] | undefined> {
  const front = /^---\r?\n(.*?)\r?\n---/s.exec(text)?.[1];
  if (front === undefined) return undefined;
  const { parseYaml } = await import("@plangate/core/formats");
  let listed: unknown;
  try {
    listed = Object(parseYaml(front, path).value).paths;
  } catch {
    return undefined;
  }
  const folder = path.slice(0, path.lastIndexOf(".claude/rules/"));
  const globs = [listed ?? []].flat().flatMap((item) => String(item).split(/,(?![^{]*\})/));
  // As in .gitignore, a pattern with no slash matches at any depth.
  const scope = globs.map((glob) => folder + (glob.includes("/") ? "" : "**/") + glob.trim());
  return scope.length > 0 && !globs.some((glob) => globFault(glob.trim())) ? scope : undefined;
}
