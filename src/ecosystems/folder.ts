import { posix } from 'node:path';
import type * as z from 'zod';
import { orNothing } from '../receipt/error';
import type { Tree } from './tree';

const DAY_MS = 86_400_000;
const NOT_THE_LIBRARY =
  /(^|\/)(\.[^/]*|tests?|testing|testdata|fixtures|docs?|examples?|samples?|bench(marks?)?|scripts|tools|_?vendor|third[_-]party|node_modules)\//i;

/** The files as seen from one folder, which is how an ecosystem looks at a project. Their content is hostile. */
export class Folder {
  /** Those beneath the folder, relative to it. */
  readonly paths: string[];
  readonly #all: Set<string>;

  constructor(
    readonly files: Tree,
    readonly path: string,
  ) {
    const prefix = path === '.' ? '' : `${path}/`;
    this.paths = files.paths.filter((one) => one.startsWith(prefix)).map((one) => one.slice(prefix.length));
    this.#all = new Set(this.paths);
  }

  /** The first midnight after the commit, so that the commits of one day resolve the same versions. */
  get asOf(): string {
    return new Date((Date.parse(this.files.date) || Date.now()) + DAY_MS).toISOString().slice(0, 10);
  }

  has(name: string): boolean {
    return this.#all.has(name);
  }

  /** Empty for a file that is absent. */
  async read(name: string): Promise<string> {
    const text = this.has(name) ? await this.files.read(this.fromTop(name)) : undefined;
    return (text ?? '').replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  }

  /** Undefined for a file that does not parse or does not fit. The package manager will say what is wrong with it. */
  async readToml<T>(name: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const [text, { parse }] = await Promise.all([this.read(name), import('smol-toml')]);
    return orNothing(() => schema.parse(parse(text)));
  }

  at(name: string): Folder {
    return new Folder(this.files, this.fromTop(name));
  }

  /** This folder and those above it, the nearest first. */
  upward(): Folder[] {
    return this.path === '.' ? [this] : [this, ...this.at('..').upward()];
  }

  /** The text of the nearest file of one of these names, here or above. */
  async readNearest(...names: string[]): Promise<string> {
    for (const folder of this.upward()) for (const name of names) if (folder.has(name)) return folder.read(name);
    return '';
  }

  fromTop(name: string): string {
    return posix.join(this.path, name);
  }

  /** The way from this folder to another. */
  to(other: Folder): string {
    return posix.relative(`/${this.path}`, `/${other.path}`) || '.';
  }
}

/** False for a file in a folder of tests, examples, tools or other people's code. */
export function isOfLibrary(path: string): boolean {
  return !NOT_THE_LIBRARY.test(path);
}
