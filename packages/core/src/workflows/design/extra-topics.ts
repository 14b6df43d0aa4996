/** Topics that only some goals call for. The words stand in where no explorer has judged that. */
export const extras = [
  { name: "api", words: /\b(apis?|endpoints?)\b/i, about: "payload format, versioning, rate limits" },
  { name: "auth", words: /\b(auth|authentication|login)\b/i, about: "session or JWT, OAuth providers, MFA" },
  { name: "database", words: /\b(databases?|schemas?)\b/i, about: "migration, indexes, relations" },
  { name: "frontend", words: /\b(ui|frontend)\b/i, about: "components, state, routing" },
  { name: "testing", words: /\b(tests?|coverage)\b/i, about: "unit or integration, mocks, CI" },
  { name: "refactoring", words: /\brefactor\b/i, about: "breaking changes, migration path, rollback" },
  { name: "performance", words: /\bperformance\b/i, about: "baseline, caching, lazy loading" },
  { name: "security", words: /\bsecurity\b/i, about: "OWASP, audit logs, encryption" },
] as const;

export const extraTopics = extras.map(({ name }) => name);
