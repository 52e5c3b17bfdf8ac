import { constants } from 'node:os';
import type { Run } from './schema/run';

const EXIT_TIMEOUT = 124;
export const EXIT_REFUSED = 125;
const EXIT_LIMIT = 137;

/** A run as a shell's exit status. */
export function exitStatus({ status, exitCode, signal }: Pick<Run, 'status' | 'exitCode' | 'signal'>): number {
  if (status === 'timeout') return EXIT_TIMEOUT;
  if (status === 'setup-failed') return EXIT_REFUSED;
  if (status === 'out-of-memory' || status.endsWith('-limit')) return EXIT_LIMIT;
  const signalNumber = (constants.signals as Record<string, number | undefined>)[signal ?? ''];
  return exitCode ?? (signalNumber ? 128 + signalNumber : 1);
}
