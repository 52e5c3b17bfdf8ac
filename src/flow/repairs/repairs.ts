import { answerOfRun } from '../../answer/one-run';
import { ownErrorsOf } from '../../answer/own-error';
import type { Context } from '../../execute/context';
import { discardRuns, execute, type ExecuteOptions, receiptOf, runsOf } from '../../execute/execute';
import { recordSetups } from '../../execute/record-setups';
import { Reuse } from '../../execute/reuse';
import { scoped } from '../../execute/scope';
import type { Reading } from '../../receipt/schema/reading';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import type { Resolved } from '../../resolve/types';
import { isClaimed } from './claimed';
import { takeEarlierDefinitions, takeEarlierValues } from './earlier-block';
import { sameResults, withEcho } from './echo';
import { completePaths } from './extension';
import { supplyImports } from './imports';
import { addMain } from './main';
import { importDefaults } from './namespace';
import { callPrint } from './print';
import { allowRedeclaring } from './redeclared';
import type { Failure, Repairer } from './snippet';
import { takeTimeZone } from './time-zone';
import { showValues } from './values';

/** The first that applies is made, and then the snippet runs again. */
const REPAIRERS: Repairer[] = [
  callPrint,
  allowRedeclaring,
  completePaths,
  importDefaults,
  takeEarlierValues,
  supplyImports,
  takeEarlierDefinitions,
];
const MAX_ROUNDS = 5;

type Options = ExecuteOptions & { reuse: Reuse };

/** Runs a command, and repairs it until it gets past its own errors. The receipt has the request and claims as run. */
export function runRepaired(given: Resolved, context: Context, options: ExecuteOptions = {}): Promise<Receipt> {
  return scoped(async (scope) => {
    const shared = { ...options, reuse: scope.hold(new Reuse()) };
    const asked = { ...given, request: await recordSetups(given.request, context) };
    const start = given.options.noRepair ? asked : showValues(addMain(takeTimeZone(asked)));
    // To run it again would repeat its effects and its bill.
    const runsOnce = Boolean(given.options.noRepair ?? given.request.network ?? given.request.credentials);
    const { resolved, runs } = await runAndRepair(start, runsOnce ? 0 : MAX_ROUNDS, context, shared);
    const receipt = { ...receiptOf(resolved.request, runs, context), reading: withoutRemarks(resolved, runs) };

    const echoing = !runsOnce && withEcho(resolved.request, runs);
    if (!echoing) return receipt;
    await discardRuns(resolved.request, runs, options);
    const echoed = await execute(echoing, context, shared);
    return sameResults(runs, echoed.runs) ? receipt : { ...receipt, ...echoed };
  });
}

/** Comments that might have been values are no claims once no run has given any of them. */
function withoutRemarks(resolved: Resolved, runs: Run[]): Reading {
  const { reading } = resolved;
  const claims = reading.claims.filter(({ unsure }) => unsure !== 'value');
  const areValues = claims.length < reading.claims.length && runs.some((run) => answerOfRun(run, resolved).fault);
  return areValues ? reading : { ...reading, claims };
}

async function runAndRepair(
  resolved: Resolved,
  roundsLeft: number,
  context: Context,
  options: Options,
): Promise<{ resolved: Resolved; runs: Run[] }> {
  const runs: Run[] = [];
  const tried = new Set<string>();
  for await (const run of runsOf(resolved.request, context, options)) {
    runs.push(run);
    // A later variant may get further than the first. But where the first one works, a later error is a finding.
    const [first = run] = runs;
    if (roundsLeft === 0 || first.status === 'ok') continue;
    const errors = ownErrorsOf(resolved.request, run).filter((error) => !isClaimed(error, resolved.reading));
    if (tried.has(JSON.stringify(errors))) continue;
    tried.add(JSON.stringify(errors));
    const repaired = await firstRepair(resolved, { run, first, errors, context, reuse: options.reuse });
    if (!repaired) continue;
    await discardRuns(resolved.request, runs, options);
    return runAndRepair(repaired, roundsLeft - 1, context, options);
  }
  return { resolved, runs };
}

async function firstRepair(resolved: Resolved, failure: Failure): Promise<Resolved | undefined> {
  for (const repairer of REPAIRERS) {
    const repaired = await repairer(resolved, failure);
    if (repaired) return repaired;
  }
  return undefined;
}
