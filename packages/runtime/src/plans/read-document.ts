import { realpath } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { decodeText, PlangateError } from "@plangate/core/checking";
import type { PlanDocument } from "@plangate/core/internal";
import { readBytes } from "../files/read-files.ts";

/** Reads the document that `from` names, in parts. It goes with no other way to get a plan. */
export async function readDocument(
  root: string,
  { from, ...others }: { from: string; plan?: unknown; tag?: unknown; workflow?: unknown },
): Promise<PlanDocument> {
  const rival = (["plan", "tag", "workflow"] as const).find((option) => others[option] !== undefined);
  if (rival)
    throw new PlangateError(
      "invalid-usage",
      `A plan is made from a document in one way. Leave out "${rival}", or "from".`,
    );
  if (typeof from !== "string" || !from.trim())
    throw new PlangateError("invalid-usage", '"from" takes the path of a document. Give one.');
  const file = resolve(root, from);
  const text = decodeText(await readBytes(file), file);
  const path = relative(await realpath(root), await realpath(file)).replaceAll(sep, "/");
  return (await import("@plangate/core/formats")).splitDocument(text, path);
}
