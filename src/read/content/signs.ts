import { anyOf } from './patterns';

/** How a language shows itself in one trimmed line of a block whose fence does not name it. */
interface Signs {
  /** Seldom seen in any other language. */
  sure: RegExp;
  /** Shared with others. */
  likely?: RegExp;
  /** Seen in a language that shares its signs, and never in this one. It meets the line without its strings. */
  never?: RegExp;
  /** Marks a whole program, in a language where a fragment cannot run. */
  main?: RegExp;
  /** Whether its statements end in a semicolon. Absent where they may or may not. */
  semicolons?: boolean;
  /** Anywhere in a report about this language. */
  mention?: RegExp;
}

const C_FAMILY = anyOf(
  /^#\s?(?:define|ifn?def|pragma|endif)\b/,
  /^(?:static |const |unsigned )*(?:int|void|char|double|float|long|size_t|u?int\d+_t) \*?\w+ ?[(=[;]/,
  /\b(?:f?printf|malloc|sizeof)\(.*;$/,
);
const C_MAIN = /\bmain ?\(/;
const SCRIPT = anyOf(
  /\bconsole\.\w+\(|\brequire\(['"]|\bmodule\.exports\b|\w\.prototype\.\w/,
  /\b(?:JSON|Object|Promise|React|ReactDOM|document|window)\.[a-z]\w+\(/,
  /^import (?:['"]|.* from ['"]|\{$)|^\} from ['"]|^export (?:default|const|function|class|async|let|\{)/,
  /^(?:const|var) (?:[\w$]+|\{.*\}|\[.*\]) ?= ?\S|^(?:async )?function\*? ?[\w$]* ?\([^$]*\) ?\{|^['"]use strict['"]/,
);
const SCRIPT_LIKELY =
  /^let [\w$]+ ?=|\) => |[=!]== |\bawait |\bthis\.\w|\bnew [A-Z]\w*\(|^class \w+ (?:extends|\{)|\bundefined\b/;
/** A variable or a function with its type in front, as in C, Java and C#. */
const TYPE_FIRST = anyOf(
  /^(?:final )?[A-Z]\w*(?:<.*>|\[\])? [a-z]\w* ?= ?\S.*[;(]$|^(?:public |private |static )*void (?!function\b)\w+ ?\(.*\) ?(?:throws .*)?\{$/,
  /^(?:static |unsigned )*(?:int|char|long|double|float) \*?\w+(?:\[\d*\])* ?[=,;].*;$|^for ?\((?:int|long) \w/,
);
const RUST_MAIN = /^(?:pub )?fn main ?\(\)/;
/** Go's assignment, and a table of Lua's. */
const NEVER_SCRIPT = anyOf(TYPE_FIRST, RUST_MAIN, /^[\w, ]+ := |^\{ \w+ = "" \},$/);

/** A language with no row here runs when its fence, the command or a `#!` line names it. Earlier rows win a tie. */
export const SIGNS: Record<string, Signs> = {
  python: {
    semicolons: false,
    mention: /\b(?:python3?|pip|traceback)\b|\.py\b/gi,
    sure: anyOf(
      /^from [\w.]+ import [\w*(]/,
      /^import [a-z_]\w*(?:\.\w+)*(?: as \w+)?(?:, ?[\w.]+(?: as \w+)?)*(?: *#.*|; ?\w.*)?$/,
      /^import [A-Z]\w*(?: as \w+)?$/,
      /^(?:async )?def \w+ ?\((?:.*\)(?: ?->.*)?:|$)|^class \w+(?:\(.*\))?:(?: |$)/,
      /^(?:if|elif|while|with|except) .*[^ ]:(?: *#.*)?$|^for [\w, ()]+ in .*:|^(?:try|except|finally):/,
      /\b(?:np|pd|plt|tf|cv2|torch|os\.path|sys)\.\w+[(.]|\b__[a-z]+__\b|\blambda[\w ,]*:|\bf["'].*\{/,
      /\bin range\(|=(?:True|False|None)\b/,
    ),
    likely: anyOf(
      /^print ?\(.*[^;]$|^print [\w"']|\bself\.\w|\b(?:True|False|None)\b|^else:|^assert |^raise \w+\(|\(\w+=[^=>]/,
      /, \w+=[^=>]|\b(?:len|range|repr|input)\(/,
    ),
    never: anyOf(TYPE_FIRST, RUST_MAIN, /^for \w+ in .*; do\b/),
  },
  javascript: {
    mention: /\b(?:javascript|node(?:js)?|npm)\b|\.m?js\b/gi,
    sure: SCRIPT,
    likely: SCRIPT_LIKELY,
    never: NEVER_SCRIPT,
  },
  typescript: {
    sure: anyOf(
      SCRIPT,
      /^(?:export )?(?:interface \w+(?:<.*>)? (?:extends|\{)|type \w+(?:<.*>)? = |declare (?:const|function|class|module))/,
    ),
    likely: anyOf(SCRIPT_LIKELY, /\w\??: (?:string|number|boolean|any|unknown|void)\b/),
    never: NEVER_SCRIPT,
  },
  ruby: {
    semicolons: false,
    mention: /\bruby\b|\.rb\b/gi,
    sure: anyOf(
      /^require(?:_relative)? ['"]|^puts\b|^pp? [/"'[].*[/"'\]]\.[a-z]|^gem ['"]|\bdo \|[\w, *]+\||\{ ?\|[\w, ]+\| |^attr_\w+ :/,
      /^(?:elsif|rescue)\b|# frozen_string/,
      /^def (?:self\.)?\w+[?!]?(?:\(.*\))?$|^class [\w:]+ < [A-Z]|^module [A-Z][\w:]*$|\b[A-Z]\w*\.new\b/,
      /^(?:describe|it|context) .* do$/,
    ),
    likely: /^end$|^pp? [\w[:"']|\bnil\b|#\{|[( ]:[a-z_]+\b|&\.\w|# ?=> |^class [A-Z]\w*$|^@\w+ = |\.to_[sia]\b/,
  },
  php: {
    semicolons: true,
    mention: /\bphp\b/gi,
    sure: anyOf(
      /^<\?php|\b(?:var_dump|print_r|var_export)\(|^(?:use|namespace) \w+\\|\bfunction \w* ?\(.*\$\w|\$this->/,
      /^foreach ?\(.* as \$|^\$\w+ = new \\?[A-Z]/,
    ),
    likely: /^\$\w+(?:\[.*\])? ?\.?= .*[;[(]$|\$\w+->\w|^echo .*;$|\b[A-Z]\w+::[a-z]\w*\(.*\$/,
  },
  perl: {
    semicolons: true,
    mention: /\bperl\b/gi,
    sure: /^use (?:strict|warnings|utf8|feature|v?5\.\d|[A-Z]\w+::[A-Z])|\bmy [$@%(]|^sub \w+ ?\{|=~ [sm]?\/|\bqw[(/]/,
    likely: /^(?:print|say|die) .*;$|\$_\b|@_\b/,
  },
  lua: {
    semicolons: false,
    mention: /\blua(?:jit)?\b/gi,
    sure: anyOf(
      /^local (?:function )?[\w, ]+ ?[=(]|\b(?:i?pairs|setmetatable|tostring|pcall)\(|^(?:else)?if [^;]* then$/,
      /^for \w+ ?= ?.*,.* do\b|\bvim\.[a-z]+[.(]|\brequire ?\(?['"][\w.-]+['"]\)?[\w.]* ?\{/,
    ),
    likely: /^end\)?$|^function [\w.:]+\(.*\)$| ~= |\bnil\b|^print\(.*\)$| \.\. /,
  },
  sql: {
    sure: anyOf(
      /^(?:select\b.*(?:\bfrom\b.*)?;$|create (?:temp\w* |unique |virtual )?(?:table|index|view|trigger) \S+ ?(?:\(|as|on|using|if|not)|insert into \S+ ?(?:\(|values|select)|pragma \w+.*;|with recursive )/,
      /^(?:SELECT|CREATE (?:OR REPLACE|TABLE|INDEX|VIEW|DATABASE|DICTIONARY|FUNCTION)|INSERT INTO|DELETE FROM|DROP TABLE|PRAGMA|UPDATE \w+ SET)\b/,
    ),
    likely: /^(?:FROM|WHERE|GROUP BY|ORDER BY|VALUES|JOIN)\b/,
  },
  c: {
    semicolons: true,
    sure: /^#\s?include ?[<"][\w./-]+\.h[>"]|^int main ?\(/,
    likely: C_FAMILY,
    never: RUST_MAIN,
    main: C_MAIN,
  },
  cpp: {
    semicolons: true,
    sure: anyOf(
      /^#\s?include ?[<"][\w./-]+[>"]|^(?!use |let ).*\b(?:std|cv|fmt|boost)::[a-z_A-Z]+\b(?!::).*[;{]$/,
      /^int main ?\(|^using namespace |^template ?<|\bcout ?<<|^(?:const )?auto&? \w+ ?=/,
    ),
    likely: C_FAMILY,
    never: RUST_MAIN,
    main: C_MAIN,
  },
  go: {
    semicolons: false,
    sure: anyOf(
      /^package [a-z_]+$|^func (?:\(.*\) )?\w+[[(]|^import \($|\bfmt\.[A-Z]\w+\(|\berr != nil\b/,
      /^type \w+ (?:struct|interface) ?\{/,
    ),
    likely: /\w := |^defer |^import "/,
    main: /^func (?:main\(|Test\w*\(\w+ \*testing)/m,
  },
  rust: {
    semicolons: true,
    mention: /\b(?:rust|rustc|cargo)\b|\.rs\b/gi,
    sure: anyOf(
      /^(?:pub(?:\(\w+\))? )?(?:async |unsafe |const )*fn \w+ ?[<(]|^(?:pub )?use \w+::[\w:{}*, ]+;|^let mut /,
      /^#!?\[\w+.*\]$/,
      /^(?:unsafe )?impl\b.*[{>]|^(?:pub )?(?:trait|mod) \w+.*[{;}]$|^extern crate |^macro_rules!|^[a-z_:]+! \{$/,
      /\b(?:e?println|vec|assert(?:_eq)?|format|panic|dbg)! ?[([]/,
    ),
    likely: anyOf(
      /^let (?:\w+|\(.*\))(?:: .*)? = .*;|&mut |&self\b|\.unwrap\(\)|^(?:pub )?(?:struct|enum) \w+/,
      /\b[iu](?:8|32|64|size)\b/,
    ),
    never: TYPE_FIRST,
    main: /\bfn main ?\(/,
  },
  java: {
    semicolons: true,
    mention: /\b(?:java|jdk)\b/gi,
    sure: anyOf(
      /^import (?:static )?[a-z]+\.[\w.*]+;|^package [a-z]+\.[\w.]+;|\bSystem\.(?:out|err)\./,
      /^public (?:final |abstract )?(?:class|interface|enum|record|static|void) |^@(?:Test|ParameterizedTest|Override)\b/,
    ),
    likely:
      /^(?:final )?[A-Z]\w*(?:<.*>|\[\])? [a-z]\w* ?=(?: ?.*[;(]|(?: [A-Z]\w*)?$)|^(?:private|public|protected) .*[;{]$/,
    // A test gets a main function that calls it.
    main: /\bvoid main ?\(|^(?:public )?(?:static )?void test\w* ?\(\)|^\s*@(?:Test|(?:Parameterized|Repeated)Test|TestFactory|Theory)\b|\bextends TestCase\b/,
  },
};

/** Kotlin, Swift, Objective-C, C#, R, batch files and Vim's commands, which would otherwise pass for one of ours. */
export const FOREIGN = anyOf(
  /^(?:private )?(?:val \w+ ?[=:](?!.*(?:;|\) \{)$)|fun \w+ ?[=:(])/,
  /^func \w.*\) -> |^guard let |: CG[A-Z]|^\w+ <- \w|^set \w+=| \^$|^:[a-z]{3,} /,
  /^using [A-Z][\w.]*;|\{ get;|^foreach \(var |\bConsole\.Write|[( ][$@]"[^"]*"[,;)]|^\[[A-Z]\w+(?:\(.*\))?\]$/,
  /^(?:public|private|internal) (?:\w+ )?(?:(?:partial|struct|string|bool|Task)\b|class \w+ : )|\bawait [\w.]+Async[(<]/,
  /^(?:public|override|private|@objc) (?:func|extension) |^import (?:UIKit|Foundation)$/,
  /^@(?:implementation|interface \w+ :|end$)|^[-+] ?\(\w+ ?\*?\)\w|^\[\[?\w[\w.]* \w+[:\]].*;$|^#import /,
);

/** Code in nearly any language: an assignment, a call, a keyword's line, or the punctuation that ends one. */
export const CODE = anyOf(
  /^(?:(?:const|let|var|local|my|our) )?[\w$@*([](?:[\w$@.*[\]'"():>-]|, ?){0,80} {0,20}(?:[-+*/|&%:.]|\*\*|\/\/|<<|>>)?=(?![=>])/,
  /^[\w.]+(?:\[[^\]]{0,80}\]|: [\w[\], |.]{1,60}) = /,
  /^(?:await |new |return |assert |del |yield |throw )?[\w$@\\([][\w$.:>\\[\]'"-]*[!?]?\(/,
  /^(?:\[.*\]|\(.*\)|"[^"]*"|'[^']*')\.[a-z]\w*\(.*\)$/,
  /^(?:final )?[A-Z]\w*(?:<.*>|\[\])? [a-z]\w* =(?: \S+(?: \S+)?\(|(?: [A-Z]\w*)?$)|^\.[a-z]\w*\(/,
  /^(?:WHERE|GROUP BY|ORDER BY|LIMIT|VALUES)\b|^assert \S+ (?:[=!<>]=|is|in) |^\(.*\w\(.*\) [=!]= \S/,
  /[;{]$|[\w)>] \{.*\}$|^[)\]}]+[,;]?$|^(?:return|pass|break|continue|end|else)\b[^.]{0,40}$|^@[\w.]+(?:\(|$)/,
);
