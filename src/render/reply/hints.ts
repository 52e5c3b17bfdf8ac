import { type OwnError, ownErrorsOf } from '../../answer/own-error';
import type { Reading } from '../../receipt/schema/reading';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { type Block, code, type Line, line, prose, say, strong } from '../format/document';
import { outputText } from './output';

interface Evidence {
  request: Request;
  run: Run;
  installs: string[];
  own: OwnError[];
  source: string;
  /** The end of stderr. */
  errors: string;
  /** The end of stdout, where a program may print an error that it caught. */
  printed: string;
}

const ERROR_CHARS = 8_000;
const CURLY_QUOTE = /[‘’“”]/;
const ODD_SPACE = /[\u00a0\u2007\u202f]/;
/** Before any string or comment of its line, where it cannot be meant. */
const INVISIBLE = /^[^\n"'`#/]{0,200}[\u200b\u200e\u200f\u2060]/m;
const SYNTAX_ERROR = /syntax ?error|parse error|unrecognized (character|token)|unexpected (symbol|EOF)|not found/i;
const END_OF_INPUT =
  /EOFError|end of file reached|NoSuchElementException(: No line found|\s+at \S*java\.util\.Scanner)/;
/** The errors of Python and Node, whose packages `--with` installs. */
const WITH_INSTALLS = /No module named|Cannot find (?:module|package)/;
const WITH_PACKAGES = ['python', 'javascript', 'typescript'];
const PACKAGE_OF_MODULE = /^(?:@[\w.-]+\/)?\w[\w-]*(?:\.js\b)?/;
/** At the end of its input, Ruby's `gets` gives nil. */
const NIL_LINE = /undefined method [`'](?:chomp|strip|split)' for nil/;
const MAIN = /^(?:def|function) (main|repro|reproduce) ?\(\)/m;
const NO_DISPLAY = /Cannot load backend '\w+'|no display name and no \$DISPLAY/;
const NO_NETWORK = [
  /failure in name resolution|Name or service not known|Network is unreachable|getaddrinfo/, // the C library
  /Could not resolve host|unable to resolve host/, // curl, git and wget
  /\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b/, // node
  /UnknownHostException|dial (tcp|udp)|failed to lookup address/, // Java, Go and Rust
];
const CAUGHT_NO_NETWORK =
  /failure in name resolution|Name or service not known|getaddrinfo (?:EAI_AGAIN|ENOTFOUND)|UnknownHostException: /;

/** Each row gives its advice when the evidence calls for it. */
const HINTS: Record<string, (evidence: Evidence) => Line | false | undefined> = {
  curlyQuotes: (evidence) =>
    trippedOn(CURLY_QUOTE, evidence) &&
    prose('The code has curly quotes, as phones type them, and ran unchanged. Replace them with `"` or `\'`.'),

  nonBreakingSpaces: (evidence) =>
    trippedOn(ODD_SPACE, evidence) &&
    prose('The code has non-breaking spaces, as web pages do, and ran unchanged. Replace them with plain spaces.'),

  invisibleCharacters: (evidence) =>
    trippedOn(INVISIBLE, evidence) &&
    prose(
      'The code has characters of no width, as copies from web pages do, and ran unchanged. Type those lines again.',
    ),

  endOfInput: ({ errors, source }) =>
    (END_OF_INPUT.test(errors) || (NIL_LINE.test(errors) && /\bgets\./.test(source))) &&
    prose('The program read past the end of its input. Give it a block tagged `stdin`.'),

  missingPackage({ errors, installs, own }) {
    const lacking = own.find(({ kind }) => kind === 'package');
    const name = PACKAGE_OF_MODULE.exec(lacking?.name ?? '')?.[0];
    if (!lacking || !name || errors.includes(`${lacking.name}: command not found`)) return undefined;
    if (!WITH_PACKAGES.includes(lacking.language ?? '') && !WITH_INSTALLS.test(errors)) {
      return prose('A package that the code needs is missing. Install it in `project.setup`.');
    }
    const option = code(`--with ${installs.join(',') || name}`);
    const condition = installs.length > 0 ? 'as the report does' : "if that is its package's name";
    return line`${code(name)} is not installed. Add ${option} to install it, ${condition}.`;
  },

  installLine: ({ request, errors, installs }) =>
    installs.length > 0 &&
    !request.packages &&
    !request.project &&
    !WITH_INSTALLS.test(errors) &&
    line`The report's install line was not run. If the code needs it, add ${code(`--with ${installs.join(',')}`)}.`,

  unknownName({ request, source, own }) {
    const { name, step } = own.find(({ kind }) => kind === 'name') ?? {};
    if (!name || step === undefined || own[0]?.kind === 'package') return undefined;
    // A session goes on after the statement that should have made the name has failed.
    const isSession = request.steps.some(({ statements }) => statements);
    const isAssigned = source.includes(`\n${name} = `) && !source.includes(`\n${name} = ${name}`);
    if (isSession && isAssigned) return undefined;
    const setting = code(`languages.${request.steps[step]?.language}.prelude`);
    return line`Define ${code(name)} in the code. An import that reports often leave out can go in ${setting}.`;
  },

  uncalledMain({ run, source }) {
    if (run.status !== 'ok' || run.stdout.bytes + run.stderr.bytes > 0) return undefined;
    const name = MAIN.exec(source)?.[1];
    if (!name || source.split(new RegExp(`\\b${name}\\b`)).length > 2) return undefined;
    return line`Nothing calls ${code(name)}, so it did not run. Add ${code(`${name}()`)} at the end.`;
  },

  noDisplay: ({ errors }) =>
    NO_DISPLAY.test(errors) &&
    prose("The sandbox has no display. Without a backend of the code's own choosing, `plt.show()` saves the figure."),

  closedNetwork: ({ request, errors, printed }) =>
    !request.network &&
    (NO_NETWORK.some((pattern) => pattern.test(errors)) || CAUGHT_NO_NETWORK.test(printed)) &&
    prose(
      'The sandbox has no network, which looks like a DNS failure. `--net` opens the hosts in the `network` setting.',
    ),
};

/** Such characters are fine inside a string, so they are blamed only for an error that they can cause. */
function trippedOn(character: RegExp, { run, source, errors }: Evidence): boolean {
  if (run.status === 'ok' || !character.test(source)) return false;
  const named = run.steps.some(({ error }) => error?.kind === 'NameError' && character.test(error.message));
  return named || run.status === 'compile-error' || SYNTAX_ERROR.test(errors);
}

export function hints(request: Request, runs: Run[], reading: Reading | undefined): Block[] {
  const source = request.files.map((file) => file.text).join('\n');
  const evidence = runs
    .filter((run) => run.status !== 'setup-failed')
    .map((run) => {
      const [errors = '', printed = ''] = [run.stderr, run.stdout].map((out) => outputText(out).slice(-ERROR_CHARS));
      return {
        request,
        run,
        source,
        own: ownErrorsOf(request, run),
        errors,
        printed,
        installs: reading?.installs ?? [],
      };
    });
  return Object.values(HINTS).flatMap((hint) => {
    const advice = evidence.map(hint).find(Boolean);
    return advice ? [say`💡 ${strong('Hint:')} ${advice}`] : [];
  });
}
