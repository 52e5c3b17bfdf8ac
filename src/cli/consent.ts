import { NoticeError } from '../receipt/error';
import type { Consent } from '../sandbox/types';
import type { ParsedWords } from '../settings/flags';
import { withoutLine } from './progress-line';

/** `--yes` agrees to every question. Without it the terminal is asked, and with no terminal a question is a refusal. */
export function consentFrom({ flags }: ParsedWords): Consent {
  return async (question) => {
    if (flags.has('yes')) return;
    if (!process.stdin.isTTY || !process.stderr.isTTY) {
      throw new NoticeError('needs-consent', `${question} There is no terminal to ask on. Add \`--yes\` to agree.`);
    }
    const typed = await withoutLine(() => ask(`${question} [y/N] `));
    if (!/^y(es)?$/i.test(typed.trim())) throw new NoticeError('needs-consent', 'Stopped, since the answer was no.');
  };
}

async function ask(prompt: string): Promise<string> {
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const typed = await Promise.race([terminal.question(prompt), closed]).catch(() => '');
  terminal.close();
  return typed;
}
