import { isInsideProject } from "../../base/paths.ts";

/** Any other bare name, such as `Node.js` or `user.ts`, does not say where it lies, or that it is a file at all. */
const rootFile =
  /^(?:(?:package|tsconfig|composer)\.json|(?:README|CHANGELOG)\.md|(?:pyproject|Cargo)\.toml|requirements\.txt|go\.mod|pom\.xml|docker-compose\.ya?ml|Dockerfile|Makefile|\.gitignore|\.env\.example)$/;

/** The project paths that a sentence names. With `listed`, the text is known to name files, so a bare name counts too. */
export function guessPaths(text: string, listed = false): string[] {
  // Outside backticks, a path ends where another script begins: Chinese puts no space after it.
  const words = text.matchAll(/`([^`\s]+)`|[\p{sc=Latin}\d_.@+*$~%:?=&#<>{}()[\]/\\-]+/gu);
  return [...words].flatMap(([word, quoted]) => {
    const path = bare(quoted ?? word, quoted !== undefined).replaceAll("\\", "/");
    const isFile = /[^/.]\.[a-z][a-z\d]{0,9}$|\/(?:\.[a-z][\w-]*|Dockerfile|Makefile)$/.test(path);
    const isLocated = path.includes("/")
      ? isFile || path.endsWith("/") || listed
      : rootFile.test(path) || (listed && isFile);
    const isOther = /^[@$%-]|^(?:[\w-]+\.)+(?:com|org|net|io|dev)\/|^N\/A$|^[./]*$|[:?=&#<>{},;"'|\p{Cc}]/u.test(path);
    return isLocated && !isOther && isInsideProject(path) ? path : [];
  });
}

/** Without the punctuation around it, or a `:line`. Brackets that belong to a name, as in `app/(shop)/[id]`, stay. */
function bare(word: string, isQuoted: boolean): string {
  if (word.length > 300) return "";
  const text = isQuoted ? word : word.replace(/^.*\]\(|^[([]*(?:\*\*)?|[.:)\]*]+$/g, "");
  return text.replace(/(?<=\.\w+)(?::[\w:.-]*|#L\d.*)$/, "");
}
