import { foundIn, type Learned, type Learner } from '../../learner';
import search from './search.sh';
import { standardHeaders } from './standard';

const MISSING =
  /error: (?:[‘'](?:\w+::)*(\w+)[’'] (?:undeclared|was not declared|has not been declared|does not name|is not a member|in namespace)|(?:unknown type name|implicit declaration of function) [‘'](\w+))/g;

interface Header {
  file: string;
  /** As users include it. */
  path: string;
  timesShown: number;
}

export const cLearner: Learner = {
  async learn({ language, log: wholeLog, pieces, claimed, tree }, probe) {
    const log = aboutSnippet(wholeLog);
    const code = pieces.join('\n');
    const missing = foundIn(log, MISSING).filter((name) => !claimed.includes(name));
    if (missing.length === 0) return [];
    const standard = standardHeaders(missing, code, log, language === 'cpp');
    // A namespace that is missing hides which of its members are.
    const members = missing
      .filter((name) => name !== 'std')
      .flatMap((name) => foundIn(code, new RegExp(`\\b${name}::(\\w+)`, 'g')));
    const isOwn = (name: string): boolean => !code.includes(`${name}::`) && !standard.some((one) => one.name === name);
    const names = [...new Set([...missing.filter(isOwn), ...members])];
    if (!tree || names.length === 0) return standard;
    return [...standard, ...projectHeaders(await probe.script(search, names), names, code)];
  },
  statement: /^#include <\w[\w./+-]*>$/,
};

/** A name that one of the project's own headers lacks may be the bug. Those are named by absolute paths. */
function aboutSnippet(log: string): string {
  const messages = log.split(/^(?=\S{1,500}:\d+:\d+: (?:error|warning): )/m);
  return messages.filter((message) => !/^(\/|\.\.\/)/.test(message)).join('');
}

/** As few as will do, since each costs compile time. The best documented come first. */
function projectHeaders(lines: string[][], names: string[], code: string): Learned[] {
  const rows = (kind: string): string[][] => lines.filter(([first]) => first === kind).map((words) => words.slice(1));
  const headers = rows('header')
    .flatMap(([file = '']) => publicHeader(file, rows('shown')))
    .filter(({ path }) => !code.includes(path))
    .sort((a, b) => b.timesShown - a.timesShown);
  const chosen = new Map<Header, string>();
  for (const name of names) {
    const files = rows('declares').flatMap(([declared, file]) => (declared === name ? [file] : []));
    const declaring = headers.filter(({ file }) => files.includes(file));
    if (declaring[0] && !declaring.some((header) => chosen.has(header))) chosen.set(declaring[0], name);
  }
  // Support for a part of another library, such as std::chrono, adds no name, and is in a header named after that part.
  for (const header of chosen.size > 0 ? headers : []) {
    const name = /(\w+)\.\w+$/.exec(header.path)?.[1] ?? '';
    if (header.timesShown > 0 && code.includes(`::${name}::`) && !chosen.has(header)) chosen.set(header, name);
  }
  return [...chosen].map(([{ path }, name]) => ({ name, text: `#include <${path}>` }));
}

/** One that lies in an `include` folder or at the top, or else one that the docs include. */
function publicHeader(file: string, shown: string[][]): Header[] {
  const path =
    /(?:\/include\/|^\.\/(?:src\/)?(?=[^/]+$))(.+)/.exec(file)?.[1] ??
    shown.find(([, one]) => file.endsWith(`/${one}`))?.[1];
  const times = shown.find(([, one]) => one === path)?.[0] ?? 0;
  return path ? [{ file, path, timesShown: Number(times) }] : [];
}
