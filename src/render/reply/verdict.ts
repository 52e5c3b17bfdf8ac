import { differingFiles } from '../../answer/differences';
import type { Receipt, Witness } from '../../receipt/schema/receipt';
import type { Output, Run } from '../../receipt/schema/run';
import { causeSentence } from '../../receipt/causes';
import { diffText } from '../format/diff';
import {
  type Block,
  code,
  fold,
  identifier,
  type Line,
  line,
  listing,
  prose,
  say,
  series,
  strong,
} from '../format/document';
import { variantName } from './groups';
import { outputText } from './output';
import { statusTitle, toolchainNames } from './status';
import type { View } from '../view';

/** What the witness found: the verdict, its causes, and every difference from the run. */
export function verdict(receipt: Receipt, view: View, foldsDifferences = false): Block[] {
  const { witness } = receipt;
  if (!witness) return [say`This result is ${strong('not witnessed', 'warning')}: no second run has checked it.`];
  const differences = receipt.runs.flatMap((run, index) => {
    const replay = witness.runs[index];
    const found = replay ? compare(run, replay, witness) : [];
    return found.length > 0 && receipt.runs.length > 1 ? [say`On ${variantName(receipt, index)}:`, ...found] : found;
  });
  const replaced = witness.replaced?.length
    ? [
        say`The first run differed in ${series(witness.replaced.map(code))}, which the verdict does not count. What is shown is the witness's.`,
      ]
    : [];
  return [
    verdictSentence(receipt, witness, view),
    ...replaced,
    ...causes(witness),
    ...(foldsDifferences ? fold('How the witness differs', differences) : differences),
  ];
}

function verdictSentence({ machine, runs }: Receipt, witness: Witness, view: View): Block {
  const elsewhere = view.surface === 'github' ? 'another runner' : 'another machine';
  const who = `a witness on ${witness.machine.id === machine.id ? 'the same machine' : elsewhere}`;
  if (witness.verdict === 'differs') return say`❗ ${strong('Differs:', 'bad')} ${who} got another result.`;
  if (witness.verdict === 'inconclusive') {
    const reason = witness.reason?.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/[^.!?]$/, '$&.');
    return say`${strong('Inconclusive:', 'warning')} ${who} could not settle it. ${prose(reason ?? '')}`;
  }
  const taped = runs.some((run) => run.tape && run.spending?.some((use) => use.requests > 0) !== false);
  return say`${strong(taped ? 'Confirmed against recorded answers' : 'Confirmed', 'good')} by ${who}.`;
}

function causes({ verdict: found, causes: named, notTried = [] }: Witness): Block[] {
  if (found !== 'differs') return [];
  return [
    ...named.map((cause) => say`${strong('Cause:')} ${causeSentence(cause)}`),
    ...(named.length === 0 ? [say`No experiment showed the cause.`] : []),
    ...[...new Set(notTried.map(({ reason }) => reason))].map((reason) => {
      const skipped = notTried.filter((item) => item.reason === reason).map(({ cause }) => cause);
      return say`Not tried: ${series(skipped)} (${prose(reason.replace(/\.$/, ''))}).`;
    }),
  ];
}

function compare(run: Run, replay: Run, witness: Witness): Block[] {
  const [ours, theirs] = [toolchainNames(run), toolchainNames(replay)];
  const [ended, replayEnded] = [statusTitle(run), statusTitle(replay)];
  const toolchains = theirs && ours !== theirs ? [say`The run had ${ours} and the witness had ${theirs}.`] : [];
  const endings = ended === replayEnded ? [] : [say`The run: ${strong(ended)}. The witness: ${strong(replayEnded)}.`];
  // Where the clock cut a run, its output ends by chance, and a diff would only suggest a finding.
  if (witness.verdict === 'inconclusive') return [...endings, ...toolchains];
  const files = filesUnlike(run, replay);
  return [
    ...endings,
    ...outputDifference(run.stdout, replay.stdout),
    ...toolchains,
    ...fold('stderr differs, which the verdict does not count', outputDifference(run.stderr, replay.stderr)),
    ...(files.length > 0 ? [say`Files that differ, which the verdict does not count: ${series(files)}.`] : []),
  ];
}

function outputDifference(ours: Output, theirs: Output): Block[] {
  if (ours.sha256 === theirs.sha256) return [];
  const diff = diffText(outputText(ours), outputText(theirs), ['run', 'witness']);
  if (diff) return [listing(diff, 'diff')];
  return [
    say`The difference is in bytes that the receipt does not hold. The witness got ${identifier(theirs.sha256)}.`,
  ];
}

function filesUnlike(run: Run, replay: Run): Line[] {
  return differingFiles(run, replay).map((path) => {
    const [ours, theirs] = [run, replay].map(({ files }) => files.some((file) => file.path === path));
    return ours && theirs ? [code(path)] : line`${code(path)} (only in the ${ours ? 'run' : 'witness'})`;
  });
}
