import { useInfiniteQuery } from "@tanstack/react-query";
import { requestJson } from "../api/http";
import { Button } from "../ui/Button";

const PAGE = 20;

/** One of the API's paged lists, as far as it has been asked for. */
export function usePages<T>(path: string, query: Record<string, boolean | string> = {}) {
  return useInfiniteQuery({
    queryKey: ["mine", path, query],
    queryFn: ({ pageParam }) =>
      requestJson<{ next: string | null; results: T[] }>(path, { query: { ...query, limit: PAGE, offset: pageParam } }),
    initialPageParam: 0,
    getNextPageParam: ({ next }, pages) => (next ? pages.length * PAGE : null),
    select: ({ pages }) => pages.flatMap(({ results }) => results),
  });
}

export function More({ pages }: { pages: ReturnType<typeof usePages> }) {
  if (!pages.hasNextPage) return null;
  return (
    <Button disabled={pages.isFetching} onClick={() => void pages.fetchNextPage()}>
      Show older ones
    </Button>
  );
}
