import { foundIn, type Learned } from '../../learner';

const SUGGESTED = /note: .*(?:#include |include [‘'])(<[\w./]+>)/g;

/** Names of C++ that are also their header's, with or without a longer ending such as `_view`. */
const AS_HEADER =
  `string_view string vector array map set unordered_map unordered_set list deque queue stack tuple optional
  variant any span bitset complex chrono filesystem ranges locale regex thread mutex atomic future format`.split(/\s+/);

/** The compiler suggests few of these, and only once it has got past the errors above them. */
const OTHERS: [header: string, names: RegExp][] = [
  ['iostream', /^(w?(cout|cerr|clog|cin)|endl)$/],
  ['sstream', /stringstream$/],
  ['fstream', /fstream$/],
  ['iomanip', /^(setw|setprecision|setfill|put_time|quoted)$/],
  ['memory', /^((unique|shared|weak)_ptr|make_(unique|shared))$/],
  ['algorithm', /^(sort|find(_if)?|min|max|transform|reverse|copy|count(_if)?|for_each)$/],
  ['numeric', /^(accumulate|iota|gcd)$/],
  ['functional', /^function$/],
  ['limits', /^numeric_limits$/],
  ['ranges', /^views$/],
  ['stdexcept', /^((runtime|logic)_error|invalid_argument|out_of_range)$/],
  ['math.h', /^(NAN|INFINITY|M_PI|sqrt|pow|sin|cos|exp|log|fabs|floor|ceil|round|isnan|isinf|nan)$/],
  ['time.h', /^(tm|time_t|time|strftime|localtime|gmtime|mktime)$/],
  ['stdint.h', /^u?int(8|16|32|64)_t$/],
];

/** The standard headers for names that the compiler missed, and for any others in `std` that the code uses. */
export function standardHeaders(missing: string[], code: string, log: string, isCpp: boolean): Learned[] {
  const names = [...new Set([...missing, ...foundIn(code, /\bstd::(\w+)/g)])];
  const known = names.flatMap((name) => {
    const header = AS_HEADER.find((one) => one === name) ?? OTHERS.find(([, pattern]) => pattern.test(name))?.[0];
    return header && (isCpp || header.endsWith('.h')) ? [{ name, path: `<${header}>` }] : [];
  });
  const suggested = log.split(/(?=\berror: |\bwarning: )/).flatMap((message) => {
    const name = /[‘'](?:\w+::)*(\w+)[’']/.exec(message)?.[1] ?? '';
    return foundIn(message, SUGGESTED).map((path) => ({ name, path }));
  });
  return [...suggested, ...known]
    .filter(({ path }) => !code.includes(path))
    .map(({ name, path }) => ({ name, text: `#include ${path}` }));
}
