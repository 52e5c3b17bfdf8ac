// Reports show the result of a query as a table, and SQLite's shell prints bare rows.

const FOOTER = /^(?:$|\(\d+ rows?\)$|\d+ rows? in set\b|Query OK\b|Empty set\b)/;

/** The rows of any tables as `1|x`, without their titles, rules and counts. */
export function rowsOfTables(lines: string[]): string[] {
  const kinds = lines.map((line) => (isRule(line) ? 'rule' : FOOTER.test(line) ? 'footer' : 'row'));
  const rows: string[] = [];
  let start = 0;
  kinds.forEach((kind, index) => {
    if (kind === 'row') rows.push(cellsOf(lines[index] ?? '').join('|'));
    // What stands above a rule with rows beneath it is the title.
    else if (kind === 'rule' && kinds[index + 1] === 'row') rows.length = start;
    else start = rows.length;
  });
  return rows;
}

function isRule(line: string): boolean {
  return /[-\u2500]{2}/.test(line) && !/[^-+|\s\u2500-\u257f]/.test(line);
}

function cellsOf(row: string): string[] {
  const cells = row.trim().split(/[|│]/);
  const isBoxed = cells.length > 2 && cells[0] === '' && cells.at(-1) === '';
  return (isBoxed ? cells.slice(1, -1) : cells).map((cell) => cell.trim().replace(/^NULL$/, ''));
}
