/** What follows the opening backticks. */
export interface Info {
  /** The first word in lower case, such as `python` or `output`. Empty when there is none. */
  tag: string;
  /** Every bare word in lower case, the tag included, such as `run`, `skip` or `fails`. */
  words: string[];
  /** From `file=util.py`, `title="util.py"`, `python:util.py` or a bare `util.py`. Not checked as a path. */
  file?: string;
}

const INFO_CHARS = 2000;
const WORD = /([^\s,{}()="']+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s,{}]*)))?/g;
const FILE_NAME = /^[\w./-]*\w\.[A-Za-z]\w{0,9}$/;

export function parseInfo(info: string): Info {
  const words: string[] = [];
  let file: string | undefined;
  // Perl 6 is another language than Perl.
  const text = info.slice(0, INFO_CHARS).replace(/^perl\s6\b/i, 'perl6');
  for (const [, word = '', double, single, bare] of text.matchAll(WORD)) {
    const [key, value] = [word.toLowerCase(), double ?? single ?? bare];
    if (value === undefined) {
      const [head = '', tail = ''] = word.split(':');
      // Such a name only says where the code is from, so one from the reporter's machine is no mistake.
      if (FILE_NAME.test(tail || head)) file ??= (tail || head).replace(/^\/.*\//, '');
      if (!FILE_NAME.test(head)) words.push(head.toLowerCase().replace(/^(?:\.|lang(?:uage)?-)/, ''));
    } else if (key === 'file' || key === 'filename') {
      file = value;
    } else if ((key === 'title' || key === 'name') && FILE_NAME.test(value)) {
      file ??= value;
    }
  }
  return { tag: words[0] ?? '', words, ...(file === undefined ? {} : { file }) };
}
