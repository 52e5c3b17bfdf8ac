import type { Claim } from '../../receipt/schema/reading';
import type { Block } from '../markdown/blocks';
import { anyOf, inOrder } from './patterns';

/** What the words before a block say about it. */
export interface Label {
  /** It is what the reporter saw, or wanted to see. */
  stance?: Claim['stance'];
  /** The words are nothing but a title for output, so even code beneath them is output. */
  outputTitle: boolean;
  /** The words end by announcing output, as "which prints:" does. */
  output: boolean;
  /** Nothing stands between the heading and the block, as in an issue form. */
  field: boolean;
  reproduces: boolean;
  /** Code beneath these words shows what should be, and not what is. */
  wish: boolean;
  /** The words say that the block is fine, as in "This works:". */
  works: boolean;
  /** The words say how it fares, as "this does not compile" does. */
  tried: boolean;
  stdin: boolean;
  environment: boolean;
  excerpt: boolean;
  proposal: boolean;
  /** The block is the subject, as in "This code produces", so it is not what was produced. */
  isSubject: boolean;
  /** A tool made the block out of another one, as in "which expands to". */
  isProduct: boolean;
}

/** How much of the words beside a block is read. */
export const LABEL_CHARS = 200;
const TITLE_CHARS = 60;

const EXPECTED =
  /\bexpect|\bshould\b|\bought\b|\bdesired\b|\bsupposed to\b|\bwant(?:ed)?\b|\bwould like\b|\bplease (?:support|allow)\b|\bwould be (?:nice|great|useful)\b|\bcorrect (?:output|result|answer|value)|\((?:correct|good|right)\)$|^instead of\b|\binstead of:?$|\brather than:?$/g;
const ACTUAL = anyOf(
  /\b(?:actual(?:ly)?|observed|unexpected(?:ly)?|current(?:ly)?|happen(?:s|ed)|instead(?! of)|got|gets?|getting|see|saw)\b/,
  /\b(?:gives?|gave|prints|printed|outputs|produces|returns|yields|shows|throws|raises|fails|failing|breaks)\b/,
  /\b(?:crashes|panics|result(?:s|ed|ing) in)\b/,
);
/** The titles of issue templates in Chinese, Japanese, Korean, Russian, Spanish, Portuguese, French and German. */
const EXPECTED_ELSEWHERE = /期望|预期|預期|期待|예상|기대|(?<!не)ожидаем|\b(?:esperad[oa]|attendu|erwartet)/;
const ACTUAL_ELSEWHERE = /实际|實際|実際|실제|фактическ|\b(?:obtenido|obtido|obtenu|tatsächlich)/;
const SURPRISE =
  /(?:\bnot|n['’]t) (?:quite )?(?:what (?:i|we|you|one)(?:'d| would| was| had)? )?expect\w*(?: this| the following)?(?: \w+)?$/;
