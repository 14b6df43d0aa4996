import { type Ask, PlangateError, type QuestionOption, type Settings, type Text } from "@plangate/core";
import { message, messageOf, overallSubject, pullRequestBody, type Reader, render } from "@plangate/core/internal";
import { findProgram } from "../hosts/programs.ts";
import type { Secrets } from "../project/open-secrets.ts";
import { openContext, type RepositoryOptions } from "../repository/context.ts";
import type { Finishing } from "../repository/finish-branch.ts";
import { preparePush, push } from "../repository/push-branch.ts";
import { submitPullRequest } from "./github.ts";

export interface PullRequest {
  /** Null without `gh` or a remote on a server. The branch has been pushed, and the rest is for opening one by hand. */
  url: string | null;
  title: string;
  /** In Markdown. */
  body: string;
}

interface Shipping extends Finishing {
  records: Reader;
  mask: Secrets["mask"];
  remoteWrites: Settings["milestones"]["remoteWrites"];
  ask: Ask | undefined;
}

/** Pushes the branch and opens or updates its pull request. The branch and the session stay as they are. */
export async function shipBranch(
  options: RepositoryOptions,
  work: Shipping,
  signal: AbortSignal,
): Promise<{ pullRequest: PullRequest; notice: Text }> {
  const { records, mask, remoteWrites, ask, branch, base, goal = "" } = work;
  const { language } = options.settings;
  const refuse = (reason: string) => new PlangateError("push-refused", `${branch} was not pushed. ${reason}`);
  if (remoteWrites === "never") throw refuse("`milestones.remoteWrites` is `never`. Change that, or push it yourself.");
  if (remoteWrites === "confirm_each" && !ask)
    throw refuse("`milestones.remoteWrites` is `confirm_each`, and nobody can be asked. Finish in a terminal.");

  async function isAllowed(kind: "push" | "pull-request", text: Text, body = ""): Promise<boolean> {
    if (remoteWrites !== "confirm_each") return true;
    const choices = (["approve", "cancel"] as const).map(
      (id): QuestionOption => ({
        id,
        label: render(message(`remote.${id}`), language),
        intent: id === "approve" ? "go" : "stop",
      }),
    );
    const question = { id: kind, kind, text: render(text, language), body, options: choices, language };
    return (await ask?.([question], { signal }))?.some(({ value }) => value === "approve") ?? false;
  }

  const context = await openContext(options);
  try {
    const ready = await preparePush(context, work, signal);
    const { remote, unpushed } = ready;
    const along = unpushed > 0 ? [message("base-unpushed", { base, commits: unpushed })] : [];
    if (!(await isAllowed("push", { ...message("push-question", { branch, remote }), more: along })))
      throw refuse("You did not agree to it.");
    await push(context, ready, signal);

    const title = mask.title(overallSubject(goal, ready.subjects)).slice(0, 250);
    const body = pullRequestBody(records, (text) => mask.text(text));
    const ended = (url: string | null, notice: Text) => ({
      pullRequest: { url, title, body },
      notice: { ...message("pushed", { branch, remote }), more: [...along, notice] },
    });
    const unopened = (reason: string) =>
      new PlangateError(
        "pull-request-failed",
        `${branch} is pushed to ${remote}, but no pull request was opened or updated. ${reason}\nFinish again, or open one into ${base} yourself with this text:\n\n${title}\n\n${body}`,
      );
    const gh = ready.isHosted && findProgram("gh", options.env);
    if (!gh) return ended(null, message("no-gh", { base }));
    if (!(await isAllowed("pull-request", message("pull-request-question", { base }), body)))
      throw unopened("You did not agree to it.");
    const { url, isNew } = await submitPullRequest(context, gh, ready, { base, title, body }, signal).catch((error) => {
      signal.throwIfAborted();
      throw unopened(`gh says:\n${String(error.stderr ?? "").trim() || messageOf(error)}`);
    });
    return ended(url, message("pull-request", { url, isNew }));
  } finally {
    await context.close();
  }
}
