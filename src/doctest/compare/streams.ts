import { ANY_TEXT, isAnyLines, newBudget, partsMatch } from './wildcards';

/** A warning starts with a path and a line, which at a prompt are other than ours. */
const PLACE_OF_WARNING = /^\S{1,300}:\d+: (?=\w*Warning: )/;

interface Interleaved {
  /** The shown lines that are not stderr's. */
  others: string[];
  /** Stdout, with stderr's lines wherever the page has them. */
  text: string;
}

/** A page shows both streams as a terminal does, and may leave out any line of stderr. */
export function interleave(shown: string[], stdout: string[], stderr: string[], ellipsis: boolean): Interleaved {
  const budget = newBudget();
  const errors = stderr.map((line) => line.replace(PLACE_OF_WARNING, ''));
  const lastShown = new Map(shown.map((line, index) => [line, index]));
  const find = (line: string, lines: string[], from: number, to = lines.length): number => {
    const parts = line.split(ellipsis ? /\[\.\.\]|\.\.\./ : ANY_TEXT);
    for (let at = from; at < to && budget.steps > 0; at++) if (partsMatch(parts, lines[at] ?? '', budget)) return at;
    return -1;
  };
  const [others, merged]: [string[], string[][]] = [[], []];
  let [out, error, maySkip] = [0, 0, false];
  for (const [index, line] of shown.entries()) {
    if (isAnyLines(line)) {
      others.push(line);
      maySkip = true;
      continue;
    }
    const inStdout = find(line, stdout, out, maySkip ? stdout.length : Math.min(out + 1, stdout.length));
    const inStderr = inStdout < 0 ? find(line.replace(PLACE_OF_WARNING, ''), errors, error) : -1;
    if (inStderr >= 0) {
      merged.push([line]);
      error = inStderr + 1;
      continue;
    }
    others.push(line);
    // A stale line is taken for stderr's if stdout has ended, or its next line is shown further down.
    const wasStderr = out >= stdout.length || (lastShown.get(stdout[out] ?? '') ?? -1) > index;
    if (inStdout < 0 && wasStderr) merged.push(stderr.slice(error, ++error));
    else merged.push(stdout.slice(out, (out = Math.max(inStdout, out) + 1)));
    maySkip = false;
  }
  return { others, text: [...merged.flat(), ...stdout.slice(out)].map((line) => `${line}\n`).join('') };
}
