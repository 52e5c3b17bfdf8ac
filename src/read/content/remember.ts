const MAX_ENTRIES = 100_000;

/** Each line is looked at several times, and a hostile text is mostly one line again and again. */
export function remembering<Value>(compute: (line: string) => Value): (line: string) => Value {
  const known = new Map<string, Value>();
  return (line) => {
    const value = known.get(line) ?? compute(line);
    if (known.size >= MAX_ENTRIES) known.clear();
    known.set(line, value);
    return value;
  };
}