/** A wish that is denied, or that names its own value and so is not about the block: "Output (expected 3)". */
const NO_WISH = new RegExp(
  anyOf(
    /\b(?:as|not|than) expected\b|(?:n['’]t|\bas (?:you|one) (?:might|would)) expect|\b(?:should|ought)(?:n['’]t| not| never)\b|(?:\bnot|n['’]t) supposed to\b/,
    /(?:\(|\b(?:but|though|although|while|whereas) )(?:(?:i|it|we) )?(?:expected|should \w+) (?:[-\d"'[{]\S*|true|false|none|null|nil)\)?$/,
  ),
  'g',
);
const ON_VERSION = /^(?:on|with|in|under) (?:[a-z.]+ ?)?v?\d+\.[\d.x]+$/;
const OUTPUT = anyOf(
  /\b(?:outputs?|results?|outcome|stdout|stderr|errors?|exception|traceback|(?:back|stack ?)trace|logs?)\b/,
  /\b(?:print|produce)\b/,
);
const OUTPUT_TITLE = inOrder(
  /^(?:the |my )?(?:(?:actual|expected|observed|current|relevant|console|program|full|sample|log|error|sql|generated|compiled) )*/,
  /(?:outputs?|stdout|stderr|traceback|stack ?trace|logs?)(?: is)?$/,
);
const ANNOUNCES_OUTPUT = inOrder(
  /\b(?:outputs?|prints?|gives?|returns?|produces?|yields?|results?(?: in)?|get|got|error(?: message)?)/,
  /(?: is| are| to be| (?:looks like )?this| the following(?: \w+)?| instead)?(?:,? \(?as expected\)?)?$/,
);
const REPRODUCES = anyOf(
  /\brepro|\bto replicate\b|\bmcve\b|\bm[rw]e\b|\bminimal\b|\bexample\b|\bsnippet\b|\btest ?case\b|\bsample\b/,
  /\b(?:this|following|my) (?:code|program|script)\b|\btried\b|\bi (?:run|ran)\b/,
  /\bcode (?:causing|that causes)\b|^(?:code|str|input(?: code)?)$/,
);
/** In "When I run this, I get" the block is not what was run. */
const BEFORE_OUTCOME = /^.*\b(?=(?:i|we) (?:get|got)\b|it (?:prints|gives|outputs|returns)\b)/;
const TRIED =
  /\b(?:compil|fail|error|warn|panic|crash|break|reject|accept|works?\b|ice\b|consider\b|throws\b|raises\b|legal\b|complain|fatal|blows up|segfault|hangs\b)/;
const STDIN = anyOf(
  /^(?:(?:with|given|for|and|on|using) )?(?:th(?:e|is) )?(?:following |sample |example |test |standard )?(?:input|stdin)(?: is| data)?(?: #?\d+)?$/,
  /\b(?:on|to|from|via|as) (?:stdin|standard input)$/,
);
const ENVIRONMENT = anyOf(
  /\b(?:environment|system (?:info\w*|details|config\w*)|platform|operating system|installed|meta)\b/,
  /\b(?:show_versions|pip (?:list|freeze)|go env|envinfo|setup info\w*)\b/,
  /^(?:[\w.(),&]+ ){0,4}versions?(?: info\w*| used|\(s\))?$|^(?:what|which) version|--version\b|\bversion with$/,
  /\bpaste the output(?: of)?$/,
);
const PERMALINK = /\/blob\/\S+#l\d/;
const EXCERPT = anyOf(
  /\.\w{1,4}(?::|#l|, line )\d+|(?:\b(?:on|at|in|about|around) |\(|, )lines?:? ~?\d\d/,
  /\b(?:source code of|in the source|implementation|culprit|offending|is defined|defined (?:as|in|here))\b/,
  /\b(?:definition of|signature)\b/,
  /\b(?:bug|problem|issue|cause) (?:is|lies|seems to be) (?:here|(?:in|at) .{0,30}\b(?:library|source|function|method))\b/,
  /\b(?:this|these|following|the|that) lines?(?: of code)?(?: in \S+)?$/,
  /\b(?:relevant|responsible) (?:code|lines?|part)\b|^(?:it|which) (?:then )?(?:checks|calls)$/,
  /\b(?:generated|expanded) code\b(?! is \w)|\b(?:expands?|formatted|transformed|transpiled) (?:in)?to\b/,
);
const PROPOSAL = anyOf(
  /\b(?:work-? ?around|propos(?:e|ed|al)|suggest(?:ed|ion)?)\b/,
  /\b(?:(?:possible|potential|simple|easy|quick|the|a|my) (?:fix|solution)|fixed by|to fix|patch)\b/,
  /\b(?:chang(?:e|ed|ing)|replac(?:e|ed|ing)|rewritten)\b.{0,60}\b(?:to|with|by|as)(?: this)?$/,
  /\bwould (?:be|look)\b|\b(?:maybe|could|perhaps)\b.{0,30}\bsomething like\b|\bsolution you|\balternatives?\b/,
);

const SKETCH = anyOf(
  /(?:^|\b(?:so|about|would|should|add|be)\b.{0,40})\bsomething (?:like|along)\b/,
  /\bpseudo|\bsolution would\b|\b(?:could|might) look\b|\bideally\b|\b(?:like|love) to be able\b/,
);

const SHOULD = inOrder(
  /should|ought to|supposed to/,
  /(?: (?:also|instead|rather|really|still|just|have)){0,2}/,
  / (?:be|print|give|return|look|output|produce|show|yield)/,
);
/** A sentence such as "it should not fail" more often leads to what was seen. */
const WISH = new RegExp(
  `^.{0,40}\\b(?:expect|desired|correct|${SHOULD.source}|instead of|please (?:support|allow)|would be (?:nice|great|useful)).{0,25}$`,
);
/** Values beside an example from the documents are what those promise. */
const CITES_DOCS =
  /\b(?:readme|docs?|documentation) (?:says?|shows?|states?|has (?:the|this) example)$|^according to the \w+$/;
const WORKS = /\b(?:works?|worked|working|is (?:fine|ok)|succeeds|correctly|as expected)\b/;
const DENIES = /\b(?:not|never|no|fails?|should|would|expect|stop\w*|instead)\b|n['’]t\b|\w.*\bbut\b/;

const SUBJECT = /(?:^\W*|\b(?:but|and|then|while|whereas|however,?) )(?:this|these|the following)\b/;
const PRODUCT =
  /^(?:(?:which|this|that|it|and) )?(?:(?:is |gets )(?:compiled|formatted)|(?:is |gets )?(?:expand(?:s|ed)|pretty-print(?:s|ed)|compiles|transpile[sd]|desugars)) (?:as|(?:in)?to)$/;

const SILENT: Label = {
  outputTitle: false,
  output: false,
  field: false,
  reproduces: false,
  tried: false,
  stdin: false,
  environment: false,
  wish: false,
  works: false,
  excerpt: false,
  proposal: false,
  isSubject: false,
  isProduct: false,
};

export function readLabel({ label, heading, section = '' }: Block): Label {
  // The commonest request has no words, and compiling the patterns would be a good part of its time.
  if (heading === '' && /^(?:\/run)?$/i.test(label)) return SILENT;
  const [line, title] = [plain(label), plain(heading)];
  const near = lastSentence(line.replace(/https?:\S+/g, ''));
  const isTitle = line.length <= TITLE_CHARS;
  // "If I call it twice, I get an error." leads to the calls.
  const isCondition = /\b(?:if|when)\b/.test(near) && label.endsWith('.') && !near.includes('following');
  const reproduces = REPRODUCES.test(near) || (REPRODUCES.test(title) && !OUTPUT.test(title));
  const [stance, field] = [stanceOf(near, title), heading !== '' && label === heading];
  const isWanted = stance === 'expected' && (field || WISH.test(line)) && !reproduces;
  const isUnderExpected = sideOf(section) === 'expected' && cueIn(near) !== 'actual' && !near.includes('repro');
  return {
    stance,
    field,
    wish: isWanted || isUnderExpected || CITES_DOCS.test(near),
    works: WORKS.test(near) && !DENIES.test(near),
    outputTitle: OUTPUT_TITLE.test(line),
    output: ANNOUNCES_OUTPUT.test(near) && !REPRODUCES.test(near.replace(BEFORE_OUTCOME, '')) && !isCondition,
    reproduces,
    tried: TRIED.test(line),
    stdin: STDIN.test(near),
    environment: !REPRODUCES.test(line) && (isTitle || line === title) && ENVIRONMENT.test(line),
    excerpt: PERMALINK.test(line) || (!reproduces && EXCERPT.test(line)),
    proposal:
      !REPRODUCES.test(near) &&
      [near, title].some((words) => PROPOSAL.test(words) || (!reproduces && SKETCH.test(words))),
    isSubject: SUBJECT.test(line),
    isProduct: PRODUCT.test(near),
  };
}

/** The side of a section with a title such as "Expected behavior" or "What happened?". */
export function sideOf(title: string): Claim['stance'] | undefined {
  const words = plain(title);
  const isWish = /^(?:\w+ ){0,4}(?:expect|desired)/.test(words) || EXPECTED_ELSEWHERE.test(words);
  const isSeen = /\b(?:actual|current|observed|happen(?:s|ed)|instead)\b/.test(words) || ACTUAL_ELSEWHERE.test(words);
  return isWish === isSeen ? undefined : isWish ? 'expected' : 'actual';
}

/** Lower case, without emphasis, list marks or the closing colon. */
function plain(label: string): string {
  return label
    .slice(-LABEL_CHARS)
    .toLowerCase()
    .replace(/[*`]+|\b_+|_+\b/g, '')
    .replace(/^[\s#>\d.)-]+|[\s:：.?!]+$/g, '');
}

function lastSentence(line: string): string {
  return line.split(/[.!?] +(?=\S+ )/).at(-1) ?? line;
}

/** The last cue wins, as in "I expected 3, but got". A bare "output" takes its side from the heading. */
function stanceOf(near: string, title: string): Claim['stance'] | undefined {
  return (
    cueIn(near) ??
    cueIn(title) ??
    (ON_VERSION.test(near) || OUTPUT.test(near) || OUTPUT.test(title) ? 'actual' : undefined)
  );
}

function cueIn(text: string): Claim['stance'] | undefined {
  if (EXPECTED_ELSEWHERE.test(text)) return ACTUAL_ELSEWHERE.test(text) ? 'actual' : 'expected';
  if (ACTUAL_ELSEWHERE.test(text) || SURPRISE.test(text)) return 'actual';
  const words = text.replace(NO_WISH, ' ');
  const wish = [...words.matchAll(EXPECTED)].at(-1);
  if (!wish) return ACTUAL.test(words) ? 'actual' : undefined;
  const contrast = /\b(?:but|however|whereas|actual(?:ly)?|instead,? (?:i|it|we)|got|(?<!which )i saw|am seeing)\b/;
  return contrast.test(words.slice(wish.index)) ? 'actual' : 'expected';
}
