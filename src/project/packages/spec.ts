import { npmPackages } from '../../ecosystems/node/packages';
import { pythonPackages } from '../../ecosystems/python/packages';
import type { Installer } from '../../ecosystems/types';
import { NoticeError, quoted } from '../../receipt/error';
import type { Packages } from '../../receipt/schema/request';

export type Manager = keyof Packages;

export const INSTALLERS: Record<Manager, Installer> = { python: pythonPackages, npm: npmPackages };

const MAX_SPEC_CHARS = 256;
const MAX_SPECS = 5000;

/** pip and npm read a word that ends like this as a file, whatever else it looks like. */
const ARCHIVE = /\.(whl|zip|egg|tar|t[gbxl]z|tar.(gz|bz2|xz|lz|lzma))(\[.*)?$/i;

/** A comma separates packages, except between the extras or the version clauses of one. */
const SEPARATOR = /,(?![^[]{0,256}\])(?! ?[<>=!~])/;

/** Sorts `--with` values by the package manager that they are for, going by the run's languages and then their form. */
export function parsePackages(specs: string[], languages: string[]): Packages {
  const all = Object.keys(INSTALLERS) as Manager[];
  const used = all.filter((name) => INSTALLERS[name].languages.some((language) => languages.includes(language)));
  const candidates = used.length > 0 ? used : all;
  const packages: Packages = {};
  for (const spec of new Set(specs.flatMap((text) => text.split(SEPARATOR)).map((text) => text.trim()))) {
    const [manager, other] = candidates.filter((name) => isSpec(spec, name));
    if (!manager) throw notASpec(spec, candidates);
    if (other) {
      throw new NoticeError(
        'bad-option',
        `${quoted(spec)} could be a Python or an npm package. ` +
          `Write ${quoted(`${spec}>=0`)} for Python or ${quoted(`${spec}@latest`)} for npm.`,
      );
    }
    (packages[manager] ??= []).push(spec);
  }
  return packages;
}

/** For specs and pins that come from a receipt. */
export function checkPackages(packages: Packages): void {
  for (const [manager, specs = []] of Object.entries(packages) as [Manager, string[] | undefined][]) {
    if (specs.length > MAX_SPECS) {
      throw new NoticeError('too-large', `A run can have ${MAX_SPECS} packages, and this has ${specs.length}.`);
    }
    const bad = specs.find((spec) => !isSpec(spec, manager));
    if (bad !== undefined) throw notASpec(bad, [manager]);
  }
}

export function isSpec(spec: string, manager: Manager): boolean {
  return spec.length <= MAX_SPEC_CHARS && INSTALLERS[manager].form.test(spec) && !ARCHIVE.test(spec);
}

function notASpec(spec: string, managers: Manager[]): NoticeError {
  const examples = managers.map((name) => INSTALLERS[name].expected).join(', or ');
  return new NoticeError(
    'bad-option',
    `\`--with\` cannot take ${quoted(spec)}. It takes a package's name and version, such as ${examples}, ` +
      'and never an option, a path or a URL.',
  );
}
