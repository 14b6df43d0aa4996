// Simplified Chinese. Model-translated, and not reviewed by a native speaker.
import type { Catalogue } from "../message.ts";
import { diff } from "./diff.ts";
import { failures } from "./failures.ts";
import { milestones } from "./milestones.ts";
import { notices } from "./notices.ts";
import { pages } from "./pages.ts";
import { progress } from "./progress.ts";
import { questions } from "./questions.ts";
import { shipping } from "./shipping.ts";
import { stops } from "./stops.ts";

export const catalogue: Partial<Catalogue> = {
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
