import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { PlangateError } from "@plangate/core";
import type { Payload, PayloadCodec } from "@temporalio/common";
import type { ClusterOptions } from "./cluster.ts";
import { openRemote } from "./remote.ts";

const compressedFrom = 1024;
const storedFrom = 128 * 1024;
const encodings = { compressed: "binary/plangate-gzip", stored: "binary/plangate-git" };

/** With these fixed, a commit's id is a hash of its payload alone. */
const authorship = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "plangate"],
    [`GIT_${role}_EMAIL`, "plangate@localhost"],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);

/**
 * The codec of every plangate payload, for replaying a history or for a codec server. It compresses a payload, and
 * keeps one that is still over 128 KiB in the git remote, under `refs/plangate-payloads/<session>/`.
 */
export function createCodec(options: Pick<ClusterOptions, "repository" | "remote"> = {}): PayloadCodec {
  const { git, fetch, push } = openRemote(options);

  async function store(session: string, bytes: Buffer): Promise<string> {
    const blob = await git(["hash-object", "-w", "--stdin"], { input: bytes.toString("base64") });
    // Hosts of repositories expect a ref to name a commit.
    const tree = await git(["mktree"], { input: `100644 blob ${blob}\tpayload\n` });
    const commit = await git(["commit-tree", "-m", "Payload", tree], { env: authorship });
    const ref = `refs/plangate-payloads/${session}/${commit}`;
    await push(`${commit}:${ref}`);
    return ref;
  }

  async function load(ref: string): Promise<Buffer> {
    const commit = /^refs\/plangate-payloads\/[^/:*]+\/([0-9a-f]{40,64})$/.exec(ref)?.[1];
    if (!commit) throw new PlangateError("state-damaged", `${JSON.stringify(ref)} does not name a stored payload.`);
    const read = async () => Buffer.from(await git(["cat-file", "blob", `${commit}:payload`]), "base64");
    return read().catch(() => fetch(ref).then(read));
  }

  async function encode(payload: Payload, session: string): Promise<Payload> {
    if (!payload.data || payload.data.length < compressedFrom || encodingOf(payload) !== "json/plain") return payload;
    const bytes = await promisify(gzip)(payload.data);
    if (bytes.length < storedFrom) return payloadOf(encodings.compressed, bytes);
    return payloadOf(encodings.stored, Buffer.from(await store(session, bytes)));
  }

  async function decode(payload: Payload): Promise<Payload> {
    const encoding = encodingOf(payload);
    if (!Object.values(encodings).includes(encoding)) return payload;
    const data = Buffer.from(payload.data ?? []);
    const bytes = encoding === encodings.stored ? await load(data.toString()) : data;
    return payloadOf("json/plain", await promisify(gunzip)(bytes));
  }

  return {
    encode(payloads, context) {
      const session = (context && "workflowId" in context && context.workflowId) || "shared";
      return Promise.all(payloads.map((payload) => encode(payload, session)));
    },
    decode: (payloads) => Promise.all(payloads.map(decode)),
  };
}

function encodingOf({ metadata }: Payload): string {
  return Buffer.from(metadata?.encoding ?? []).toString();
}

function payloadOf(encoding: string, data: Uint8Array): Payload {
  return { metadata: { encoding: Buffer.from(encoding) }, data };
}
