const F = '```';

/** Each is a start, a piece to repeat and an end, built to make some pattern or loop go back over its input. */
const INSIDE_BLOCKS = [
  'a',
  ' ',
  'a ',
  'a.',
  'a/',
  'a,',
  'a=',
  'A ',
  '(',
  'a(',
  '"',
  "'",
  '`',
  '"""',
  '\\',
  '-',
  '/*',
  '<<A ',
  ' #',
  'a:1',
  'A=b ',
  '$A',
  'ab|',
  'time ',
  'a=a\n',
  'a -b ',
  '&& ',
  '; ',
  'a\n',
  '\n',
  'a(1)\n',
  'import a\n',
  '>>> a\n',
  '>>> (\n',
  '> a\n',
  '$ a\n',
  '$ "\n',
  'echo a\n',
  'python a.py\n',
  'pip install a\n',
  'Error: a\n',
  'a <--- a\n',
  '> Uncaught a\n',
  'In [1]: a\n[a,\n a]\n',
  'int a = 1;\n',
  `${'a '.repeat(79)}\n`,
  `${'a.'.repeat(79)}\n`,
  `${' '.repeat(158)}a\n`,
  `${'a:'.repeat(79)}\n`,
  `${'Aa.'.repeat(52)}\n`,
  `x = f(${'a_b, '.repeat(30)})\n`,
  `${' '.repeat(80)}${'a'.repeat(70)}(b)\n`,
  `at ${'a ('.repeat(50)}\n`,
];
/** These follow a line of real code, so that the block is read as code. */
const INSIDE_CODE = [
  'for ',
  'a = ',
  '(',
  ') {',
  '(a) => ',
  '{ |',
  '"',
  "'",
  '\\',
  '/*',
  '(/',
  '(/[',
  '<<A ',
  '--[[',
  '#[',
  '%w[',
  'r#"',
  'a.b(c)\n',
  'a(1) => 1\n',
  'async (await ',
  'a(1) // b c\n',
  'Error: ',
];
/** These follow a statement, as its comment or in a sentence about it. */
const RESULTS = [
  'returns (',
  'returns 1 ',
  '1 ',
  '1, ',
  'a(',
  'a(1).',
  '`a` ',
  '"',
  'should be `',
  'a.',
  'Aa',
  'the ',
  '[',
  ' ',
  'Time zone: ',
  '<a b="',
  '<a b=c',
  '](a "',
  'f(\n',
  'version ',
  '`a(1)` => ',
  'with `--a` ',
  '**1',
];
const NUMBERED = [
  'a#\n',
  '$ a#\n',
  'a #\n',
  '>>> #\n',
  '// f#.js\na\n',
  '$ cat f#.py\na\n',
  '$ python a.py #\n',
  'x#.y(#)\n',
  'cat f#.txt\n',
  '$ ./tally# -a\n',
  'tally -a #\nError: a\n',
];
const MARKDOWN = [
  ' ',
  '`',
  '`` ` ',
  '<!--',
  '<!-- a -->',
  '<a ',
  '<details>\n',
  '> ',
  '- ',
  '> a\nb\n',
  '- a\n',
  '[a]: b\n',
  '[a\n',
  '[a]: b "\n',
  'a\n',
  '# a\n',
  '*',
  '_',
  ':',
  '/run\n',
  '` /run\n',
  `${F}\n`,
  `${F}a\n`,
  `a: ${F}\n`,
  `a ${F}b\n`,
  `a${F}\n`,
  `${F}a(1)${F}\n`,
  `### a\n\n${F}shell\n${F}a\nb\n${F}\n`,
  `- ${F}\n`,
  `${F}a\n${F}a\n\n\n\n`,
];

function fill(piece, chars) {
  if (!piece.includes('#') || !NUMBERED.includes(piece)) return piece.repeat(Math.ceil(chars / piece.length));
  return Array.from({ length: Math.ceil(chars / (piece.length + 4)) }, (_, index) => piece.replaceAll('#', index)).join(
    '',
  );
}

