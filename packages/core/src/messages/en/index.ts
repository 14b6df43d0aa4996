import { diff } from "./diff.ts";
import { failures } from "./failures.ts";
import { milestones } from "./milestones.ts";
import { notices } from "./notices.ts";
import { pages } from "./pages.ts";
import { progress } from "./progress.ts";
import { questions } from "./questions.ts";
import { shipping } from "./shipping.ts";
import { stops } from "./stops.ts";

/** Every message that state can name. Keys are stored, so they never change; `<kind>.<id>` labels an option. */
export const english = {
  ...pages,
  ...diff,
  ...questions,
  ...progress,
  ...stops,
  ...shipping,
  ...notices,
  ...milestones,
  ...failures,
};
