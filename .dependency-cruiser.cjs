/** The folders of `src/`, from the top. A folder imports only from rows beneath its own. */
const ROWS = [
  ['action', 'cli'],
  ['triage', 'recheck', 'doctest'],
  ['flow'],
  ['witness'],
  ['bisect'],
  ['resolve', 'execute', 'render', 'github'],
  ['project'],
  ['ecosystems'],
  ['read', 'sandbox', 'bridge'],
  ['answer'],
  ['settings', 'languages'],
  ['receipt'],
];

const downwardOnly = ROWS.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-downward`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...ROWS.slice(depth + 1).flat()].join('|')})/` },
  })),
);

module.exports = {
  forbidden: [
    ...downwardOnly,
    {
      name: 'every-folder-has-a-row',
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/(${ROWS.flat().join('|')})/` },
      to: {},
    },
    {
      name: 'read-answer-and-render-are-pure',
      severity: 'error',
      from: { path: '^src/(read|answer|render)/' },
      to: { path: '^(node:)?(fs|child_process|net|https?|os)(/|$)' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: { path: '^src/' },
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
