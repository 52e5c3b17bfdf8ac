/** The later records win. */
export function merged<T>(records: (Record<string, T> | undefined)[]): Record<string, T> {
  return Object.fromEntries(records.flatMap((record) => Object.entries(record ?? {})));
}
