import type * as z from 'zod';
import { NoticeError, quoted } from './error';
import { canonicalSha256, sha256 } from './hash';
import { FORMAT, type Receipt, receiptSchema } from './schema/receipt';
import type { Run } from './schema/run';

/** Listing every fault of a long, malformed list would take gigabytes. */
const FIRST_FAULT_ONLY = { abortEarly: true, reportInput: false };

/** A receipt from anywhere, checked for its format, its shape and its own hashes. */
export function parseReceipt(value: unknown): Receipt {
  checkFormat(value);
  const parsed = receiptSchema.safeParse(value, FIRST_FAULT_ONLY);
  if (!parsed.success) refuse(describe(parsed.error.issues));
  const receipt = parsed.data;
  checkRequest(receipt);
  [...receipt.runs, ...(receipt.witness?.runs ?? [])].forEach(checkRun);
  return receipt;
}

function refuse(message: string): never {
  throw new NoticeError('bad-receipt', message);
}

function checkFormat(value: unknown): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format !== 'number')
    refuse('This is not a receipt: it has no `format`. Give a `receipt.json` or a reply.');
  if (format > FORMAT) refuse(`The receipt is of a later format (${format}). Use a newer version of echo-sandbox.`);
}

function describe(issues: z.core.$ZodIssue[]): string {
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const key = quoted([...issue.path, issue.keys[0]].join('.'));
    return `The receipt needs a newer version of echo-sandbox: this one does not know ${key}.`;
  }
  const [first] = issues;
  return `The receipt is malformed at ${quoted(first?.path.join('.') ?? '')}: ${first?.message}. Get an unchanged copy.`;
}

function mismatch(what: string): never {
  refuse(`The receipt's hashes do not match its content: ${what} was changed after the run. Get an unchanged copy.`);
}

function checkRequest({ request, requestSha256, runs }: Receipt): void {
  let actual: string;
  try {
    actual = canonicalSha256(request);
  } catch {
    refuse('The receipt is malformed: its request holds text that is not valid Unicode. Get an unchanged copy.');
  }
  if (actual !== requestSha256) mismatch('the request');
  if (runs.length !== request.variants.length) {
    refuse('The receipt is malformed: it needs one run for each variant. Get an unchanged copy.');
  }
  if (runs.some((run, index) => run.commit !== request.variants[index]?.commit)) mismatch("a run's commit");
}

function checkRun(run: Run): void {
  const texts = [
    { name: 'stdout', ...run.stdout },
    { name: 'stderr', ...run.stderr },
    ...run.files.map((file) => ({ name: quoted(file.path), ...file })),
  ];
  for (const { name, text, bytes, sha256: claimed } of texts) {
    if (text !== undefined && (sha256(text) !== claimed || Buffer.byteLength(text) !== bytes)) mismatch(name);
  }
  if (run.tape?.exchanges && canonicalSha256(run.tape.exchanges) !== run.tape.sha256) mismatch('the tape');
}
