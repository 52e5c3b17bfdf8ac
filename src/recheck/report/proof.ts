import type { Problem } from '../../receipt/schema/notice';
import type { Receipt } from '../../receipt/schema/receipt';
import {
  type Block,
  fold,
  type Line,
  line,
  link,
  paragraph,
  plainText,
  prose,
  say,
  strong,
  table,
} from '../../render/format/document';
import { describeRequest } from '../../render/request';
import { result } from '../../render/reply/result';
import { SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';
import { toTerminal } from '../../render/format/to-terminal';
import { issueLink, type View } from '../../render/view';

const OUTCOMES = {
  fixed: { mark: '✅', passes: true, meaning: 'The error is gone, or the expected output now appears.' },
  changed: {
    mark: '🔀',
    passes: true,
    meaning: 'It behaves differently. Whether that is the fix is for a person to say.',
  },
  unchanged: {
    mark: '❌',
    passes: false,
    meaning: 'It behaves as before. Fix it, or post a run there that shows the bug.',
  },
  broken: { mark: '❌', passes: false, meaning: 'The pull request breaks it, or its setup.' },
  unsteady: {
    mark: '❌',
    passes: false,
    meaning: 'It varies by itself, which proves nothing. Post a run there that repeats.',
  },
  'no-run': { mark: '➖', passes: true, meaning: 'The issue has no run to replay.' },
  'not-checked': { mark: '❌', passes: false, meaning: 'Its run could not be replayed.' },
};

export type Outcome = keyof typeof OUTCOMES;

/** What a pull request does to one issue that it says it fixes. */
export interface Proof {
  issue: number;
  outcome: Outcome;
  /** The reply whose run was replayed. */
  url?: string;
  /** The replay: base, then head. */
  receipt?: Receipt;
  /** The run had the network or a credential, and the replay of a fork's code had neither. */
  closed?: boolean;
  problem?: Problem;
}

export function passes({ outcome }: Proof): boolean {
  return OUTCOMES[outcome].passes;
}

/** One line for an annotation. */
export function proofSentence(proof: Proof): string {
  return `Issue ${proof.issue}: ${title(proof)}. ${plainText(meaning(proof))}`;
}

export function renderProofs(proofs: Proof[], view: View): string {
  const blocks = proofs.length > 0 ? describe(proofs, view) : [paragraph(prose(NO_ISSUE))];
  return view.surface === 'github' ? toMarkdown(blocks, SUMMARY_CHARS) : toTerminal(blocks, { colour: false });
}

const NO_ISSUE = 'Nothing to prove: this pull request has no linked issue. Words such as `Fixes #12` link one.';

function describe(proofs: Proof[], view: View): Block[] {
  const marked = (proof: Proof): Line => line`${OUTCOMES[proof.outcome].mark} ${strong(title(proof))}`;
  const rows = proofs.map((proof) => [issueLink(proof.issue, view), marked(proof), meaning(proof)]);
  return [
    paragraph(strong('Proof of fix')),
    table(['Issue', 'Outcome', 'Meaning'], rows),
    ...proofs.flatMap(({ issue, url, receipt, closed }) => {
      if (!receipt) return [];
      const request = view.surface === 'github' ? describeRequest(receipt.request, undefined, view) : [];
      return [
        say`${strong(`Issue ${issue}:`)} ${link('its run', url)}, before and after.`,
        ...(closed ? [say`That run had the network or a credential. A fork's code gets neither.`] : []),
        ...result(receipt, view),
        ...fold('What ran', request),
      ];
    }),
  ];
}

function title({ outcome }: Proof): string {
  return outcome.replace('-', ' ');
}

function meaning({ outcome, problem }: Proof): Line {
  return prose(problem?.message ?? OUTCOMES[outcome].meaning);
}
