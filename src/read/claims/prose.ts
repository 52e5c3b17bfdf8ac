// The claims of a report's sentences and its title. A wrong claim makes a wrong answer, so the subject must be plain.
import type { Claim } from '../../receipt/schema/reading';
import type { Block } from '../markdown/blocks';
import { sideOf } from '../content/labels';
import { type Sentence, withCallsAsCode } from '../markdown/sentences';
import { CRASH, ERROR_NAME, errorAt, HANG, isAboutPart, type Phrase, phrasesIn } from './phrases';
import type { Said } from './shown';
import { statementKey } from './statements';
import { literalAt } from './values';

/** A step, as sentences can refer to it. */
export interface Subject {
  block: Block;
  statements: Said[];
}

type Place = Pick<Claim, 'step' | 'line'>;

interface Around {
  sentence: Sentence;
  subjects: Subject[];
  /** The step that the sentence follows or introduces. */
  near: Place | undefined;
  /** It sets what happens against what should, or stands under such a title, so its subject hardly matters. */
  isPointed: boolean;
}

/** How many sentences beneath a block may still be about it. */
const NEAR_SENTENCES = 3;
const GOES_ON = /^\W*(?:instead of|rather than)/i;
const OUR_RUN = /\b(?:i|we|it|this|actual|result|output)\b/i;
/** As in "but moment gives". */
const OWN_SUBJECT = /\b(?:but|while|whereas|and) ([\w.]+) (?:gives|returns|prints|outputs) $/;
const CONDITION = /\b(?:if|unless|before|used)\b/i;
/** A sentence that reaches its result by these words alone speaks of the report's own code. */
const PLAIN = new Set(
  (
    'i we it its this that which the my a an above below following last final line code snippet script program example comment ' +
    'call statement expression function method result output value answer error exception behavior behaviour ' +
    'and but however whereas so then now here instead of rather than currently actual actually just only still always also ' +
    'incorrectly wrongly unexpectedly when run running ran execute executing calling do does is was am are be been have ' +
    'to should must would d ought supposed expect expected expecting expects want wanted desired correct think believe ' +
    'see get gets got getting give gives gave return returns returned print prints printed outputs logs log yield yields ' +
    'produce produces show shows displays evaluate evaluates equal equals results in with me us back received ' +
    'throw throws threw raise raises raised fails crashes hangs freezes segfaults panics never runs forever not'
  ).split(' '),
);
const IMPERATIVE =
  /^\W*(?:raise|throw|return|add|allow|support|make|use|handle|handling|catch|improve|better|custom)\b/i;
const V8_MESSAGE =
  /Cannot read propert(?:y '[^']+'|ies) of (?:undefined|null)|\b[\w$]+ is not a (?:function|constructor)|Maximum call stack size exceeded/;
const FAILED_VALUE = /\b(?:Invalid Date|NaN)(?=\W*$|\W+(?:when|with|for|after|on|in|from|error|result)\b)/;

export function proseClaims(sentences: Sentence[], subjects: Subject[]): Claim[] {
  return sentences.flatMap((sentence, index) => {
    const { section, above } = sentence;
    // Beneath a block, the words have often left the subject of their title.
    const side = above?.distance ? undefined : sideOf(section);
    const isAlone = [index - 1, index + 1].every((at) => sentences[at]?.section !== section);
    const phrases = phrasesOf(sentence, side !== undefined && isAlone);
    const isContrast = new Set(phrases.map(({ stance }) => stance === 'expected')).size === 2;
    const around = {
      sentence,
      subjects,
      near: placeNear(sentence, subjects),
      isPointed: isContrast || (!!side && !above),
    };
    let place: Place | undefined;
    return phrases.flatMap(({ lead, kind, text, stance = isContrast ? 'actual' : (side ?? 'actual') }, at): Claim[] => {
      // A later phrase keeps the subject of the first, unless it names code of its own.
      if (at === 0 || lead.includes('`')) place = placeOfPhrase({ lead, kind, text, stance }, around);
      const isOthers = at > 0 && !PLAIN.has(OWN_SUBJECT.exec(lead)?.[1]?.toLowerCase() ?? 'it');
      const isSound = stance === 'actual' ? !isOthers : text !== HANG && text !== CRASH;
      return place && isSound ? [{ stance, kind, text, ...place, from: 'prose' }] : [];
    });
  });
}

/** Undefined where the phrase may be about something else than the report's code. */
function placeOfPhrase(
  { lead, kind, text, stance }: Phrase,
  { sentence, subjects, near, isPointed }: Around,
): Place | undefined {
  const spans = spansIn(lead);
  const named = spans.map((code) => placeOfCode(code, sentence.line, subjects)).findLast(Boolean);
  if (named) return named;
  if (kind === 'value' && isAboutPart(lead, subjects.map(({ block }) => block.text).join())) return undefined;
  // A sentence with no subject, such as "returns `3`", needs a block above it.
  const hasSubject = near !== undefined || (stance === 'expected' ? !GOES_ON.test(lead) : OUR_RUN.test(lead));
  const isPlain = hasSubject && spans.length === 0 && wordsIn(lead).every((word) => PLAIN.has(word));
  const isOtherCall = spans.some((code) => /\(.+\)/.test(code));
  const isNamedError = kind === 'error' && stance === 'actual' && text !== '' && text !== HANG && !CONDITION.test(lead);
  if (!isPlain && !isNamedError && !(isPointed && text !== '' && !isOtherCall)) return undefined;
  const isLast = GOES_ON.test(lead) || /\b(?:last|final)\b/i.test(lead);
  const last = isLast ? subjects[near?.step ?? -1]?.statements.findLast(({ shows }) => shows) : undefined;
  return { ...near, ...(last && { line: last.line }) };
}

