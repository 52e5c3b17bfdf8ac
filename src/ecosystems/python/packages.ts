import { PACKAGES } from '../paths';
import type { Installer } from '../types';
import LOAD_PIP from './scripts/load-pip.py';
import INSTALL from './scripts/packages.py';

const FOLDER = `${PACKAGES}/python`;
const NAME = String.raw`[a-z\d](?:[\w.-]*[a-z\d])?`;
const CLAUSE = String.raw` ?(?:===?|[~!<>]=|[<>]) ?\w[\w.*+!-]*`;

export const pythonPackages: Installer = {
  tool: 'pip',
  languages: ['python'],
  form: new RegExp(String.raw`^${NAME}(\[[\w.,-]+\])?(${CLAUSE}(,${CLAUSE})*)?$`, 'i'),
  expected: '`numpy` or `numpy==2.1`',
  plan: (specs, { executable }) => ({
    command: [executable, '-c', INSTALL, LOAD_PIP, FOLDER, ...specs],
    choices: { python: executable },
  }),
  env: { PYTHONPATH: FOLDER },
  path: [`${FOLDER}/bin`],
};
