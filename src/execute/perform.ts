import { join } from 'node:path';
import { sha256 } from '../receipt/hash';
import type { Run } from '../receipt/schema/run';
import { buildApart } from './compile';
import type { RunOptions } from './context';
import { WrittenFiles } from './written-files';
import { Reuse } from './reuse';
import { scoped } from './scope';
import type { RunContext } from './run-context';
import { turnsOf } from './turns';
import { Streams } from './output/streams';
import { TurnRunner } from './turn-runner';

export type Result = Omit<Run, 'toolchains'>;

/** A workspace's whole life: the earlier turns, the new one, and the files that it leaves. */
export function perform(runContext: RunContext, options: RunOptions): Promise<Result> {
  const { request, context, layers } = runContext;
  const { outFolder, collect = true } = options;
  return scoped(async (scope) => {
    // What is built against a project must not outlast that setup.
    const keeper = request.project ? scope.hold(new Reuse()) : runContext.reuse;
    const apart = options.filesBefore ? undefined : await buildApart(runContext, keeper);
    const diskBytes = Math.max(...turnsOf(request).map(({ limits }) => limits.diskBytes));
    const uses = [...layers, ...(apart ? [apart] : [])].map(({ workspace }) => workspace);
    const written = new WrittenFiles(scope.hold(await context.host.open({ diskBytes, uses })));
    const earlier = await replayEarlier({ ...runContext, bridge: undefined }, written);

    const streams = scope.hold(new Streams(request.limits.outputBytes, outFolder));
    const outcome = await new TurnRunner(runContext, written, request, streams, {
      ...options,
      built: apart?.built,
    }).run();
    const files = collect ? await producedFiles(written, outFolder) : { files: [] };
    return { ...outcome, ...streams.outputs(), ...files, earlier };
  });
}

/** Each under its own limits. What they leave in the workspace is not the new turn's to report. */
async function replayEarlier(runContext: RunContext, written: WrittenFiles): Promise<Run['earlier']> {
  if (!runContext.request.earlier) return undefined;
  const replays: Run['earlier'] = [];
  for (const turn of runContext.request.earlier) {
    const streams = new Streams(turn.limits.outputBytes);
    const { status } = await new TurnRunner(runContext, written, turn, streams).run();
    replays.push({ status, stdoutSha256: streams.outputs().stdout.sha256 });
  }
  await written.workspace.mark();
  written.texts.clear();
  return replays;
}

async function producedFiles(
  { workspace, texts }: WrittenFiles,
  outFolder?: string,
): Promise<Pick<Run, 'files' | 'skipped'>> {
  const unchanged = Object.fromEntries([...texts].map(([path, text]) => [path, sha256(text)]));
  const { files, skipped } = await workspace.collect({ unchanged, toFolder: outFolder && join(outFolder, 'files') });
  return { files, skipped: skipped.length > 0 ? skipped : undefined };
}
