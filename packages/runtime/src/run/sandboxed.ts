import type { Change } from "@plangate/core";
import type { Reader } from "@plangate/core/internal";
import { defineTable } from "@plangate/core/internal";
import { z } from "zod";
import type { Exec } from "../process/run-through-exec.ts";

/** Set once a run has been given `exec`. */
const sandboxedTable = defineTable("sandboxed", z.boolean());

export const noteSandboxed: Change = (draft) => draft.put(sandboxedTable, true);

/** A function cannot be stored, and work that was confined must not run unconfined because a caller left it out. */
export function execFor(records: Reader, given: Exec | undefined): Exec | undefined {
  if (given || !records.get(sandboxedTable)) return given;
  return () => {
    throw new Error("This session's commands run through the `exec` option, and it was not given this time.");
  };
}
