import { ArrowRight } from "lucide-react";
import { Link } from "wouter";
import { useCourse } from "./api";

/** The way on from a lesson that is done. */
export function Onward({ slug }: { slug: string }) {
  const lessons = useCourse().data?.lessons ?? [];
  const next = lessons[lessons.findIndex((lesson) => lesson.slug === slug) + 1];
  return (
    <Link href={next ? `/learn/${next.slug}` : "/learn"} className="button primary">
      <ArrowRight aria-hidden /> {next ? "Next lesson" : "Back to the course"}
    </Link>
  );
}
