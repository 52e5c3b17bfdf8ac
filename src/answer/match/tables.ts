// Reports show the result of a query as a table, and SQLite's shell prints bare rows.

const FOOTER = /^(?:$|\(\d+ rows?\)$|\d+ rows? in set\b|Query OK\b|Empty set\b)/;

/**
 * The rows of the tables as `1|x`, without their titles, rules and counts. Undefined when there is no table.
 * SQLite prints a null as it does an empty text, so `NULL` may pass for either.
 */
export function rowsOfTables(lines: string[], nullIsEmpty: boolean): string[] | undefined {
  const kinds = lines.map((line) => (isRule(line) ? 'rule' : FOOTER.test(line) ? 'footer' : 'row'));
  if (!kinds.includes('rule')) return undefined;
  const isRow = (index: number): boolean => kinds[index] === 'row';
  const isTitle = (index: number): boolean => kinds[index + 1] === 'rule' && isRow(index + 2);
  const gap = lines.some((line) => /[|│]/.test(line)) ? /[|│]/ : / {2,}/;
  return lines
    .filter((_, index) => isRow(index) && !isTitle(index))
    .map((row) => cellsOf(row, gap).map((cell) => (nullIsEmpty && cell === 'NULL' ? '' : cell)))
    .map((cells) => cells.join('|'));
}

function isRule(line: string): boolean {
  return /[-\u2500]{2}/.test(line) && !/[^-+|\s\u2500-\u257f]/.test(line);
}

function cellsOf(row: string, gap: RegExp): string[] {
  const cells = row.trim().split(gap);
  const isBoxed = cells.length > 2 && cells[0] === '' && cells.at(-1) === '';
  return (isBoxed ? cells.slice(1, -1) : cells).map((cell) => cell.trim());
}
