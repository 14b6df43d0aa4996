import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const remoteUrl = "http://github.localhost/acme/app.git";

interface Pull {
  number: number;
  title: string;
  body: string;
  headRefName: string;
  baseRefName: string;
}

/**
 * As much of GitHub's API as `gh` needs for pull requests, on loopback. `gh` speaks plain HTTP to `github.localhost`,
 * and `env` makes this server its proxy for every address.
 */
export async function fakeGitHub() {
  const pulls: Pull[] = [];
  const state = { refusal: "" };
  const owner = { login: "acme" };
  const shown = (pull: Pull) => ({
    ...{ ...pull, id: `PR_${pull.number}`, url: `http://github.localhost/acme/app/pull/${pull.number}`, state: "OPEN" },
    ...{ isCrossRepository: false, headRepositoryOwner: owner },
  });

  function answer(query: string, { input, number, headBranch, headRefName }: Record<string, unknown>) {
    const fields = input as Pull & { pullRequestId: string };
    if (query.includes("createPullRequest(")) {
      const pull = { ...fields, number: pulls.length + 1 };
      pulls.push(pull);
      return { createPullRequest: { pullRequest: { id: shown(pull).id, url: shown(pull).url } } };
    }
    if (query.includes("updatePullRequest(")) {
      Object.assign(pulls.find((pull) => shown(pull).id === fields.pullRequestId) ?? {}, fields);
      return { updatePullRequest: {} };
    }
    if (query.includes("query PullRequestProjectItems")) return {};
    const nodes = pulls.filter((pull) => pull.headRefName === (headBranch ?? headRefName)).map(shown);
    if (query.includes("pullRequests(")) return { repository: { pullRequests: { nodes, totalCount: nodes.length } } };
    if (query.includes("pullRequest("))
      return { repository: { pullRequest: pulls.map(shown)[Number(number ?? 1) - 1] } };
    if (!query.includes("repository(")) return {};
    return {
      repository: { id: "R_1", name: "app", owner, defaultBranchRef: { name: "main" }, viewerPermission: "WRITE" },
    };
  }

  const server = createServer(async (request, response) => {
    const { query = "", variables = {} } = JSON.parse((await text(request)) || "{}");
    const reply = state.refusal ? { errors: [{ message: state.refusal }] } : { data: answer(query, variables) };
    response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const proxy = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const quiet = { GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "0", DO_NOT_TRACK: "1" };
  return {
    pulls,
    state,
    env: { GH_HOST: "github.localhost", GH_TOKEN: "dummy", HTTP_PROXY: proxy, HTTPS_PROXY: proxy, ...quiet },
  };
}