function spansIn(words: string): string[] {
  return [...words.matchAll(/`([^`]+)`/g)].map(([, code = '']) => code.trim());
}

function wordsIn(words: string): string[] {
  return words.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** The calls that a sentence gives a result for. */
export function callsWithResults({ text, quoted }: Sentence): string[] {
  return resultsIn(quoted ? '' : text).flatMap(({ lead }) => {
    const code = spansIn(lead).findLast((span) => span.includes('('));
    return code !== undefined && lead.length - lead.lastIndexOf('`') < 40 ? [code] : [];
  });
}

/** A title names an error with no verb, as in "KeyError in load()". One that gives an order is a wish. */
export function titleClaims(title: string, subjects: Subject[]): Claim[] {
  const text = withCallsAsCode(title.slice(0, 300));
  if (IMPERATIVE.test(text)) return [];
  const stated = resultsIn(text).flatMap(({ lead, stance = 'actual', kind, text: said }): Claim[] => {
    const place = spansIn(lead)
      .map((code) => placeOfCode(code, 0, subjects))
      .findLast(Boolean);
    // In "returns a `Set` instead of a `List`" the words are types.
    return kind === 'value' && literalAt(said) !== said ? [] : [{ stance, kind, text: said, ...place, from: 'title' }];
  });
  const [lead = '', name, rest = ''] = text.split(new RegExp(`\\b(${ERROR_NAME.source})`), 3);
  const isSeen =
    name !== undefined &&
    !/^(?:Error|Exception)$/.test(name) &&
    !/^`?s? (?:(?:is|was|are) )?(?:(?:not|never|no longer|\w+n['’]t|should be) (?:being )?(?:raised|thrown)|expected)/i.test(
      rest,
    ) &&
    !/\b(?:no|not|should|instead|missing|expect\w*)\b|n['’]t\b/i.test(lead);
  const error = isSeen ? name : V8_MESSAGE.exec(title.slice(0, 300))?.[0];
  return error && !stated.some(({ kind, text: said }) => kind === 'error' && said)
    ? [{ stance: 'actual', kind: 'error', text: error, from: 'title' }]
    : stated;
}

/** A title such as "NaN after a rounding" may name the result, which only a run that gives it can confirm. */
export function failureInTitle(title: string): Claim[] {
  const [text] = (!/\b(?:no|not|should|instead|expect\w*)\b|n['’]t\b/i.test(title) && FAILED_VALUE.exec(title)) || [];
  return text ? [{ stance: 'actual', kind: 'value', text, from: 'title', unsure: 'value' }] : [];
}

/** A line may be an error as it was printed, and the only sentence under "Expected" may be just a value. */
function phrasesOf({ text, quoted }: Sentence, isAlone: boolean): Phrase[] {
  const bare = text
    .replace(/^[\s/#>*]+|\*+$/g, '')
    .replace(/^(?:with:? |[\w ]{0,20}(?:error|exception|traceback): )?`([^`]+)`\.?$/i, '$1');
  const error = errorAt(bare);
  if (error?.includes(': ')) return [{ lead: '', kind: 'error', text: error.replaceAll('`', '') }];
  const isValue = isAlone && (literalAt(bare) === bare || /^`[^`]+`\.?$/.test(text));
  return isValue ? [{ lead: '', kind: error ? 'error' : 'value', text: bare }] : quoted ? [] : resultsIn(text);
}

/** Without a line of code such as `return f(x)`, and without the choice in "using `a` instead of `b`". */
function resultsIn(text: string): Phrase[] {
  const phrases = phrasesIn(text, 'prose').filter(
    ({ lead }) => !/(?:^|\n)(?:return|raise|yield|print) $|\bFile "/.test(lead),
  );
  const lead = phrases[0]?.lead ?? '';
  return /(?:instead of|rather than|, not) (?:the )?(?:expected )?$/i.test(lead) && !GOES_ON.test(lead) ? [] : phrases;
}

/** The step that the sentence introduces with a colon, or else the one that it follows. */
function placeNear({ text, line, above }: Sentence, subjects: Subject[]): Place | undefined {
  const next = text.endsWith(':')
    ? subjects.findIndex(({ block }) => block.line > line && block.label.endsWith(text.slice(-20)))
    : -1;
  const step =
    next >= 0 ? next : subjects.findLastIndex(({ block }) => block === above?.block && above.distance < NEAR_SENTENCES);
  return step < 0 ? undefined : { step };
}

/** Where this code is a statement, or the variable that the last one assigns, in the nearest step above the sentence that has it. */
function placeOfCode(code: string, line: number, subjects: Subject[]): Place | undefined {
  const key = statementKey(code);
  const places = subjects.flatMap(({ block, statements }, step) => {
    const found =
      statements.findLast((one) => one.key === key) ?? statements.findLast((one) => one.name === key && one.shows);
    return found ? [{ isAbove: block.line <= line, place: { step, line: found.line } }] : [];
  });
  return (places.findLast(({ isAbove }) => isAbove) ?? places[0])?.place;
}
