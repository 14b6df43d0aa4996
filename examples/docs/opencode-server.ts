import assert from "node:assert/strict";
import { opencode } from "plangate/opencode";

const adapter = opencode({ server: { url: "http://127.0.0.1:4096", password: "secret" } });

assert.equal(adapter.host, "opencode");
