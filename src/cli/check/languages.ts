import type { Context } from '../../execute/context';
import { runVariant } from '../../execute/run';
import { languagesWith } from '../../languages/lookup';
import type { Language } from '../../languages/types';
import { quoted, toNotice } from '../../receipt/error';
import { visibleText } from '../../receipt/output';
import type { Request } from '../../receipt/schema/request';
import { toolchainNames } from '../../render/reply/status';
import type { ProbeResult } from '../../sandbox/machine/probes';
import { DEFAULT_LIMITS } from '../../settings/limits';

const AT_ONCE = 4;
const TIMEOUT_MS = 60_000;

/** Runs a program in each language. One from the settings gets an empty file, which shows that its command starts. */
export async function probeLanguages(context: Context): Promise<ProbeResult[]> {
  const rows = languagesWith(context.settings.languages);
  const waiting = rows.entries();
  const findings: ProbeResult[] = [];
  const work = async (): Promise<void> => {
    for (const [index, row] of waiting) findings[index] = await probe(row, context);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return findings;
}

async function probe(row: Language, context: Context): Promise<ProbeResult> {
  const { name, title, hello } = row;
  try {
    const run = await runVariant(requestFor(row, context), {}, context);
    const works = hello ? run.stdout.text === 'ok\n' : run.exitCode !== null && ![126, 127].includes(run.exitCode);
    if (works) return { name, ok: true, detail: toolchainNames(run) || 'its command starts' };
    const said = visibleText(run.stderr).trim().split('\n')[0] ?? '';
    const fix = `${title} does not run in the sandbox${said && `: ${quoted(said)}`}. Install it again, or another version.`;
    return { name, ok: false, detail: run.status, fix };
  } catch (error) {
    const { code, message } = toNotice(error);
    return { name, ok: false, detail: code === 'missing-toolchain' ? 'not installed' : 'failed', fix: message };
  }
}

function requestFor(row: Language, { settings }: Context): Request {
  const text = `${row.hello ?? ''}\n`;
  const path = row.fileFor(text);
  // A prelude is likely to need the project, which is no part of this machine.
  const commands = Object.entries(settings.languages).map(([name, custom]) => [
    name,
    { ...custom, prelude: undefined },
  ]);
  return {
    files: [{ path, text }],
    steps: [{ language: row.name, file: path, args: [], stdin: '', line: 1 }],
    limits: { ...DEFAULT_LIMITS, timeoutMs: TIMEOUT_MS },
    variants: [{}],
    languages: Object.fromEntries(commands) as Request['languages'],
  };
}
