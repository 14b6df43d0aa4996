/** Every phrase made of one choice from each list. Choices are separated by `|`, and may be empty. */
function phrases(...lists: string[]): string[] {
  return lists.reduce((heads, list) => heads.flatMap((head) => list.split("|").map((tail) => `${head} ${tail}`)), [""]);
}

const workspaces = "pnpm|pnpm -r|pnpm --filter *|pnpm -F *|pnpm --dir *|pnpm -C *|yarn|yarn workspace *";
const scripts = "test|test:*|lint|lint:*|build|check|typecheck|type-check|format:check|coverage";

/** The built-in `commands.allow`, as words. */
export const defaultAllow: string[][] = [
  ...phrases("node", "|--experimental-*|--no-warnings|--import *|--loader *|--require *", "--test"),
  ...phrases("node --check|bun test|deno test|deno lint|deno check"),
  ...phrases("npm|npm --prefix *|npm -w *|npm --workspace *", "test|t"),
  ...phrases("npm|npm --prefix *|npm -w *|npm --workspace *|bun", "run", scripts),
  ...phrases(workspaces, "|run", scripts),
  ...phrases(
    `|npx|npx --no-install|bunx|pnpm exec|pnpm --filter * exec|${workspaces}`,
    "vitest|jest|mocha|tsx --test|playwright test|tsc|eslint|prettier --check|biome check|biome lint|biome ci",
  ),
  ...phrases(
    "|uv run|poetry run|pipenv run",
    "|python -m|python3 -m",
    "pytest|unittest|mypy|flake8|ruff check|ruff format --check|black --check|py_compile|compileall",
  ),
  ...phrases("|uv run|poetry run|pipenv run", "python|python3", "manage.py test"),
  ...phrases("cargo", "test|nextest run|check|build|clippy|fmt --check|fmt --all --check|fmt -- --check"),
  ...phrases("go test|go vet|go build|golangci-lint run"),
  ...phrases("mvn *|./mvnw *|gradle *|./gradlew *|make"),
  ...phrases("cd *|git diff --check|grep|test -f|test -d|test -e|test -s"),
].map((phrase) => phrase.trim().split(/ +/));

const startsNode = /^(?:node|tsx|mocha|npm|pnpm|yarn|bun)$/;
/** Loaders that only compile TypeScript or newer syntax. */
const compilers = "(?:tsx|ts-node|@swc-node|@babel)(?:/[\\w-]+)*$";

/** Words that make a runner run code from the command line, another program, or code from outside the project. */
export const codeFlags: [runner: RegExp, word: RegExp][] = [
  [/./, /^(?:[^=]*=)?\s*(?:data|https?|file|npm|jsr):/i],
  [startsNode, /^--(?:eval|print|inspect|node.option|env.file|script.shell|config\.|(?:user|global)config)|^-p?e$/],
  [startsNode, new RegExp(`^--(?:import|(?:experimental.)?loader|require)=(?!${compilers})`)],
  [/^(?:node|tsx|mocha)$/, new RegExp(`^-r=(?!${compilers})`)],
  [/^(?:node|tsx)$/, /^(?:-p|--run)/],
  [/^mocha$/, /^-n/],
  [/^pytest$/, /^(?:-[qvxsl]*p(?!=?no:)|-[qvxsl]*o|--(?:override-ini|pdbcls|tx|basetemp|pyargs)\b|@)/],
  [/^go$/, /^--?(?:exec|toolexec|vettool|overlay|compiler|\w+flags)\b/],
  [/^cargo$/, /^(?:--config\b|--codegen\b|-[vqr]*[CZ])/],
  [/^mvnw?$/, /^(?!-)[^:]*:|^-D(?:jvm|argLine|exec\.|maven\.ext\.)/],
  [/^gradlew?$/, /^(?:-I|--init-script|-Dorg\.gradle\.(?:jvmargs|java\.home))/],
  [/^make$/, /^(?:--ev|-\w*E|[^-].*=)/],
];

/** Programs that also deploy or publish. The built-in list lets them take only these words. */
export const knownWords: [runner: RegExp, word: RegExp][] = [
  [/^npm$/, /^(?:[^-].*|-s|--(?:silent|if-present|workspaces|coverage)|(?:-w|--workspace|--prefix)=.*)$/],
  [
    /^mvnw?$/,
    /^(?:clean|compile|test-compile|test|package|verify|-(?:[qBeoU]|am|ntp)|--(?:quiet|batch-mode|offline)|-DskipTests|(?:-pl|--projects|-D(?:it\.)?test|-D(?:surefire\.)?failIfNo\w+)=.*)$/,
  ],
  [
    /^gradlew?$/,
    /^(?:(?:[\w:-]*:)?(?:clean|build|assemble|check|lint|test|(?:integration|unit)Test|test\w+UnitTest|compile\w+)|-[qi]|--(?:quiet|info|offline|no-daemon|stacktrace|continue)|(?:--tests|--console|-p)=.*)$/,
  ],
  [/^make$/, /^(?:all|build|check|lint|typecheck|tests?|test[-_]\w+|-s|-j\d*|-C=.*)$/],
  [/^git$/, /^(?:diff|--check)$/],
  [/^test$/, /^(?:[^-]|-[fdes]$)/],
  [/^cd$/, /^(?!-)[^*?[{]+$/],
];
