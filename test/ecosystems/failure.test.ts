import { expect, it } from 'vitest';
import { causeOf } from '../../src/render/reply/setup';

const WARNINGS = 'npm warn deprecated old@1: it has an error\n'.repeat(40);

it.each([
  ['npm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree', /ERESOLVE unable/, /lock file/],
  ["npm error code 128\nnpm error fatal: unable to access 'https://git.test/a/': 403", /git\.test/, /project\.network/],
  [
    '> calc@1 build\n> tsc --noEmitOnError\nsrc/a.ts(1,1): error TS2322: No.\nnpm error Lifecycle script failed',
    /TS2322/,
    /project\.setup/,
  ],
  ['go: go.mod requires go >= 1.99 (running go 1.22)', /requires go/, /another version/],
  [
    '[ERROR] COMPILATION ERROR :\n[ERROR] Source option 6 is no longer supported. Use 7 or later.',
    /Source option 6/,
    /another version/,
  ],
  [
    'a.c:1:10: fatal error: zlib.h: No such file or directory\nmake[2]: *** [a.o] Error 1',
    /zlib\.h/,
    /library of the system/,
  ],
  ['sh: 1: protoc: not found', /protoc/, /Install that command/],
  [
    'error: one\nSetup hit its timeout limit of 3s. Raise project.limits.timeout in the settings.',
    /timeout limit/,
    /^$/,
  ],
  ['no luck', /^no luck$/, /project\.setup/],
])('leads with the line that matters in %j', (log, line, fix) => {
  expect(causeOf(`${WARNINGS}${log}\nSetup ended with exit 1.\n`)).toEqual({
    line: expect.stringMatching(line),
    fix: expect.stringMatching(fix),
  });
});
