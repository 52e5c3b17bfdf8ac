import { NoticeError } from './error';
import { shortenOutput } from './output';
import { pack, RECEIPT_BYTES } from './pack';
import type { Reading } from './schema/reading';
import type { Receipt } from './schema/receipt';
import type { Run } from './schema/run';

interface Allowance {
  /** Characters at each end of an output. */
  excerpt: number;
  /** Entries of each list. */
  entries: number;
  tape: boolean;
}

/** Tried in order. A tape is worth more than long excerpts, since the witness cannot work without it. */
const ALLOWANCES: Allowance[] = [
  { excerpt: Infinity, entries: Infinity, tape: true },
  { excerpt: 16_000, entries: Infinity, tape: true },
  { excerpt: 2_000, entries: Infinity, tape: true },
  { excerpt: 16_000, entries: Infinity, tape: false },
  { excerpt: 4_000, entries: Infinity, tape: false },
  { excerpt: 1_000, entries: Infinity, tape: false },
  { excerpt: 1_000, entries: 50, tape: false },
  { excerpt: 200, entries: 10, tape: false },
  { excerpt: 0, entries: 0, tape: false },
];

/**
 * Packs a receipt into `chars` characters, by shortening excerpts and then lists, never the request or a hash.
 * `wrap` gives the value to pack when the receipt travels inside something else.
 */
export function packToFit(receipt: Receipt, chars: number, wrap: (fitted: Receipt) => object = (r) => r): string {
  for (const allowance of ALLOWANCES) {
    const value = wrap(shorten(receipt, allowance));
    if (Buffer.byteLength(JSON.stringify(value)) > RECEIPT_BYTES) continue;
    const packed = pack(value, chars);
    if (packed.length <= chars) return packed;
  }
  throw new NoticeError('too-large', `The receipt does not fit in ${chars} characters. Run less code at a time.`);
}

export function withoutTapes(receipt: Receipt): Receipt {
  return shorten(receipt, { excerpt: Infinity, entries: Infinity, tape: false });
}

function shorten(receipt: Receipt, allowance: Allowance): Receipt {
  const { reading, witness, runs } = receipt;
  return {
    ...receipt,
    reading: reading && shortenReading(reading, allowance),
    runs: runs.map((run) => shortenRun(run, allowance)),
    witness: witness && { ...witness, runs: witness.runs.map((run) => shortenRun(run, { ...allowance, tape: false })) },
  };
}

function shortenRun(run: Run, { excerpt, entries, tape }: Allowance): Run {
  const files = run.files.slice(0, entries);
  const lastChars = (text: string): string => text.slice(Math.max(0, text.length - 2 * excerpt));
  return {
    ...run,
    stdout: shortenOutput(run.stdout, excerpt),
    stderr: shortenOutput(run.stderr, excerpt),
    files: files.map(({ text, ...file }) => (text === undefined || excerpt < 16_000 ? file : { ...file, text })),
    filesOmitted: (run.filesOmitted ?? 0) + run.files.length - files.length || undefined,
    skipped: run.skipped?.slice(0, entries),
    steps: run.steps.map(({ error, ...step }) =>
      error ? { ...step, error: { ...error, message: error.message.slice(0, excerpt) } } : step,
    ),
    setupLog: run.setupLog && lastChars(run.setupLog),
    failedBuild: run.failedBuild && lastChars(run.failedBuild),
    network: run.network && {
      reached: run.network.reached.slice(0, entries + 1),
      blocked: run.network.blocked.slice(0, entries),
    },
    tape: tape ? run.tape : run.tape && { sha256: run.tape.sha256 },
  };
}

function shortenReading(reading: Reading, { excerpt, entries }: Allowance): Reading {
  const chars = 2 * excerpt;
  const claims = reading.claims.slice(0, entries).map((claim) => {
    if (claim.text.length <= chars) return claim;
    const text = claim.kind === 'error' ? claim.text.slice(-chars) : claim.text.slice(0, chars);
    return { ...claim, text, cut: true as const };
  });
  const { blocks, installs, passed } = reading;
  return {
    ...reading,
    claims,
    blocks: blocks.slice(0, entries),
    installs: installs.slice(0, entries),
    passed: passed.slice(0, entries),
  };
}
