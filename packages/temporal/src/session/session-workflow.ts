import {
  designWorkflow,
  isPlangateError,
  loadLanguage,
  milestoneWorkflow,
  PlangateError,
  type Rule,
  type SessionReport,
  stepWorkflow,
  taskWorkflow,
  type Workflow,
} from "@plangate/core";
import {
  adoptReading,
  createSession,
  documentWorkflow,
  hasEnded,
  importedWorkflow,
  keepDocument,
  Ledger,
  labelling,
  latestRecords,
  messageOf,
  quote,
  runTable,
} from "@plangate/core/internal";
import { CancellationScope, continueAsNew, setHandler, workflowInfo } from "@temporalio/workflow";
import {
  commandUpdate,
  eventsQuery,
  newsQuery,
  reopenQuery,
  reportQuery,
  type SessionCommand,
  type SessionStart,
  sessionEnded,
  toFailure,
} from "../protocol.ts";
import { checkCommand } from "./commands.ts";
import { type Carried, HostedSession } from "./hosted-session.ts";
import { recordedStore } from "./recorded-store.ts";

/** Your own code, which runs in Temporal's sandbox: it has no files, network or `node:` modules. */
export interface Definitions {
  /** A client starts one by its name. The built-in ones are always there. */
  workflows?: readonly Workflow[] | undefined;
  /** Their findings enter the verdict of every session's plan. */
  rules?: readonly Rule[] | undefined;
}

/** Makes the Temporal workflow. Export it as `plangateSession` from the module that `bundleWorkflows` is given. */
export function sessionWorkflow(definitions: Definitions = {}): (...input: never[]) => Promise<SessionReport> {
  return async (start: SessionStart, carried?: Carried) => {
    // Any other kind of error would have Temporal try the same step for ever.
    const session = await open(definitions, start, carried).catch((error) => Promise.reject(toFailure(error)));
    const cancel = () => session.carryOut({ type: "cancelled", by: "Temporal" });
    CancellationScope.current()
      .cancelRequested.catch(cancel)
      .catch(() => {});
    const next = await CancellationScope.nonCancellable(() => session.live());
    return next ? continueAsNew({ ...start, reading: undefined, document: undefined }, next) : session.report();
  };
}

async function open({ workflows = [], rules = [] }: Definitions, start: SessionStart, carried: Carried | undefined) {
  const known = [
    ...workflows,
    taskWorkflow(),
    stepWorkflow(),
    designWorkflow(),
    milestoneWorkflow(),
    importedWorkflow(),
    documentWorkflow(),
  ];
  const workflow = known.find(({ name }) => name === start.workflow);
  if (!workflow) {
    const problem = `The machines' bundle has no workflow ${quote(start.workflow)}.`;
    throw new PlangateError("invalid-workflow", `${problem} It has: ${known.map(({ name }) => name).join(", ")}.`);
  }

  const id = workflowInfo().workflowId;
  const { goal, reading, document, metadata, choices } = start;
  const store = recordedStore(id, carried?.past);
  const at = Date.now();
  if (carried) await store.append(id, { number: 1, event: { type: "continued", at }, records: carried.records });
  else
    await createSession(
      store,
      { id, goal, workflow, createdAt: at },
      ...(metadata ? [labelling(metadata)] : []),
      ...(reading ? [adoptReading(reading, rules)] : []),
      ...(document ? [keepDocument(document)] : []),
    );
  const ledger = await Ledger.open(store, id);
  await loadLanguage(ledger.records.get(runTable)?.settings.language ?? "en");
  const memory = carried?.memory ?? { choices, due: true, events: [], cursor: 0 };
  const session = new HostedSession(start, { workflow, rules }, store, ledger, memory);

  setHandler(reportQuery, () => session.report());
  setHandler(newsQuery, (after) => session.news(after));
  setHandler(eventsQuery, (after) => session.events(after));
  setHandler(reopenQuery, (command) => {
    try {
      const records = latestRecords([{ records: session.last }, { records: checkCommand(ledger, command).changes() }]);
      return {
        args: [
          { ...start, reading: undefined, document: undefined },
          { records, memory: { ...memory, due: true }, past: session.past() },
        ],
      };
    } catch (error) {
      return { code: isPlangateError(error) ? error.code : "crashed", refusal: messageOf(error) };
    }
  });
  setHandler(commandUpdate, (command) => session.carryOut(command).catch((error) => Promise.reject(toFailure(error))), {
    validator(command: SessionCommand) {
      try {
        if (hasEnded(ledger.records)) throw sessionEnded(id);
        checkCommand(ledger, command);
      } catch (error) {
        throw toFailure(error);
      }
    },
  });
  return session;
}
