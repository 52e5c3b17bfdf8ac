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
import type { Outcome, Proof } from '../types';
import { issueLink, type View } from '../../render/view';

const MEANINGS: Record<Outcome, string> = {
  fixed: 'It reproduces on the base, and not on the head.',
  changed: 'It behaves differently. Whether that is the fix is for a person to say.',
  unchanged: 'It behaves as before. Fix it, or post a run there that shows the bug.',
  broken: 'The pull request breaks it, or its setup.',
  unsteady: 'It varies by itself, which proves nothing. Post a run there that repeats.',
  'no-run': 'The issue has no run to replay.',
  'not-checked': 'The run cannot tell whether it is fixed.',
};
const NOT_FIXED = 'It behaves differently, but still reproduces or misses what the report expects.';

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
  const marked = (proof: Proof): Line => line`${markOf(proof)} ${strong(title(proof))}`;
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

function markOf({ outcome, passes }: Proof): string {
  if (!passes) return '❌';
  return outcome === 'fixed' ? '✅' : outcome === 'changed' ? '🔀' : '➖';
}

function meaning({ outcome, passes, problem }: Proof): Line {
  return prose(problem?.message ?? (outcome === 'changed' && !passes ? NOT_FIXED : MEANINGS[outcome]));
}
