import type { ChangedFile, Diff } from "@plangate/core/internal";
import { isWithin } from "@plangate/core/internal";
import type { Input } from "./commits.ts";
import type { Context } from "./context.ts";

const kinds: Record<string, ChangedFile["kind"]> = { 100755: "executable", 120000: "symlink", 160000: "submodule" };

const bytesRead = 8_000_000;
/** So that a lockfile cannot crowd out the rest. */
const lengths = { file: 30_000, patch: 200_000 };

export async function diff(context: Context, { from, to }: Input<"diff">): Promise<Diff> {
  const { git, objects, prefix } = context;
  const found = (await objects.differences(from, to)).map(({ path, before, after }) => {
    const { mode = "", id = "" } = after ?? before ?? {};
    const change: ChangedFile["change"] = before ? (after ? "modified" : "deleted") : "added";
    return { path, id, change, kind: kinds[mode] ?? "file" };
  });
  if (found.length === 0) return { files: [], patch: "" };

  const links = found.filter(({ kind }) => kind === "symlink").map(({ id }) => id);
  const targets = await objects.texts(links);
  const files = found.map(({ path, id, change, kind }) => ({
    path: context.toProject(path),
    change,
    kind,
    ...(kind === "symlink" && { target: targets[links.indexOf(id)] }),
  }));
  // Relative paths would hide a change outside the project.
  const relative = prefix && found.every(({ path }) => isWithin(path, prefix)) ? [`--relative=${prefix}/`] : [];
  const patch = await git(["diff-tree", "-p", "-M", "--ignore-submodules=none", ...relative, from, to], {
    maxBytes: bytesRead,
  });
  return { files, patch: shortenPatch(patch, lengths, Buffer.byteLength(patch) >= bytesRead - 1) };
}

/** Cuts each file's part and then the whole. `unread` says that git had more to give. */
export function shortenPatch(patch: string, most: typeof lengths, unread: boolean): string {
  const files = patch.split(/\n(?=diff --git )/);
  const text = files.map((file) => cut(file, most.file, "the rest of this file's patch")).join("\n");
  return `${cut(text, unread ? Math.min(most.patch, text.length - 1) : most.patch, "the rest of the patch")}\n`;
}

function cut(text: string, length: number, what: string): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/\p{Cs}$/u, "")}\n[Cut here: ${what} is too long to show.]`;
}
