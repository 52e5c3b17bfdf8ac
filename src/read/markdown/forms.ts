// An issue form wraps some fields in a fence. When the reporter types fences there too, CommonMark pairs them wrongly,
// and every later field turns inside out.
import { BARE, lineAt, nextFence, OPENER, type Parser, type State, TAGGED } from './rules';

const FIELD_TITLE = /^### /;
const MAX_INNER_FENCES = 8;

export function acceptFormFields({ block }: Parser): void {
  block.ruler.before('fence', 'form_field', formField);
  block.ruler.before('fence', 'stray_fence', strayFence, { alt: ['paragraph'] });
}

/** Reads the inside of a field as Markdown, when it holds fences that pair off. */
function formField(state: State, start: number, end: number): boolean {
  const opener = lineAt(state, start);
  if (!OPENER.test(opener) || /^`+ ?(?:markdown|md|mdx|output|stdin)\b|=/i.test(opener)) return false;
  const inner = nextFence(state, start + 1, end);
  if (inner === undefined || !OPENER.test(lineAt(state, inner))) return false;
  const closer = fieldEnd(state, inner, end);
  if (closer === undefined || !isWrapped(state, start, inner, closer)) return false;
  const { lineMax, tokens } = state;
  const count = tokens.length;
  state.lineMax = closer;
  state.md.block.tokenize(state, start + 1, closer);
  Object.assign(state, { lineMax, line: closer + 1 });
  const only = tokens.length === count + 1 ? tokens[count] : undefined;
  if (only?.type === 'fence' && !only.info.trim()) only.info = opener.replace(/^`+/, '');
  return true;
}

/** A bare inner fence may just as well close the first block, so it needs more evidence than a tagged one. */
function isWrapped(state: State, start: number, inner: number, closer: number): boolean {
  const opener = lineAt(state, start);
  const atOnce = state.skipEmptyLines(start + 1) === inner;
  const inForm =
    /^`+(?:shell|bash|sh|text|console)$/i.test(opener) && start > 1 && FIELD_TITLE.test(lineAt(state, start - 2));
  if (TAGGED.test(lineAt(state, inner))) return atOnce || inForm;
  return (inForm || (atOnce && TAGGED.test(opener))) && BARE.test(lineAt(state, closer - 1));
}

/** The fence that is left over once those inside have paired off: it follows one of them, or ends the field. */
function fieldEnd(state: State, first: number, end: number): number | undefined {
  let opener = first;
  for (let pair = 0; pair < MAX_INNER_FENCES; pair++) {
    const closer = nextFence(state, opener + 1, end);
    if (closer === undefined || closer === opener + 1 || !BARE.test(lineAt(state, closer))) return undefined;
    const next = nextFence(state, closer + 1, end);
    if (next === undefined) return undefined;
    for (let line = opener + 1; line < next; line++) {
      if (FIELD_TITLE.test(lineAt(state, line)) && (line > closer || BARE.test(lineAt(state, opener))))
        return undefined;
    }
    const standsAlone = next === closer + 1 && !(lineAt(state, next + 1) && nextFence(state, next + 1, end));
    if (BARE.test(lineAt(state, next)) && (standsAlone || endsField(state, next, end))) return next;
    opener = next;
  }
  return undefined;
}

function endsField(state: State, line: number, end: number): boolean {
  const after = state.skipEmptyLines(line + 1);
  return (
    after >= end ||
    /^<\/details>/.test(lineAt(state, after)) ||
    (after > line + 1 && FIELD_TITLE.test(lineAt(state, after)))
  );
}

/** A bare fence that ends a field has nothing to open: it is the form's own, after the reporter closed the block. */
function strayFence(state: State, start: number, end: number, silent: boolean): boolean {
  if (start === 0 || state.isEmpty(start - 1) || !BARE.test(lineAt(state, start))) return false;
  if (!endsField(state, start, end) || state.skipEmptyLines(start + 1) >= end) return false;
  if (!silent) state.line = start + 1;
  return true;
}
