// What people paste that is not code. Every pattern meets one line, cut to a fixed length and not trimmed.
import { anyOf } from './patterns';

/** Starts the report of an error. Code above such a line is a program, followed by what it raised. */
export const ERROR_START = anyOf(
  /^\s*(?:\+ Exception Group )?Traceback \(most recent call last\)|^\w+ +Traceback \(most recent/,
  /^\s*File "[^"]+", line \d+/,
  /^(?:Uncaught |Caused by: |E {2,})?(?:[A-Za-z_]\w*[.:\\]{1,2})*[A-Z]\w*(?:Error|Exception)(?: \[\w+\])?:(?: |$)/,
  /^(?:Error|\w+\.error): |^Uncaught\b|^AssertionError$/,
  /^Exception in thread |^(?:[a-z]+\.){2,}\w+(?:Exception|Error)$|^panic: |^fatal error: /,
  /^(?:thread|task) '.*' (?:panicked|failed|has overflowed)/,
  /^(?:PHP )?(?:Fatal|Parse) error: |^error(?:\[\w+\])?: |^\S+:\d+:(?:\d+:)?(?: \d+:\d+:?)? (?:fatal )?error\b/,
  /^\S+:\d+:in [`'].*': /,
  /^\S+:\d+ Uncaught |^Segmentation fault|^==\d+== ?ERROR|^terminate called |^\S+\.go:\d+:\d+: |^Aborted \(core|^\S+: \S+:\d+: .* Assertion .* failed|^[A-Z].* at \S+ line \d+\.$/,
  /^(?:\S+ - |\S+: )?(?:error )?TS\d{4,5}: |^(?:Argument of type|Type|Property) '.*'|^No overload matches/,
  // Lua's, and an editor's notice of a crash.
  /^\S{0,60}lua(?:jit|[\d.]*)(?:\.exe)?: {1,2}\S+:\d+: |^Process finished with exit code \d+ \(interrupted by/,
);

/** TypeScript's checker, anywhere in a text. */
export const TYPE_ERROR = /\b(?:TS|ts\()\d{4}|is not assignable to|does not exist on type|No overload matches/;

const STACK_FRAME = anyOf(
  /^\s*at (?:async |new )?[\w$<>./[\] -]+ ?\((?:.*:\d+|Native|Unknown|<anon|native|index )|^\s*at \S+:\d+/,
  /^\s+at [\w$.<>]+$|^\S*@\S+:\d+:\d+$/,
  /^\s*(?:from )?\S+:\d+:in [`']|^\s*#\d+ +(?:0x|\S+\(\d+\): |\{main\})|^\s*\d+: +0x[\da-f]+|^goroutine \d+ \[/,
  /^\s+\S+\.go:\d+/,
  /^-{1,6}> ?\d+ |^<ipython-input-|^Cell In ?\[|^File \S+:\d+|^\S+\.p(?:y|yx|xi) in \S+\(|^stack (?:back)?trace(?:back)?:/,
  /^\s+in \w+ \((?:at|created by) /,
);

const LOG_LINE = anyOf(
  /^\s*(?:\w+ +)?\[?\d{4}[-/]\d\d[-/]\d\d[T _]\d\d:|^\s*\[?\d\d:\d\d:\d\d\b|^[A-Z][a-z]{2} +\d+ \d\d:\d\d/,
  /^[IWEF]\d{4} \d\d:|^(?:ts|time|level)=\S+ \w+=/,
  /^\s*\[ ?(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|info|warn|error|debug)\b/,
  /^(?:INFO|WARN|WARNING|ERROR|DEBUG|FATAL|FAIL|FAILED|PASS|PASSED)(?::| +[^ =])/,
  /^\s*(?:[Ww]arning|[Ee]rror|[Nn]ote|fatal|help|Deprecated|Notice)(?:\[\w+\])?: \S+ \S/,
  /^npm (?:ERR!|WARN|error|warn)|^g?make(?:\[\d+\])?: |^usage: |^[\w.-]+: (?:error|warning|cannot|invalid)\b/,
  /^CMake (?:Error|Warning)|^Exception ignored |^[A-Z]\w+Warning: |^(?:GET|POST|PUT|DELETE) (?:https?:)?\//,
  /^\d+\.\d+ +\d+\.\d+[ :]/,
  /^\s*(?:[A-Z]:)?[\w./\\<>~@+-]+\.?\w*:\d+(?::\d+)?:? +\S|^\S+\(\d+(?:,\d+)?\) ?: (?:fatal )?(?:error|warning)/,
  /: undefined reference to |^E {3}|^> {3,}(?:assert|raise|\w+[.(])|^In file included from |^\s*--> \S+:\d+|^\s*\d* +\| +[\^~-]|^\s*~*\^[\^~]*$/,
  /^\s*(?:Compiling|Collecting|Downloading|Installing|Building|Running|Finished|Loading|Requirement already|Successfully|Cloning into|Process finished) [^\s=]/,
  /^={3} RUN |^--- FAIL: |^={3,} .* ={3,}$|^_{3,} .* _{3,}$|^\s*\[ ?\d+%\] |^\[\d+\/\d+\] |^\d+\/\d+ \[[=>.]/,
  /^HTTP\/[\d.]+ \d{3}|^-?(?:ba|z)?sh: |: (?:command not found|No such file or directory|Permission denied)$/,
  /^[-dl](?:[r-][w-][xst-]){3}[ @+.]|^\((?:gdb|lldb|Pdb)\) |^(?:> )?\S+\.py\(\d+\)\S+\(\)$|^(?:\(\w+\) )?(?:PS )?[A-Z]:\\|^[│├└]/,
  /^\[\S+\.rs:\d+[\d:]*\] |^\w+\(\d+\.[\d.]+\S*\) \S+:/,
  // A traced system call, a local variable as pytest shows it, and a structured log line that starts with its event.
  /^(?:\[pid +\d+\] |\d+ +)?[a-z_\d]+\(.*\) += (?:-1 E[A-Z]+|\d+|0x[\da-f]+|\?)(?: [(<].*)?$/,
  /^\w+ = <[\w.]+[ :][^<]*>$/,
  /^[\w-]+(?: [\w.]+=\S+)+ (?:\w+\.[\w.]+|msg|level)=\S/,
  /^(?:\w+ )?(?:[a-z]\w*=[^\s,;]+ ){3}/,
  // A debugger's listing.
  /^(?:=>)? {1,6}\d+\| +[^\s\d]/,
  // What PHP's print_r and var_dump write.
  /^\s*\[[^\]\s]+\] ?=>(?: [^,]*)?$|^(?:Array|\w+ Object) ?\(?$|^\s*(?:object\([\w\\]+\)[#[]\d|array\(\d+\) \{$|string\(\d+\) ")/,
);

export const LOG = anyOf(ERROR_START, STACK_FRAME, LOG_LINE);

/** A name and its version, or a line of a machine's description. */
export const VERSION = anyOf(
  /^\s*(?:- )?(?!return|print|echo|sleep|puts|use|say|p )[A-Za-z@_][\w@/.+() -]{0,40}(?::\s*|\s+|==|@)(?:version:? )?[v^~]?\d+\.\d+(?:[.\w+-]*)(?:$|\s+[(\w[-])/,
  /^\s*v?\d+\.\d+\.\d+\S*(?:$| \()/,
  /^\s*(?:- )?(?:OS|CPU|Memory|Shell|Platform|System|Binaries|Browsers|Kernel|Commit|commit-hash|host|machine|executable)(?: \w+)? ?:(?:\s|$)/,
  /^(?:Linux|Darwin) \S+ +\d|^go version go|^INSTALLED VERSIONS|^GO[A-Z]+=|^Summary of my perl/,
);

export const DIFF = /^(?:diff --git |@@ -\d+(?:,\d+)? \+\d|--- a\/|\+\+\+ b\/)/;

/** Configuration and markup, which a program may read but nobody can run. */
export const DATA = anyOf(
  /^\s*"[^"]*" ?: |^\s*<\/?[A-Za-z!][\w:.-]*(?:[ >/]|$)|^<\?xml|^\[[\w.:" -]+\]$|^\.\. \S+::/,
  /^(?:FROM \S+[:/]\S+|FROM \S+$|RUN |COPY |WORKDIR )|^[A-Z_]+\([^()]*\) = .*[^;]$/,
  /^(?:cmake_minimum_required|find_package|add_executable|target_link_libraries) ?\(|^(?:set|SET) ?\([A-Z_]{4,} [^=]/,
);

/** Five plain words in a row, from the start of the line. */
export const SENTENCE = anyOf(
  /^\s*(?:[-*] (?:\[.\] )?|\d+\. )?[("]?(?:(?:[A-Za-z][a-z'’]*|[A-Z]{2,6}|`[^`]{1,40}`)[,.:]? ){4}[A-Za-z`]/,
  /^\s*https?:\/\/\S+$/,
);

const FILLER = '(?:[Tt]he|I|was|are|have|has|[Ww]e|you|my|which|but|should|will|can|does|be|an|that|to|[Tt]his is)';

/** Three bare words in a row, one of which only English has. Strings and comments are taken out first. */
export const ENGLISH = new RegExp(
  `(?:^| )(?:${FILLER} [A-Za-z]+ [A-Za-z]{2}|[A-Za-z]+ ${FILLER} [A-Za-z]{2}|[A-Za-z]+ [a-z]+ ${FILLER} )`,
);

export const PLACEHOLDER =
  /^(?:n\/?a|none|no|nothing|todo|tbd|_?no response_?|[.…-]+|<[\w ]+>|<summary>.*|<\?php|no error(?: messages?|s?(?=\.))|(?:paste|put|insert|add|your)\b.{0,60}\b(?:here|code))\.?$/i;
