// A program that a signal kills says nothing itself. What a report shows is its shell's notice.

const NOTICES: [signal: string, words: string][] = [
  ['SIGSEGV', 'segmentation fault'],
  ['SIGABRT', 'aborted|abort trap|abort|iot instruction'],
  ['SIGFPE', 'floating point exception'],
  ['SIGILL', 'illegal (?:hardware )?instruction'],
  ['SIGBUS', 'bus error'],
  ['SIGTRAP', 'trace/breakpoint trap|trace trap'],
];
/** As Bash, zsh and a script put it: alone, after `zsh:`, or after the process's number. */
const BEFORE = String.raw`^(?:zsh: |\[\d+\] +\d+ |\S+: line \d+: +\d+ )?`;
const AFTER = String.raw`(?:: \d+| +\(core dumped\))?(?:$|  +\S| \.?/)`;
const PATTERNS = NOTICES.map(([signal, words]) => ({
  signal,
  pattern: new RegExp(`${BEFORE}(?:${words})${AFTER}|\\b(?:by signal|signal:) \\W?(?:\\d+[:,] )?${signal}\\b`, 'i'),
}));
const LINE_CHARS = 300;

/** The signal that the last such notice names, and the notice. */
export function crashIn(lines: string[]): { signal: string; notice: string } | undefined {
  for (const line of lines.toReversed()) {
    const notice = line.slice(0, LINE_CHARS).trim();
    const found = PATTERNS.find(({ pattern }) => pattern.test(notice));
    if (found) return { signal: found.signal, notice };
  }
  return undefined;
}
