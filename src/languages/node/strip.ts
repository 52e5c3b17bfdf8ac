import { parse } from 'acorn';
import { type Options, transform } from 'sucrase';
import { NoticeError, orNothing } from '../../receipt/error';

const AS_WRITTEN = { disableESTransforms: true };
const NAMESPACE = /(?<=^|[;}])[ \t]*(?:export[ \t]+)?(?:namespace|module)[ \t]+[\w$.]+\s*\{/gm;

/** TypeScript as JavaScript, line for line. What only its own compiler can turn into JavaScript is refused by name. */
export function withoutTypes(filePath: string, text: string, options: Partial<Options> = {}): string {
  const strip = (code: string, more: Options['transforms'] = []): string =>
    transform(code, { ...AS_WRITTEN, transforms: ['typescript', ...more], filePath, ...options }).code;
  const refusal = (feature: string): NoticeError =>
    new NoticeError(
      'bad-input',
      `${filePath}: ${feature} cannot run here, where TypeScript's types are removed and nothing is compiled. ` +
        'Write the example another way, or post the JavaScript that `tsc` makes of it.',
    );

  let plain: string;
  try {
    plain = strip(text);
  } catch (error) {
    const feature = orNothing(() => strip(text, ['jsx'])) ? 'JSX' : featureAt(error, text);
    throw feature ? refusal(feature) : error;
  }
  // Sucrase drops a namespace without a word. As a plain block, one that holds only types leaves nothing either.
  const opened = text.search(NAMESPACE) < 0 ? undefined : orNothing(() => strip(text.replace(NAMESPACE, '{')));
  if (opened && essence(opened) !== essence(plain)) throw refusal('a namespace that holds values');
  const feature = unparsedFeature(plain);
  if (feature) throw refusal(feature);
  return plain;
}

export function asCommonJs(code: string, more: Options['transforms'] = []): string {
  return transform(code, { ...AS_WRITTEN, transforms: ['imports', ...more] }).code;
}

/** Sucrase leaves these in, and Node would call them a syntax error. Any other is Node's to report. */
function unparsedFeature(code: string): string | undefined {
  try {
    parse(code, { ecmaVersion: 'latest', sourceType: 'module', allowReturnOutsideFunction: true });
    return undefined;
  } catch (error) {
    return featureAt(error, code);
  }
}

/** Both parsers say where they stopped. */
function featureAt(error: unknown, code: string): string | undefined {
  const { pos = 0 } = error as { pos?: number };
  if (code[pos] === '@') return 'a decorator';
  return code.slice(0, pos).trimEnd().endsWith('accessor') ? 'an `accessor` field' : undefined;
}

function essence(code: string): string {
  return code.replace(NAMESPACE, '').replace(/\/\/.*|\/\*[^]*?\*\/|[\s{};]/g, '');
}
