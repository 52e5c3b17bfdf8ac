import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch, NODE, ours, ratio, ROOT, sideBySide, timed } from './measure.mjs';

const SANDBOX_RUNTIME = join(ROOT, 'node_modules/@anthropic-ai/sandbox-runtime/dist/cli.js');

const defaultPython = async () => (await timed(['python3', '-c', 'import sys; print(sys.executable)'])).stdout.trim();

export default () =>
  inScratch(async (cwd) => {
    writeFileSync(join(cwd, 'hello.md'), '```python\nprint(6 * 7)\n```\n');
    const commands = {
      node: NODE,
      exec: ours('exec', 'true'),
      run: ours('run', 'hello.md'),
      system: ['env', 'PATH=/usr/bin:/bin', ...ours('run', 'hello.md')],
      python: [await defaultPython(), '-c', '1'],
      peer: [process.execPath, SANDBOX_RUNTIME, 'true'],
    };
    const ms = await sideBySide(commands, 11, { cwd });
    return [
      ratio('cold `exec true` against `node -e 1`', ms.exec, ms.node),
      ratio("sandbox-runtime's CLI against `exec`, both running `true`", ms.peer, ms.exec),
      ratio("`run` of one Python line, witness included, against `node -e 1`: Debian's Python", ms.system, ms.node),
      ratio('the same with the Python first on PATH', ms.run, ms.node),
      ratio('one bare start of that Python against `node -e 1`', ms.python, ms.node),
    ];
  });
