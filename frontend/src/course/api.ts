import { useQuery } from "@tanstack/react-query";
import { requestJson } from "../api/http";
import type { Expectation, SourceFile } from "../api/types";

export interface ListedLesson {
  slug: string;
  title: string;
  summary: string;
  classic: boolean;
  added: boolean;
}

export interface Term {
  id: string;
  name: string;
  text: string;
}

export interface Moment {
  at: number;
  select: string | null;
  say: string;
  /** The student reads the run with kubectl, so the page does not show it. */
  kubectl: boolean;
}

export interface Prediction {
  question: string;
  options: string[];
  /** Counted from 1. */
  answer: number;
  because: string;
}

/** What a challenge lets be edited, and where that is in the scenario as given. */
export interface Rule {
  object: string;
  field: string;
  file: string;
  line: number;
}

export interface Challenge {
  goal: string;
  hint: string;
}

export interface Lesson extends Omit<ListedLesson, "added"> {
  text: string;
  reference: string | null;
  prediction: Prediction | null;
  narration: Moment[];
  variants: { title: string; say: string }[];
  challenge: Challenge | null;
  files: SourceFile[];
  solution: SourceFile[] | null;
  /** The solution is, and with it all fixes and advice. */
  withheld: boolean;
  rules: Rule[];
  runs: { given: string; variants: string[] };
}

export interface Attempt {
  passed: boolean;
  forbidden: string[];
  expectations: Expectation[];
  requirements: { met: boolean; text: string }[];
  debrief: string;
  /** It passed before the lesson was changed, or was made from a scenario that the lesson no longer has. */
  lessonChanged: boolean;
  title: string;
  goal: string;
  rules: Rule[];
}

export interface Hunk {
  object: string;
  file: string;
  line: number;
  lines: string[];
}

export function lessonPath(slug: string): string {
  return `lessons/${encodeURIComponent(slug)}/`;
}

export function attemptPath(slug: string, runId: string): string {
  return `${lessonPath(slug)}attempts/${runId}/`;
}

export function useCourse() {
  return useQuery({
    queryKey: ["course"],
    queryFn: () => requestJson<{ lessons: ListedLesson[]; glossary: Term[]; problems: string[] }>("lessons/"),
    staleTime: 60_000,
  });
}

export function useLesson(slug: string) {
  return useQuery({
    queryKey: ["lesson", slug],
    async queryFn(): Promise<Lesson> {
      const path = lessonPath(slug);
      const lesson = await requestJson<Lesson>(path);
      return { ...lesson, runs: await requestJson(`${path}runs/`, { method: "POST" }) };
    },
  });
}
