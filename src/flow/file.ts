import { basename, dirname, extname, relative, resolve } from 'node:path';
import { languagesWith } from '../languages/lookup';
import { findCommand } from '../read/command';
import type { Command } from '../read/types';
import { NoticeError, quoted } from '../receipt/error';
import { checkoutRoot } from '../settings/load';
import type { Settings } from '../settings/settings';
import type { CommandInput } from './run-command';
import { checkoutState } from './checkout';
import { readInput } from './input';
import { describeCheckout } from './repository';

const FILE_BYTES = 1024 * 1024;
const MARKDOWN = ['.md', '.markdown', '.mdx', '.mdown', '.mkd', '.txt'];
const FENCE = /^[ \t>]*(```|~~~)|^\/run\b/im;

/** The job of running a Markdown or source file, or stdin for `-`. `language` is one that was typed beside it. */
export async function fileJob(path: string, settings: Settings, language?: string): Promise<CommandInput> {
  const folder = path === '-' ? process.cwd() : dirname(resolve(path));
  const [text, checkout] = await Promise.all([readInput(path, FILE_BYTES), checkoutState(folder)]);
  if (text === undefined) {
    throw new NoticeError(
      'too-large',
      `${quoted(path)} is too much code: the most is 1 MiB. Shorten it, or use \`exec --in\`.`,
    );
  }
  const name = path === '-' ? '' : basename(path);
  const isSource = isSourceFile(name, text, settings, language);
  const plain: Command = { options: { limits: {} }, args: [], passed: [] };
  // A receipt is for sharing, so it names the file within its checkout and shows nothing else of this machine.
  const file = name ? relative(checkoutRoot(folder) ?? folder, resolve(path)) : undefined;
  const project = settings.project && checkoutRoot(process.cwd());
  return {
    command: isSource ? plain : (findCommand(text) ?? plain),
    text,
    sourceFile: isSource ? name : undefined,
    rights: 'file',
    lookups: project && !isSource ? await describeCheckout(project, languagesWith(settings.languages)) : {},
    source: { file, ...checkout },
  };
}

function isSourceFile(name: string, text: string, settings: Settings, language?: string): boolean {
  const extension = extname(name).toLowerCase();
  if (MARKDOWN.includes(extension)) return false;
  if (languagesWith(settings.languages).some((row) => row.extensions.includes(extension))) return true;
  return text.startsWith('#!') || (!FENCE.test(text) && (language !== undefined || extension !== ''));
}
