/** Fed a statement line by line, says whether it is still unfinished. It scans each character once. */
export interface Continuation {
  feed(line: string): void;
  /** Inside brackets, a string or a here-document, or after a line that promises another. */
  open(): boolean;
  /** Inside text where even a prompt is only text. */
  literal(): boolean;
}

const SCRIPT_TOKEN = /\\.?|"""|'''|\/\/|["'`#()[\]{}]/g;

/** For languages of brackets and quotes. */
export function scriptContinuation(comment: '#' | '//'): Continuation {
  let [depth, quote, joined] = [0, '', false];
  return {
    feed(line) {
      for (const [token] of line.matchAll(SCRIPT_TOKEN)) {
        if (quote) quote = token.startsWith(quote) ? '' : quote;
        else if (token === comment) break;
        else if (/^["']/.test(token) || (token === '`' && comment === '//')) quote = token;
        else if ('([{'.includes(token)) depth++;
        else if (')]}'.includes(token)) depth--;
      }
      joined = line.endsWith('\\');
      if (!joined && (quote === '"' || quote === "'")) quote = '';
    },
    open: () => depth > 0 || quote !== '' || joined,
    literal: () => false,
  };
}

/** A statement ends at its semicolon, and one of sqlite's dot commands with its line. */
export function sqlContinuation(): Continuation {
  let open = false;
  return {
    feed(line) {
      open = !line.startsWith('.') && !line.includes(';') && (open || line.trim() !== '');
    },
    open: () => open,
    literal: () => false,
  };
}

const SHELL_TOKEN = /\\.?|<<<|<<-?[ \t]?\\?["']?[A-Za-z_][\w-]*["']?|[^\s"'\\;&|(){}<]+|[^\s]/g;
const OPENS = new Set(['if', 'for', 'while', 'until', 'case', 'select']);
const CLOSES = new Set(['fi', 'done', 'esac']);
const BEFORE_COMMAND = new Set([';', '&', '|', '(', '{', 'do', 'then', 'else', '!']);

export function shellContinuation(): Continuation {
  let [depth, brackets, quote, joined, document] = [0, 0, '', false, ''];
  return {
    feed(line) {
      if (document) {
        if (line.trim() === document) document = '';
        return;
      }
      let [previous, beforeThat] = [';', ''];
      for (const [token] of line.matchAll(SHELL_TOKEN)) {
        if (quote) {
          if (token === quote || (quote === "'" && token === "\\'")) quote = '';
        } else if (token.startsWith('#') && previous !== '{') break;
        else if (token === '"' || token === "'") quote = token;
        else if (/^<<[^<]/.test(token) && brackets < 2) document = token.replace(/^<<-?|[\s\\"']/g, '');
        else if (token === '(' || token === '{') brackets++;
        else if (token === ')' || token === '}') brackets = Math.max(brackets - 1, 0);
        else if (BEFORE_COMMAND.has(previous) && OPENS.has(token)) depth++;
        else if (BEFORE_COMMAND.has(previous) && CLOSES.has(token)) depth--;
        [previous, beforeThat] = [token, previous];
      }
      joined = previous === '\\' || previous === '|' || (previous === '&' && beforeThat === '&');
    },
    open: () => depth > 0 || brackets > 0 || quote !== '' || joined || document !== '',
    literal: () => document !== '',
  };
}
