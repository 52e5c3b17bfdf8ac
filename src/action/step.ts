import * as core from '@actions/core';
import { appendFileSync, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { logSafe } from '../render/format/text';

/** GitHub drops a larger summary whole. */
const SUMMARY_BYTES = 1024 * 1024;

type OutputName =
  'answer' | 'handoff' | 'save-cache' | 'status' | 'exit-code' | 'sha256' | 'verdict' | 'comment-url' | 'results-path';

type Where = Pick<core.AnnotationProperties, 'file' | 'startLine' | 'title'>;

// Everything that reaches the log passes through `logSafe` here, since the runner obeys commands that it finds there.

export function log(text: string): void {
  core.info(logSafe(text));
}

export function warn(text: string, where?: Where): void {
  core.warning(logSafe(text), safely(where));
}

/** An error annotation, on a line of a file if one is given. It does not fail the step. */
export function annotate(text: string, where?: Where): void {
  core.error(logSafe(text), safely(where));
}

function safely(where: Where | undefined): Where | undefined {
  return where && { ...where, file: where.file && logSafe(where.file), title: where.title && logSafe(where.title) };
}

/** Fails the step once it ends. The mode goes on. */
export function fail(text: string): void {
  core.setFailed(logSafe(text));
}

export function setOutputs(outputs: Partial<Record<OutputName, string | number>>): void {
  for (const [name, value] of Object.entries(outputs)) if (value !== undefined) core.setOutput(name, value);
}

export function addSummary(markdown: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const text = `${markdown}\n\n`;
  const usedBytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (usedBytes + Buffer.byteLength(text) <= SUMMARY_BYTES) appendFileSync(path, text);
  else warn('The step summary is full, so a result was left out of it.');
}

/** A new folder for this step's results, which the runner removes with the job. It becomes `results-path`. */
export function openResultsFolder(): string {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'echo-sandbox-'));
  setOutputs({ 'results-path': folder });
  return folder;
}
