import type { Context } from '../../execute/context';
import { withContext } from '../../flow/context';
import { toNotice } from '../../receipt/error';
import { EXIT_REFUSED } from '../../receipt/exit';
import type { Machine } from '../../receipt/schema/receipt';
import { type Block, paragraph, prose, strong, table } from '../../render/format/document';
import { toTerminal } from '../../render/format/to-terminal';
import { NO_CGROUP } from '../../sandbox/machine/diagnose';
import { type ProbeResult, probeProtections } from '../../sandbox/machine/probes';
import type { ParsedWords } from '../../settings/flags';
import { probeLanguages } from './languages';
import { cliContextOptions } from '../context';
import { print, styleFor } from '../print';

interface Findings {
  /** The command line can run code here. The action needs every protection. */
  usable: boolean;
  machine?: Machine;
  protections: ProbeResult[];
  languages: ProbeResult[];
}

export async function main(parsed: ParsedWords): Promise<number> {
  const options = { ...(await cliContextOptions(parsed)), warn: () => undefined };
  const findings = await withContext(options, probe).catch(unusable);
  print(
    parsed.flags.has('json')
      ? JSON.stringify(findings, null, 2)
      : toTerminal(report(findings), styleFor(process.stdout)),
  );
  return findings.usable ? 0 : EXIT_REFUSED;
}

async function probe(context: Context): Promise<Findings> {
  const protections = await probeProtections(context.host);
  const usable = protections.every(({ ok, fix }) => ok || fix?.startsWith(NO_CGROUP.cause));
  return { usable, machine: context.host.machine, protections, languages: usable ? await probeLanguages(context) : [] };
}

function unusable(error: unknown): Findings {
  const sandbox = { name: 'sandbox', ok: false, detail: 'does not start', fix: toNotice(error).message };
  return { usable: false, protections: [sandbox], languages: [] };
}

function report({ usable, machine, protections, languages }: Findings): Block[] {
  const fixes = new Set([...protections, ...languages].flatMap(({ fix }) => fix ?? []));
  const isWhole = protections.every(({ ok }) => ok);
  const verdict = isWhole ? 'Usable.' : 'Usable from the command line. The action needs a cgroup, and would stop.';
  return [
    ...(machine ? [paragraph(`${machine.system}, ${machine.architecture}`)] : []),
    tableOf('Protection', protections),
    ...(languages.length > 0 ? [tableOf('Language', languages)] : []),
    ...[...fixes].map((fix) => paragraph(prose(fix))),
    paragraph(usable ? strong(verdict, isWhole ? 'good' : 'warning') : strong('Not usable.', 'bad')),
  ];
}

function tableOf(kind: string, findings: ProbeResult[]): Block {
  const rows = findings.map(({ name, ok, detail }) => [
    name,
    ok ? strong('ok', 'good') : strong('missing', 'bad'),
    detail,
  ]);
  return table([kind, 'Result', 'Found'], rows);
}
