import { need, type Reader, runTable, type Spawn, type Workers } from "@plangate/core/internal";
import { errorOf, resultOf, type ScriptedTurn } from "../scripted/script.ts";
import { honestFiles } from "./honest-files.ts";
import { taskOf, type World } from "./world.ts";

const turnSeconds = 60;

export function simulatedWorkers({ clock, repository, nextTurn, spawns }: World, records: Reader): Workers {
  const settings = () => need(records, runTable).settings;
  const workers = new Map<string, { spawn: Spawn; turn: ScriptedTurn; commit: string | undefined }>();
  return {
    async spawn(spawn) {
      spawns.push(spawn);
      const turn = nextTurn(spawn);
      if (turn.spawn) return { error: errorOf(turn) };
      workers.set(spawn.worker, { spawn, turn, commit: spawn.commit });
      return { host: "simulated", identity: turn.identity ?? spawn.worker, canSend: true };
    },

    async wait({ worker: id, message }, signal) {
      const worker = workers.get(id);
      if (!worker) throw new Error(`The workflow waits for ${id}, which is not running.`);
      if (message !== undefined) worker.turn = nextTurn(worker.spawn);
      const { spawn, turn, commit } = worker;
      await clock.sleep(turn.seconds ?? turnSeconds, signal);
      const task = taskOf(records, spawn.task);
      if (task && commit) {
        const files = turn.files ?? honestFiles(spawn, task, repository.filesOf(spawn.commit ?? commit), settings());
        worker.commit = repository.commit(commit, files);
      }
      return resultOf(spawn, turn);
    },

    steer: async () => false,
    async close({ worker: id }) {
      const { turn, commit } = workers.get(id) ?? {};
      workers.delete(id);
      if (turn?.close === "hangs") await clock.sleep(settings().timeouts.close);
      return { commit, error: turn?.close && "Scripted failure to close" };
    },
  };
}
