const MASK = '[secret]';

/** A leading part of a secret is masked from this length on. A shorter one may be a prefix that all such keys share. */
const LONG_PART_CHARS = 16;

/** The quick searches look at so many characters. More would make their patterns slow to compile. */
const SEARCHED_CHARS = 3;

/** The end of the text, or an escape that the end may have cut short. */
const CUT_SHORT = String.raw`(?:[\\%&][\\%#;\w]{0,14})?$`;
const ESCAPE_OR_END = String.raw`[\\%&]|$`;
const CUT_SHORT_HERE = new RegExp(CUT_SHORT, 'y');

/** The patterns for each character of a secret. */
type Spelling = [plain: RegExp, ...escaped: RegExp[]][];

/** Each character's patterns are made once, since every answer gets a `Redactor` of its own. */
const KNOWN = new Map<string, Spelling[number]>();

/**
 * Masks secrets in one stream of bytes, wherever its chunks end. Each character may be plain or escaped for JSON, a URL
 * or HTML, in any mix and letter case. Bytes are handled as Latin-1 text, which has one character for each.
 */
export class Redactor {
  readonly #spellings: Spelling[];
  /** Two quick searches rule out most places, so that the slower `measure` is seldom needed. */
  readonly #starts: RegExp;
  readonly #lead: RegExp;
  /** `masked` counts the leading characters that an earlier mask already stands for. */
  #held = { text: '', masked: 0 };

  constructor(secrets: string[]) {
    const forms = new Set(secrets.filter(Boolean).flatMap((secret) => [secret, ...encodedForms(secret)]));
    this.#spellings = [...forms].map((form) => [...form].map((one) => KNOWN.get(one) ?? patternsFor(one)));
    this.#starts = new RegExp([...this.#spellings.map(startOf), ESCAPE_OR_END].join('|'), 'gi');
    this.#lead = new RegExp([...this.#spellings.map(leadOf), '$'].join('|'), 'iy');
  }

  /** Holds back only an end that could start a secret. No secret has a line break, so a whole event never waits. */
  push(chunk: Buffer): Buffer {
    return Buffer.from(this.#mask(this.#held.text + chunk.toString('latin1'), this.#held.masked, false), 'latin1');
  }

  /** What was held back, once the stream has ended. */
  rest(): Buffer {
    return Buffer.from(this.#mask(this.#held.text, this.#held.masked), 'latin1');
  }

  /** For bytes that are no part of the stream. */
  whole(bytes: Buffer): Buffer {
    return Buffer.from(this.#mask(bytes.toString('latin1')), 'latin1');
  }

  /** A header whose name holds a secret is dropped. */
  headers(headers: [string, string][]): [string, string][] {
    return headers.filter(([name]) => this.#mask(name) === name).map(([name, value]) => [name, this.#mask(value)]);
  }

  #mask(text: string, masked = 0, isWhole = true): string {
    let [result, done] = ['', masked];
    this.#starts.lastIndex = 0;
    for (let start; (start = this.#starts.exec(text)); this.#starts.lastIndex = start.index + 1) {
      const { index } = start;
      if (endOf(this.#lead, text, index).length === 0) continue;
      const found = this.#spellings.map((spelling) => measure(spelling, text, index));
      if (!isWhole && (index === text.length || found.some(({ mayGoOn }) => mayGoOn))) {
        this.#held = { text: text.slice(index), masked: Math.max(0, done - index) };
        return result + text.slice(done, index);
      }
      const end = Math.max(...found.map((one) => one.end));
      // Matches that overlap share one mask.
      if (end > index && index >= done) result += text.slice(done, index) + MASK;
      done = Math.max(done, end);
    }
    return result + text.slice(done);
  }
}

/** A pattern for a secret's first characters in plain, or for as many as stand before an escape or the end. */
function startOf(spelling: Spelling): string {
  return spelling
    .slice(0, SEARCHED_CHARS)
    .reduceRight((rest, [plain]) => `${plain.source}(?:${rest}|${ESCAPE_OR_END})`, '');
}

/** A pattern for a secret's first characters in any spelling, or for as many as stand before the end. */
function leadOf(spelling: Spelling): string {
  const parts = spelling.slice(0, SEARCHED_CHARS);
  return parts.map((patterns) => `(?:${patterns.map(({ source }) => source).join('|')}|${CUT_SHORT})`).join('');
}

/** Where a sticky pattern ends, if it matches at this place. */
function endOf(pattern: RegExp, text: string, at: number): number[] {
  pattern.lastIndex = at;
  return pattern.test(text) ? [pattern.lastIndex] : [];
}

/** Where the secret, or a long leading part of it, ends if it begins at `start`. Otherwise `end` is 0. */
function measure(spelling: Spelling, text: string, start: number): { end: number; mayGoOn: boolean } {
  const found = { end: 0, mayGoOn: false };
  // There can be several, since `%25` is both an escaped `%` and three plain characters.
  let places = [start];
  for (const [index, patterns] of spelling.entries()) {
    found.mayGoOn ||= places.some((at) => endOf(CUT_SHORT_HERE, text, at).length > 0);
    places = [...new Set(places.flatMap((at) => patterns.flatMap((pattern) => endOf(pattern, text, at))))];
    if (places.length === 0) break;
    if (index + 1 >= Math.min(LONG_PART_CHARS, spelling.length)) found.end = Math.max(found.end, ...places);
  }
  return found;
}

/** The character as it is, and its escapes. Each escape may have been escaped once more. */
function patternsFor(character: string): Spelling[number] {
  const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
  const bytes = (before: string): string => [...Buffer.from(character)].map((byte) => before + hex(byte, 2)).join('');
  const point = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => String.raw`\\{1,2}u${hex(unit.charCodeAt(0), 4)}`);
  const plain = /[+ ]/.test(character) ? '[+ ]' : bytes('\\x'); // a form writes a space as `+`
  const escapes = [
    units.join(''),
    bytes(String.raw`\\{1,2}x`),
    bytes('%'),
    bytes('%25'),
    `&(?:amp;)?#(?:x0{0,4}${hex(point, 1)}|0{0,4}${point});`,
    ...(/[a-z\d]/i.test(character)
      ? []
      : [String.raw`\\${plain}`, String.raw`\\{2,3}${plain}`, '&(?:amp;)?[a-z]{2,8};']),
  ];
  const patterns: Spelling[number] = [new RegExp(plain, 'iy'), ...escapes.map((source) => new RegExp(source, 'iy'))];
  KNOWN.set(character, patterns);
  return patterns;
}

/** A secret in hexadecimal, and in base64 for each of the three places in a group at which it can start. */
function encodedForms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const wholeGroups = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)));
  const forms = wholeGroups.flatMap((part) => [part.toString('base64'), part.toString('base64url')]);
  return [...forms, bytes.toString('hex')].filter((form) => form.length >= LONG_PART_CHARS);
}
