import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Source files that are not for Node to run: importing one gives its text, to be run by the sandbox. */
const TEXT_EXTENSIONS = ['.py', '.sh', '.cjs', '.pl', '.rb', '.cmake'];

/** Undefined for any other module. */
export function assetText(path) {
  const isAsset = path.startsWith(`${resolve('src')}/`) && TEXT_EXTENSIONS.some((end) => path.endsWith(end));
  return isAsset ? readFileSync(path, 'utf8') : undefined;
}

/** The module that stands for an asset. */
export function assetModule(path) {
  const text = assetText(path);
  return text && `export default ${JSON.stringify(text)}`;
}

/** Node's hook for loading a module; see register.mjs. */
export function load(url, context, next) {
  const source = url.startsWith('file:') && assetModule(fileURLToPath(url));
  return source ? { format: 'module', source, shortCircuit: true } : next(url, context);
}
