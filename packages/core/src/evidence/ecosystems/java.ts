import type { ManifestFields } from "../manifest-fields.ts";
import { xmlReader } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";
import { javaResults } from "./java-results.ts";

const pomDependencies =
  /^\/project\/(?:profiles\/profile\/)?(?:dependencies|dependencyManagement|properties\/[\w.-]+[.-]version)$/;

const gradleToken = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[\w.]+|\S|\n/g;

const gradleScope = /^(?:api|kapt|ksp|exclude|\w*(?:[iI]mplementation|Api|Only|[aA]nnotationProcessor))$/;

/** A string that runs no code, punctuation, or a name that only points at a dependency. */
const gradleArgument =
  /^(?:'.*'|"(?:[^$]|\$\w|\$\{[\w.]+\})*"|[(),:=]|libs\.[\w.]+|projects\.[\w.]+|platform|enforcedPlatform|project|kotlin|testFixtures|group|module|name|version)$/;

/** A build script is a program, even inside `dependencies`, so only the lines that plainly declare one are left out. */
function readGradle(text: string): ManifestFields {
  const lines: string[][] = [[]];
  for (const [token] of text.matchAll(gradleToken)) {
    if (/^[\n;{}]$/.test(token)) lines.push(/[{}]/.test(token) ? [token] : [], []);
    else if (!/^\/[/*]/.test(token)) lines.at(-1)?.push(token);
  }
  const kept: string[] = [];
  const blocks: (string | undefined)[] = [];
  let previous: string | undefined;
  for (const [first, ...rest] of lines) {
    if (first === undefined) continue;
    const inDependencies = blocks[0] === "dependencies" || blocks[1] === "dependencies";
    if (first === "{") blocks.push(previous);
    if (first === "}") blocks.pop();
    previous = first;
    const declares = (gradleScope.test(first) ? rest : [first, ...rest]).every((token) => gradleArgument.test(token));
    const isFrame = inDependencies ? /^[{}]$/.test(first) : first === "{" && blocks.at(-1) === "dependencies";
    if (isFrame || (inDependencies && declares) || (first === "dependencies" && rest.length === 0)) continue;
    kept.push(first, ...rest);
  }
  if (blocks.length > 0) throw new SyntaxError("A block is not closed.");
  return new Map([["the build script", kept.join(" ")]]);
}

/** What Gradle writes in its home. The user's properties and init scripts lie beside these. */
const gradleFolders = [".gradle", "$GRADLE_USER_HOME"].flatMap((home) =>
  ["caches", "wrapper", "native", "daemon", "jdks", "notifications", "workers", "android", ".tmp"].map(
    (name) => `${home}/${name}`,
  ),
);

export const java: Ecosystem = {
  extensions: ["java", "kt"],
  tests: ["**/*{Test,Tests}.{java,kt}", "!**/src/main/{java,kotlin}/**"],
  testAssets: [
    "**/src/{testFixtures,*Test}/{java,kotlin,resources}/**",
    "**/*{TestCase,IT}.{java,kt}",
    "!**/src/main/{java,kotlin}/**",
  ],
  configuration: [
    "**/{mvnw*,.mvn,gradlew*,gradle/wrapper,gradle.properties,*.gradle,*.gradle.kts,buildsrc}",
    "**/{junit-platform.properties,testng.xml,meta-inf/services/org.junit.*,meta-inf/services/org.testng.*}",
  ],
  manifests: [
    { pattern: "**/pom.xml", read: xmlReader((path) => pomDependencies.test(path), ["properties"]) },
    { pattern: "**/build.gradle{,.kts}", read: readGradle, lockfiles: ["gradle.lockfile"] },
  ],
  caches: [".gradle"],
  // Gradle writes all over its home, and does not start if it cannot.
  downloads: [".m2/repository", ".m2/wrapper", ...gradleFolders],
  checks({ paths }) {
    const program = (wrapper: string, name: string) => (paths.includes(wrapper) ? `./${wrapper}` : name);
    if (paths.includes("pom.xml")) return [`${program("mvnw", "mvn")} test`];
    return paths.some((path) => /^(?:build|settings)\.gradle/.test(path))
      ? [`${program("gradlew", "gradle")} test`]
      : [];
  },
  allowed: phrases("mvn *|./mvnw *|gradle *|./gradlew *"),
  codeFlags: [
    [/^mvnw?$/, /^(?!-)[^:]*:|^-D(?:jvm|argLine|exec\.|maven\.ext\.)/],
    [/^gradlew?$/, /^(?:-I|--init-script|-Dorg\.gradle\.(?:jvmargs|java\.home))/],
  ],
  knownWords: [
    [
      /^mvnw?$/,
      /^(?:clean|compile|test-compile|test|package|verify|-(?:[qBeoU]|am|ntp)|--(?:quiet|batch-mode|offline)|-DskipTests|(?:-pl|--projects|-D(?:it\.)?test|-D(?:surefire\.)?failIfNo\w+)=.*)$/,
    ],
    [
      /^gradlew?$/,
      /^(?:(?:[\w:-]*:)?(?:clean|build|assemble|check|lint|test|(?:integration|unit)Test|test\w+UnitTest|compile\w+)|-[qi]|--(?:quiet|info|offline|no-daemon|stacktrace|continue)|(?:--tests|--console|-p)=.*)$/,
    ],
  ],
  noTests: [/^\[ERROR\] .*No tests (?:matching pattern|were executed)/m, /^> No tests found for given includes/m],
  noRunner: [/^\[ERROR\] .*(?:MissingProjectException|there is no POM in this directory)/m],
  results: javaResults,
};
