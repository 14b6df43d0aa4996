// A command line of your own, which runs your workflow: acme plan "Your goal"
import { main } from "plangate/cli";
import { workflow } from "./reviewed-workflow.js";

await main({ name: "acme", workflows: [workflow] });
