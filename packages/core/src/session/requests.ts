import { z } from "zod";
import { type Change, defineTable, type Reader } from "../kernel/records.ts";
import { type ReplanRequest, replanScopes } from "../plan/replan-request.ts";

const Request = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["verify", "generate"]) }),
  z.object({
    type: z.literal("replan"),
    text: z.string(),
    task: z.string().optional(),
    scope: z.enum(replanScopes).optional(),
  }) satisfies z.ZodType<ReplanRequest>,
]);
export type Request = z.infer<typeof Request>;

/** The request that interrupts the workflow now. */
export const requestTable = defineTable("request", Request.nullable());

/** The requests that wait behind that one, oldest first. */
const laterRequestsTable = defineTable("laterRequests", z.array(Request));

/** The requests that are not done yet, oldest first. */
export function requestsOf(records: Reader): Request[] {
  const first = records.get(requestTable);
  return first ? [first, ...(records.get(laterRequestsTable) ?? [])] : [];
}

export function setRequests([first, ...later]: Request[]): Change {
  return (draft) => {
    draft.put(requestTable, first ?? null);
    draft.put(laterRequestsTable, later);
  };
}