export function hostileTexts(chars) {
  const inBlock = (piece) =>
    ['', 'python', 'bash'].map((tag) => [
      `${tag} block of ${JSON.stringify(piece.slice(0, 20))}`,
      () => `Look:\n${F}py\nimport a\nprint(a)\n${F}\nand\n${F}${tag}\n${fill(piece, chars)}x\n${F}\n`,
    ]);
  const inCode = (piece) =>
    ['python', 'js', 'ruby', 'php', 'lua', 'rust'].map((tag) => [
      `${tag} code with ${JSON.stringify(piece)}`,
      () => `Look:\n${F}${tag}\n${'f(a);\n'.repeat(9)}g(${fill(piece, chars)});\n${F}\n`,
    ]);
  const around = (piece) => [
    [`text of ${JSON.stringify(piece)}`, () => `${fill(piece, chars)}x\n${F}py\nprint(1)\n${F}\n/run\n`],
    [`info string of ${JSON.stringify(piece)}`, () => `/run ${F}${fill(piece, chars)}x\n1\n${F}\n`],
  ];
  const many = [
    `${F}\n${'a\n'.repeat(chars / 1060)}${F}\n`,
    `${F}\n${'$ a\n'.repeat(chars / 2120)}${F}\n`,
    `a.py\n${F}py\nimport a\n${'a.b()\n'.repeat(chars / 3200)}${F}\n`,
    `${F}sh\n${'python a.py\n'.repeat(chars / 6400)}${F}\n`,
    `${F}stdin\n${'a'.repeat(chars / 520)}\n${F}\n`,
  ];
  const missing = Array.from({ length: 40 }, (_, index) => `a${index}.yml`).join(' ');
  const pairs = [
    ['data and commands that lack files', `${F}toml\na\n${F}\n`, `Run:\n${F}sh\nlint ${missing}\n${F}\n`],
    [
      'definitions and their uses',
      `${F}js\nconst a = [${'1,'.repeat(400)}];\n${F}\n`,
      `${F}js\nconsole.log(a);\n${F}\n`,
    ],
  ];
  return [
    ...pairs.map(([name, ...pieces]) => [name, () => `Look:\n${pieces.map((piece) => piece.repeat(249)).join('')}`]),
    ...[...INSIDE_BLOCKS, ...NUMBERED].flatMap(inBlock),
    ...INSIDE_CODE.flatMap(inCode),
    ...MARKDOWN.flatMap(around),
    ...RESULTS.flatMap((piece) => [
      [
        `comments of ${JSON.stringify(piece)}`,
        () => `Look:\n${F}js\n${fill(`f(1); // ${fill(piece, 1900)}\n`, chars)}${F}\n`,
      ],
      [
        `sentences of ${JSON.stringify(piece)}`,
        () => fill(`f(1)\nIt ${fill(piece, 480)}\n${fill(piece, 1900)}\n`, chars),
      ],
    ]),
    ['values of many statements', () => `Look:\n${F}js\n${fill('f(1) // 1, should be 2\n', chars)}${F}\nI expected 3.`],
    [
      'a wish of many statements',
      () =>
        ['Actual', 'Expected'].map((side) => `${side}:\n${F}\n${fill(`>>> f()\n${side}\n`, chars / 2)}${F}\n`).join(''),
    ],
    [
      'many sentences beneath many values',
      () => `${F}\n${fill('>>> f()\n1\n', chars)}${F}\n${fill('`f()` gives 2, not 3. \n', chars)}`,
    ],
    ...many.map((piece) => [
      `499 blocks of ${JSON.stringify(piece.slice(0, 20))}`,
      () => `Look:\n${F}py\nprint(1)\n${F}\n${piece.repeat(499)}`,
    ]),
  ];
}
