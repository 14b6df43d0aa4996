import { describe, expect, test } from "vitest";
import { secretsInEnvironment, secretsInFile } from "../../evidence/secret-values.ts";
import { Mask } from "./mask.ts";

const filler = "a1B2".repeat(6);
const keyLines = ["MIIEvQIBADANBgkqhkiG9w0BAQEFAASC", "BKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"];
const privateKey = ["-----BEGIN PRIVATE KEY-----", ...keyLines, "Qw==", "-----END PRIVATE KEY-----"].join("\n");

function maskOf(...values: string[]): Mask {
  const mask = new Mask();
  mask.add(values);
  return mask;
}

test.each([
  ["Set DB_PASSWORD=hunter2, then restart", "Set DB_PASSWORD=(hidden), then restart"],
  ['Set apiKey = "two words" and PORT=80', "Set apiKey = (hidden) and PORT=80"],
  ["Run `deploy --token=abc`", "Run `deploy --token=(hidden)`"],
  ["Put STRIPE_KEY: abc in the vault", "Put STRIPE_KEY: (hidden) in the vault"],
  ["Change the password to hunter22.", "Change the password to (hidden)."],
  ["Use postgres://admin:p@ss@db.example.com/app", "Use postgres://(hidden)@db.example.com/app"],
  ["Call https://example.com/?page=2&token=abc", "Call https://example.com/?page=2&token=(hidden)"],
  [`Send Bearer ${filler}`, "Send Bearer (hidden)"],
  [`Revoke ghp_${filler} and OPENAI_KEY=sk-${filler}`, "Revoke (hidden) and OPENAI_KEY=(hidden)"],
  [`Set STRIPE_SECRET ${filler}`, "Set STRIPE_SECRET (hidden)"],
])("the title %s loses its value", (title, expected) => expect(maskOf().title(title)).toBe(expected));

test.each([
  "Token bucket: refill each second",
  "Move API_KEY to config/v2/secrets.ts",
  "Set MAX_TOKENS=4096 and NODE_ENV=production",
  "Read TOKEN=$GITHUB_TOKEN",
  "Auth: switch the token to sha256",
  "Add Basic authentication and Bearer Authorization",
  "Parse key=value pairs",
  "Replace `const key = name` and `token = next`",
  "Default USE_AUTH=true and TOKEN=3000",
  "Rename hf_hub_download_v2_helper",
  "Revert 0123456789abcdef0123456789abcdef01234567",
])("the title %s stays as it is", (title) => expect(maskOf().title(title)).toBe(title));

describe("by shape", () => {
  test.each([
    ["DB_PASSWORD=swordfish\nPORT=80", "DB_PASSWORD=(hidden)\nPORT=80"],
    [`{"accessToken":"${filler}","n":1}`, '{"accessToken":"(hidden)","n":1}'],
    ["{ password: 'hunter22' }", "{ password: '(hidden)' }"],
    [`x-api-key: ${filler}`, "x-api-key: (hidden)"],
    [`401 for ghp_${filler}.`, "401 for (hidden)."],
    ["connect redis://:pw@cache:6379 failed", "connect redis://(hidden)@cache:6379 failed"],
    [`before\n${privateKey}\nafter`, "before\n(hidden)\nafter"],
    [JSON.stringify({ pem: privateKey }), '{"pem":"(hidden)"}'],
    [`…${privateKey.slice(40)}\nafter`, "…(hidden)\nafter"],
    [`…${filler.slice(5)} was refused`, "…(hidden) was refused"],
    [`curl -u ${filler.slice(0, 11)}…`, "curl -u (hidden)…"],
  ])("%j loses its secret", (text, expected) => expect(maskOf().text(text)).toBe(expected));

  test.each([
    "SyntaxError: expected token: ')'",
    "const key = name;",
    "const token = base64Encoder.next(); password = getPassword2(user)",
    "const API_KEY = process.env.API_KEY; SECRET=settings.SECRET_KEY",
    "{ token: 'IDENTIFIER', key: '550e8400-e29b-41d4-a716-446655440000', password: undefined }",
    "login(password=password, api_key=api_key); token: Uint8Array",
    "# pass 12\n# fail 0\nPASS: TestParseUtf8Header (0.00s)\n--- PASS: Test2Of3Base64Cases",
    "PWD=/home/user/project SSH_KEY=~/.ssh/id_ed25519 TOKEN=$GITHUB_TOKEN AUTH=true",
    "npm_config_registry2=x npm_package_dependencies_base64_js task-a1b2c3d4e5f6a7b8c9",
    "git clone ssh://git@github.com/a/b at http://localhost:3000/@vite/client",
    'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parse(pem);',
    'TOKEN="$(rm -r data)" curl http://a:b;reboot;@example.com',
  ])("%j stays as it is", (text) => expect(maskOf().text(text)).toBe(text));

  test("a huge line does not stall it", () => {
    for (const unit of ["a", " ", "a=", "sk-", "eyJ-", "://a:", "…", "1a"]) {
      const text = unit.repeat(200_000);
      expect(maskOf("plum-orchard-77").text(`${text}\nplum-orchard-77`)).toMatch(/\n\(hidden\)$/);
    }
  });
});

