import { spansIn } from '../read/markdown/inline';
import { parsePieces } from '../read/markdown/pieces';
import { NoticeError } from '../receipt/error';

/** Each may take two setups and four runs, and anyone can open a pull request. */
const MAX_LINKED = 30;

const KEYWORD = String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?::[ \t]*|[ \t]+)`;
const REPOSITORY = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const ADDRESS = String.raw`https?://(?<host>[\w.:-]{1,253})/(?<long>${REPOSITORY})/issues/`;
const REFERENCE = `(?:(?<short>${REPOSITORY})?#|GH-|${ADDRESS})`;
/** The address may be in angle brackets, or be the target of a link. */
const CLAIM = new RegExp(String.raw`${KEYWORD}(?:<|\[[^\]\n]{0,200}\]\()?${REFERENCE}(?<number>[1-9]\d{0,8})\b`, 'gi');

/** The issues of this repository that a pull request says it fixes, in GitHub's own closing words. */
export function linkedIssues(texts: string[], repository: string, serverUrl: string): number[] {
  const numbers = [...texts.map(said).join('\n').matchAll(CLAIM)].flatMap(
    ({ groups: { short, long, host, number } = {} }) => {
      const sameHost = host === undefined || host.toLowerCase() === new URL(serverUrl).host;
      return sameHost && (short ?? long ?? repository).toLowerCase() === repository.toLowerCase()
        ? [Number(number)]
        : [];
    },
  );
  const issues = [...new Set(numbers)];
  if (issues.length <= MAX_LINKED) return issues;
  throw new NoticeError(
    'too-large',
    `The pull request says that it fixes ${issues.length} issues, and at most ${MAX_LINKED} are replayed. Split it.`,
  );
}

/** Without code and HTML comments, where templates keep examples such as "Fixes #123". */
function said(text: string): string {
  const prose = parsePieces(text).filter(({ kind }) => kind !== 'code');
  return prose
    .flatMap((piece) => {
      const spans = spansIn(piece.text);
      const before = spans.map(({ start }, index) => piece.text.slice(spans[index - 1]?.end ?? 0, start));
      return [...before, piece.text.slice(spans.at(-1)?.end ?? 0)];
    })
    .join('\n');
}
