// The forms of the calls in a text. They tell a call that only a plugin understands from one that needs none.
const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'`])((?:\\.|(?!\1)[^\\\n])*)\1?|([\w$]+)\(|[()[\]{},]|[\w$]+/g;
/** Text in square brackets is left as it is by most formats. */
const WORD = /\[[^\]]{0,80}\]|([A-Za-z]+)/g;

/**
 * `forms` has each call as its name and its arguments, as in `add(_,_)` or `set({)`, and as its name with each word of
 * its strings, as in `format:LLL`. `strings` has every string, and `words` their words.
 */
exports.callsIn = function (text) {
  const [forms, strings, open] = [[], [], []];
  for (const [token, quote, string, name] of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (token.startsWith('/')) continue;
    if (quote) strings.push(string);
    if (quote && inner?.name) forms.push(...wordsOf(string).map((word) => `${inner.name}:${word}`));
    if (')]}'.includes(token)) {
      if (open.pop()?.name) forms.push(`${inner.name}(${inner.args.join()})`);
    } else if (token === ',') inner?.args.push('');
    else {
      if (inner?.args.at(-1) === '') inner.args.splice(-1, 1, '[{'.includes(token) ? token : '_');
      if (name || '([{'.includes(token)) open.push({ name, args: [''] });
    }
  }
  return { forms, strings, words: strings.flatMap(wordsOf) };
};

function wordsOf(string) {
  return [...string.matchAll(WORD)].flatMap(([, word]) => word ?? []);
}