describe("by value", () => {
  test("the environment gives the values of secret-looking variables, and passwords in URLs", () => {
    const secrets = { PGPASSWORD: "swordfish", API_KEY_LIVE: filler, AWS_SECRET_ACCESS_KEY: `/${filler}/x` };
    const others = { USE_AUTH: "true", PWD: "/srv/app", DB_PASS: "postgres", TOKEN: "3000", SORT_KEY: "created_at" };
    const plain = { GITHUB_SHA: "0a1b2c3d4e5f6a7b", AUTH_PROVIDER: "keycloak", TOKEN_URL: "https://example.com/token" };
    const found = secretsInEnvironment({ ...secrets, ...others, ...plain, DB: "mysql://app:p%40ss-w0rd@db/app" });
    expect(new Set(found)).toEqual(new Set([...Object.values(secrets), "p%40ss-w0rd", "p@ss-w0rd"]));
  });

  test.each([
    [".env", "export DB_PASSWORD = swordfish # mine\r\nOTHER='plum orchard 77'\r\n", ["swordfish", "plum orchard 77"]],
    [".env", `HOOK=https://example.com/hooks/${filler}`, [`https://example.com/hooks/${filler}`]],
    [".npmrc", "//registry.example.com/:_authToken=plum-orchard", ["plum-orchard"]],
    ["a.local.json", '{"db":{"port":5432,"password":"sword\\"fish"}}', ['sword"fish']],
    ["secrets.yml", "db:\n  password: swordfish\n  host: db.internal.example.com\n", ["swordfish"]],
    ["local.py", 'SECRET_KEY = "swordfish"\nTOKEN = read_token()\nTEXT = "Welcome to the shop"', ["swordfish"]],
    ["master.key", "plum-orchard-77\n", ["plum-orchard-77"]],
    ["certs/key.pem", privateKey, keyLines],
    [".env", "A=true\nNODE_ENV=development\nPORT=3000\nB=localhost\nC=./data/uploads/2024\nD=us-east-1\nE=\n", []],
    [".env", "URL=http://localhost:3000/api/v1\nAPP_NAME=The Corner Book Shop\nFROM=noreply@example.com", []],
  ])("%s gives its secrets: %j", (file, text, expected) => {
    expect(new Set(secretsInFile(file, text))).toEqual(new Set(expected));
  });

  test.each([
    ["xplum-orchard-77x", "x(hidden)x"],
    ["plum-orchard-77-and-more", "(hidden)"],
    ["…orchard-77 was refused", "…(hidden) was refused"],
    ["echo plum-or…", "echo (hidden)…"],
    ["assert 'plum-orch...chard-77' == ''", "assert '(hidden)...(hidden)' == ''"],
    ['"a \\"b\\" c&d 9" ?q=a%20%22b%22%20c%26d%209', '"(hidden)" ?q=(hidden)'],
    ["bookshop, in src/bookshop/a.py and bookshops", "(hidden), in src/bookshop/a.py and bookshops"],
    ["Picking a plum... in the orchard", "Picking a plum... in the orchard"],
  ])("%j becomes %j", (text, expected) => {
    expect(maskOf("plum-orchard-77", "77-and-more", 'a "b" c&d 9', "bookshop").text(text)).toBe(expected);
  });

  test("each line of a value is hidden, however it is indented", () => {
    const mask = maskOf(...secretsInFile(".env", 'NOTE_SECRET="first plum line\nsecond pear line"'));
    expect(mask.text("# first plum line\n#   second pear line")).toBe("# (hidden)\n#   (hidden)");
  });
});

test("new fields are masked, while ids, paths and commands stay exact, also in a reply's JSON", () => {
  const mask = maskOf("plum-77");
  const exact = { id: "plum-77", writes: ["plum-77.js"], verify: [{ run: "API_KEY=abc123 npm test" }] };
  const withText = (text: string) => ({ ...exact, files: [{ path: "plum-77", tests: [{ message: `"${text}"` }] }] });
  const replyOf = (text: string) => `I saw ${text}.\n\`\`\`json\n${JSON.stringify(withText(text))}\n\`\`\``;
  expect(mask.data(withText("plum-77"))).toEqual(withText("(hidden)"));
  expect(mask.reply(replyOf("plum-77"))).toBe(replyOf("(hidden)"));
  expect(mask.reply('{"summary": "plum-77')).toBe('{"summary": "(hidden)');
});
