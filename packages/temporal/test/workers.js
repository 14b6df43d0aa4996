import { scriptedAdapter } from "plangate/testing";

/** Honest workers for tasks that add `src/<id>.js`. `implement` may add to a turn, or replace its files. */
export function workers({ implement, roles } = {}) {
  return scriptedAdapter({
    roles: {
      test: ({ task }) => ({ files: { [`test/${task}.test.sh`]: `grep -q ${task} src/${task}.js\n` } }),
      implement: ({ task }) => ({ files: { [`src/${task}.js`]: `exports.name = "${task}";\n` }, ...implement?.(task) }),
      ...roles,
    },
  });
}
