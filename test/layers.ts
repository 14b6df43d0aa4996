import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";

/** Each package's folders, lowest first. */
export const layers = {
  core: "base messages plan settings ports evidence kernel session workers execution planning runner formats queue workflows",
  runtime: "process files git store repository plans settings documents hosts terminal project run commands",
};

/** The text of each source file below a folder, by its path there. */
export function readSources(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const sources = paths.filter((path) => path.endsWith(".ts") && !/\.test\.ts$|(^|\/)test-[\w-]+\.ts$/.test(path));
  return Object.fromEntries(sources.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** The imports, of types too, that go to a higher layer, to an entry or from one workflow to another. */
export function violations(order: string, sources: Record<string, string>): string[] {
  const rank = (path: string) => order.split(" ").indexOf(path.split("/")[0]);
  const workflow = (path: string) => /^workflows\/([^/]+)\//.exec(path)?.[1];
  return Object.entries(sources).flatMap(([path, text]) => {
    if (!path.includes("/")) return [];
    if (rank(path) < 0) return `${path} is in no layer`;
    return ts
      .preProcessFile(text)
      .importedFiles.filter(({ fileName }) => /^\..*\.ts$/.test(fileName))
      .map(({ fileName }) => posix.join(posix.dirname(path), fileName))
      .filter((target) => {
        if (workflow(path) && target.startsWith("workflows/")) return workflow(target) !== workflow(path);
        return rank(target) < 0 || rank(target) > rank(path);
      })
      .map((target) => `${path} imports ${target}`);
  });
}
