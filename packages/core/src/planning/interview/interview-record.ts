import { z } from "zod";

/** Something that a worker saw in the project. Code has confirmed that its file exists. */
export interface ProjectFinding {
  /** Such as `F1`. */
  id: string;
  file: string;
  fact: string;
}
export const ProjectFindingSchema = z.object({
  id: z.string(),
  file: z.string(),
  fact: z.string(),
}) satisfies z.ZodType<ProjectFinding>;

export interface Exchange {
  /** Such as `approach` or `risks`: one of the round's topics. */
  topic: string;
  question: string;
  /** The finding that the question rests on. */
  finding?: ProjectFinding;
  /** The labels of the chosen options. */
  choices: string[];
  /** The person's own words. */
  notes?: string;
  /** Nobody answered: a run with `yes` took the recommended option. */
  assumed?: boolean;
}
const ExchangeSchema = z.object({
  topic: z.string(),
  question: z.string(),
  finding: ProjectFindingSchema.optional(),
  choices: z.array(z.string()),
  notes: z.string().optional(),
  assumed: z.boolean().optional(),
}) satisfies z.ZodType<Exchange>;

export interface InterviewRound {
  /** Counted from 1. */
  number: number;
  category: string;
  exchanges: Exchange[];
}
export const InterviewRoundSchema = z.object({
  number: z.number(),
  category: z.string(),
  exchanges: z.array(ExchangeSchema),
}) satisfies z.ZodType<InterviewRound>;

export interface InterviewRequest {
  /** Every question must cite one. With none, as in an empty project, questions cite nothing. */
  findings: ProjectFinding[];
  /** The rounds that are planned, in order. Further ones are on areas that the person picks. */
  rounds: { category: string; topics: { name: string; multiple?: boolean; required?: boolean }[] }[];
  /** The person cannot end the interview before this many. */
  leastRounds: number;
  /** Ends once `leastRounds` are done, without asking whether that is enough. */
  endsItself?: boolean | undefined;
  /** Ends each round that is not closing with its summary, for the person to confirm or correct. */
  confirmsRounds?: boolean | undefined;
  /** What a further round may cover. By default, the topics of the planned rounds. */
  areas?: string[] | undefined;
  questions: { least: number; most: number };
  /** Whatever else the interviewer should know. */
  background(): string;
}
