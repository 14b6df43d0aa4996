import type { Change, Reader, Request } from "../kernel/records.ts";

/** What a person has asked for out of turn and is not done yet, oldest first. */
export function requestsOf(records: Reader): Request[] {
  const first = records.get("request");
  return first ? [first, ...(records.get("laterRequests") ?? [])] : [];
}

export function setRequests([first, ...later]: Request[]): Change {
  return (draft) => {
    draft.put("request", first ?? null);
    draft.put("laterRequests", later);
  };
}
