import { isInsideProject } from "../../base/paths.ts";
import type { ProjectFiles } from "./project-files.ts";

type File = { path: string; text: string };

const mostCharacters = 20_000;
const byNumber = (first: string, second: string) => first.localeCompare(second, "en", { numeric: true });

export function bounded<Text extends string | undefined>(text: Text, most = mostCharacters): Text | string {
  return text && text.length > most ? `${text.slice(0, most).replace(/[\uD800-\uDBFF]$/, "")}\n[cut short]` : text;
}

/** The files of one context source, in order. The more there are, the sooner each is cut short. */
export async function readContext(files: ProjectFiles, source: string): Promise<File[]> {
  const found = await filesOf(files, source);
  return found.map(({ path, text }) => ({
    path,
    text: bounded(text, Math.floor((2 * mostCharacters) / (found.length + 1))),
  }));
}

async function filesOf(files: ProjectFiles, source: string): Promise<File[]> {
  const below = async (folder: string) =>
    (await files.list(`.pipeline/${folder}`))
      .filter((name) => !name.startsWith("."))
      .sort(byNumber)
      .map((name) => `.pipeline/${folder}/${name}`);
  const reports = async (folder: string) =>
    (await below(folder)).filter((path) => /\.(md|ya?ml|txt|json)$/i.test(path) && !/\/readme\.md$/i.test(path));
  async function read(paths: string[]): Promise<File[]> {
    const found: File[] = [];
    for (const path of paths) {
      const text = await files.read(path);
      if (text?.trim()) found.push({ path, text });
    }
    return found;
  }

  // A checkout keeps no times, so the newest is the last by its number or date.
  if (source === "audit") return (await read(await reports("audits"))).slice(-1);
  if (source === "debug") return (await read(await reports("debug"))).slice(-1);
  if (source === "patches") return (await read(await reports("patches"))).filter(({ text }) => isOpen(text));
  if (source === "deferred") return read((await below("archives")).map((folder) => `${folder}/deferred.yaml`));
  const numberIn = (text: string) => Number(/(?:^explore:|\/)E(\d+)(?:-[^/]*)?$/.exec(text)?.[1]);
  if (source.startsWith("explore:")) {
    const folders = (await below("explorations")).filter((folder) => numberIn(folder) === numberIn(source));
    return read(
      folders.flatMap((folder) => ["summary.md", "notes.md", "exploration.yaml"].map((name) => `${folder}/${name}`)),
    );
  }
  // A cycle file may also name reports by their paths.
  return source.startsWith(".pipeline/") && isInsideProject(source) && !source.includes("..") ? read([source]) : [];
}

/** A patch that states no status is open. */
function isOpen(patch: string): boolean {
  const status = /^[-*| ]*(?:status|状态)[* ]*[:：|][*`"' ]*(.*)/im.exec(patch)?.[1] ?? "";
  return !/^(closed|done|fixed|resolved|completed|accepted|cancell?ed|已关闭|已完成|已修复)/i.test(status);
}
