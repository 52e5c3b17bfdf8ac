import { baseName } from '../content/names';
import { anyOf } from '../content/patterns';
import { kindOf } from '../content/tags';
import { splitComments } from '../inline';
import { type Finding, freeKindOf, pathsIn, runsCode, type Setting } from '../judge/finding';

/** What the cues know of the text as a whole. */
export interface Report {
  findings: Finding[];
  /** Every word that the text uses as the name of a package. */
  packages: Set<string>;
  /** The last names of the files that it shows. */
  files: Set<string>;
  /** Whether a block with no name could be a file with this ending. */
  hasBlockFor: (ending: string) => boolean;
  /** The names that an error in it calls undefined, and whose lack is therefore the point. */
  missed: Set<string>;
  /** The words of the repository's name. */
  project: string[];
  repositoryLanguage?: string;
  hasCode: boolean;
  makesTables: boolean;
  /** The text holds a `/run`. */
  isCommanded: boolean;
  isOnline: boolean;
  asksForFeature: boolean;
  asksForHelp: boolean;
  /** It speaks of servers, containers or accounts. */
  needsService: boolean;
  /** A sentence or two, which give the cues little to go by. */
  isTerse: boolean;
  /** However much it says, it does not say that anything went wrong. */
  isCalm: boolean;
  /** Its words are mostly about what might be. */
  muses: boolean;
  /** It is not terse, and speaks of the reporter's own application, model or files. */
  isAboutOwnWork: boolean;
  /** The words after its last block. */
  ending: string;
  showsLoadError: boolean;
  showsError: boolean;
}

// These patterns meet the text in lower case.
const PACKAGE = new RegExp(
  anyOf(
    /(?:import |require\(["']|from ["']|install |-packages\/|node_modules\/|github\.com\/[\w-]{1,40}\/(?:node-|py)?)(\w+)/,
    /\b([a-z]\w{1,30})(?:\.js)?[`*]{0,2}(?:==|@| version|:? v?\d{1,3}\.\d)/,
  ),
  'g',
);
const FEATURE = anyOf(
  /feature request(?! related| or)|\bthe solution you|\bwould be (?:nice|great|useful|helpful|good|cool)/,
  /\bi(?:'d| would) (?:like|love) to|\bpropos(?:e|al)\b/,
  /^\W{0,6}(?:add|allow|support|implement|provide|expose) [\w`]|\b(?:like|want|need) to be able\b/,
);
const HELP =
  /\b(?:how (?:do|can|should) (?:i|we)|trying to|any (?:help|ideas?)|doing wrong|help me|my (?:app|project))/;
const SERVICE = /\b(?:server|docker|cluster|kubernetes|daemon|workers?|deploy|credentials|api key)\b/;
const COMPLAINT = new RegExp(
  anyOf(
    /\b(?:error|bug|expect|fail|crash|wrong|incorrect|repro|exception|broke|regress|panic|instead|raises|throws)/,
    /(?:\bnot|n['’]t)\swork/,
  ),
  'g',
);
const MUSING = new RegExp(
  anyOf(
    /\b(?:would|could|might|maybe|we|want|ideas?|useful|solution|currently|users?)\b/,
    /\b(?:api|feature|support|allow|add(?:ing)?|provide|implement\w*)\b/,
  ),
  'g',
);
const OWN_WORK =
  /\b(?:my|our) (?:own |custom )?(?:app\w*|project|model|data\w*|files?|setup|config\w*|site|repo(?:sitory)?)\b|\bi need to\b/;
const TERSE_WORDS = 30;
const LOAD_ERROR = /syntaxerror|(?:parse|syntax|compiler) error|\b(?:error|warning)(?:\[\w{1,9}\])?: |\bcompiles?\b/;

export function reportOf(text: string, findings: Finding[], setting: Setting): Report {
  const { commanded, online, project, repositoryLanguage, languages } = setting;
  const kinds = new Set(findings.map((finding) => freeKindOf(finding, languages)));
  const lowered = text.toLowerCase();
  const words = findings.map(({ block }) => block.prose.toLowerCase()).join('\n');
  const lines = text.split(/\r\n?|\n/);
  const said = outsideBlocks(lines, findings).toLowerCase();
  const isTerse = said.split(/\s+/, TERSE_WORDS).length < TERSE_WORDS;
  const complaints = said.match(COMPLAINT)?.length ?? 0;
  const showsError = /\w(?:Error|Exception|Warning)\b/.test(text);
  return {
    findings,
    packages: new Set(Array.from(lowered.matchAll(PACKAGE), ([, a, b]) => a ?? b ?? '')),
    files: new Set(pathsIn(findings).map(baseName)),
    hasBlockFor: (ending) => kinds.has(kindOf(ending, languages)),
    missed: new Set(text.match(/(?<=Error: (?:(?:global )?name ')?)[\w$]{1,80}(?='? is not defined)/g)),
    project,
    repositoryLanguage,
    asksForHelp: HELP.test(words),
    needsService: SERVICE.test(words),
    isCommanded: commanded,
    isOnline: online,
    makesTables: /\bcreate (?:\w{1,12} ){0,3}(?:table|view)\b/i.test(text),
    hasCode: findings.some(runsCode),
    asksForFeature: FEATURE.test(lowered),
    isTerse,
    isCalm: !isTerse && !showsError && complaints === 0,
    muses: (said.match(MUSING)?.length ?? 0) > complaints + 1,
    isAboutOwnWork: !isTerse && OWN_WORK.test(said),
    ending: visibleIn(lines.slice(findings.at(-1)?.block.endLine)),
    showsLoadError: LOAD_ERROR.test(lowered),
    showsError,
  };
}

/** Unlike the blocks' own `prose`, this has what follows the last of them. */
function outsideBlocks(all: string[], findings: Finding[]): string {
  const lines = [...all];
  for (const { block } of findings) lines.fill('', block.line - 1, block.endLine);
  return visibleIn(lines);
}

function visibleIn(lines: string[]): string {
  return splitComments(lines.join('\n'))
    .visible.replace(/\p{Zs}/gu, ' ')
    .trim();
}
