import { expect, test } from "vitest";
import { hideSecrets } from "./hide-secrets.ts";

const filler = "a1B2".repeat(6);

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
])("%s loses its value", (title, expected) => expect(hideSecrets(title)).toBe(expected));

test.each([
  "Token bucket: refill each second",
  "Move API_KEY to config/v2/secrets.ts",
  "Set MAX_TOKENS=4096 and NODE_ENV=production",
  "Read TOKEN=$GITHUB_TOKEN",
  "Auth: switch the token to sha256",
  "Add Basic authentication and Bearer Authorization",
  "Revert 0123456789abcdef0123456789abcdef01234567",
])("%s stays as it is", (title) => expect(hideSecrets(title)).toBe(title));
