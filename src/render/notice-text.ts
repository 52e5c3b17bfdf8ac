import { isOurFailure } from '../receipt/error';
import type { Notice, Problem } from '../receipt/schema/notice';
import { LIMITS } from '../settings/limits';
import { COMMENT_FLAGS } from '../settings/options';
import {
  type Block,
  code,
  joined,
  type Line,
  line,
  link,
  listing,
  paragraph,
  prose,
  say,
  strong,
  table,
} from './format/document';
import { passedOptions } from './reply/notes';
import { blockTable, describeRequest } from './request';
import type { View } from './view';

const MESSAGE_LINES = 40;

export function noticeText(notice: Notice, view: View): Block[] {
  if (notice.code === 'help') return help(notice);
  if (notice.code !== 'dry-run') return problem(notice, view);
  return [
    say`📝 ${strong('Dry run:')} this is what would run.`,
    ...describeRequest(notice.request, notice.reading, view),
    ...passedOptions(notice.reading),
  ];
}

function problem(notice: Problem, view: View): Block[] {
  const [first = '', ...more] = notice.message.trim().split(/\r?\n/, MESSAGE_LINES).filter(Boolean);
  const ours = isOurFailure(notice);
  const opening: Line = ours ? line`💥 ${strong('No result.')}` : line`🚫 ${strong('Not run.')}`;
  return [
    say`${view.surface === 'terminal' ? strong('echo-sandbox:', 'bad') : opening} ${prose(first)}`,
    ...more.map((text) => paragraph(prose(text))),
    ...(notice.blocks?.length ? [blockTable(notice.blocks)] : []),
    ...(ours && view.runUrl ? [say`The fault is not in your code. See ${link('the workflow run', view.runUrl)}.`] : []),
  ];
}

function help({ limits, ceilings, languages }: Extract<Notice, { code: 'help' }>): Block[] {
  const rows = COMMENT_FLAGS.map(({ name, value, meaning }) => {
    const limit = LIMITS.find((row) => row.name === name);
    if (!limit) return [code(value ? `--${name} ${value}` : `--${name}`), prose(meaning)];
    const { key, unit } = limit;
    return [code(`--${name} ${unit.format(limits[key])}`), line`${meaning}; at most ${unit.format(ceilings[key])}`];
  });
  return [
    listing('/run [LANGUAGE] [LINK] [options] [arguments]'),
    say`Runs the first code that it finds: in your comment, behind the link, in a quote, or in the opening post.`,
    table(['Option', 'Meaning'], rows),
    paragraph(
      prose('Limits are shown at their defaults. Other options, and all that follows `--`, go to the program.'),
    ),
    paragraph(
      prose(
        'A fence can say what its block is: `python run`, `python skip`, `python file=util.py`, `stdin` or `output`.',
      ),
    ),
    say`Languages: ${joined(languages.map(code), ', ')}.`,
  ];
}
