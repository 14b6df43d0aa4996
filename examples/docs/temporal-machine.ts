import { startWorker } from "@plangate/temporal";
import { claude } from "plangate/claude";

const machine = await startWorker({ adapter: claude(), repository: "app", concurrency: 8 });
await machine.stopped; // after SIGINT, SIGTERM or machine.stop()
