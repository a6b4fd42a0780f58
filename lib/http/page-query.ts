type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A page's query, where a repeated parameter counts once. */
export async function readPageQuery(
  searchParams: SearchParams,
): Promise<Partial<Record<string, string>>> {
  return Object.fromEntries(
    Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]),
  );
}
