import { type Collector, type Listener, type Note, type Sources, withLine } from "../collector.ts";

const report = /(?:^|\/)(?:target\/(?:surefire|failsafe)-reports|build\/test-results\/.+)\/TEST-[^/]*\.xml$/;
/** Of a project that the tests build. */
const nested = /(?:^|\/)(?:target|build|fixtures|testdata|src\/test)\/(?:.*\/)?(?:target|build)\//;

/** The reports hold the results. The output says whether any were due. */
function listen(project: Sources, run: string): Listener | undefined {
  if (![...project.paths].some((path) => /(?:^|\/)(?:pom\.xml|[^/]*\.gradle(?:\.kts)?)$/.test(path))) return undefined;
  const upToDate = new Set<string>();
  let [hasStarted, hasRun, cannotCompile, errors] = [false, false, false, ""];
  return {
    line(line) {
      const [, task, state] = /^> Task (?:\S*:)?(\S+)(?: (\S+))?$/.exec(line) ?? [];
      if (task && state === "UP-TO-DATE") upToDate.add(task);
      hasStarted ||= /^\[INFO\] No tests to run|^\[ERROR\] .*No tests (?:matching pattern|were executed)/.test(line);
      hasStarted ||=
        /^(?:\[\w+\] )?Tests run: 0,/.test(line) || (task === "test" && /NO-SOURCE|FAILED/.test(state ?? ""));
      hasRun ||= /^(?:\[\w+\] )?Tests run: [1-9]/.test(line) || (task === "test" && !state);
      cannotCompile ||= /^\[ERROR\] Failed to execute goal \S+:test-?[cC]ompile /.test(line);
      cannotCompile ||= state === "FAILED" && /^compile\w*Test/.test(task ?? "");
      if (/^(?:\[ERROR\]|e:) .*\.(?:java|kt):|\.java:\d+: error: /.test(line)) errors = withLine(errors, line);
    },
    end({ freshReports, staleReports }): Note[] {
      const isTestTask = (task: string) =>
        task === "test" || staleReports.some((path) => path.includes(`/test-results/${task}/`));
      // With -q, Gradle does not say so.
      const isQuiet = /\bgradlew?\b[^&;|]*(?<!-x)[ :](?:test|check)\b/.test(run) && !hasStarted && !cannotCompile;
      if (
        [...upToDate].some(isTestTask) ||
        (isQuiet && !hasRun && staleReports.length > 0 && freshReports.length === 0)
      ) {
        return [{ problem: "Gradle found a test task up to date, and did not run its tests." }];
      }
      if (hasRun && freshReports.length === 0) {
        return [{ problem: "The tests wrote no JUnit report to the default folder, and `report` names no other." }];
      }
      if (!cannotCompile) return hasStarted ? [{ started: true }] : [];
      const file = [...project.paths].find((path) => errors.includes(`${project.root}/${path}:`));
      return [{ file, name: "", outcome: "failed", message: errors }];
    },
  };
}

/** Gradle's retry plugin lists every try as a test, unless `mergeReruns` is set. */
export const javaResults: Collector = { isReport: (path) => report.test(path) && !nested.test(path), listen };
