"use strict";
const require_learner = require("./languages-learner.js");
// src/languages/c/learn/search.sh
var search_default = "# shellcheck shell=bash\n# Prints the project's headers as \"header FILE\", how often its docs and examples include each as \"shown COUNT PATH\",\n# and as \"declares NAME FILE\" where each argument after the checkout is declared.\ncd \"$1\" || exit 0\nshift\nheaders() {\n  find . -type d \\( -name '.?*' -o -name 'test*' -o -name 'example*' -o -name 'third?party' -o -name vendor \\) -prune \\\n    -o -type f \\( -name '*.h' -o -name '*.hpp' -o -name '*.hh' -o -name '*.hxx' \\) -print | sort | head -n 5000\n}\nheaders | sed 's/^/header /'\nfind . -type f \\( -name '*.md' -o -name '*.rst' -o -name '*.adoc' -o -path '*/example*' \\) -not -iname 'change*' \\\n  -exec grep -IhoE '# *include *[<\"][A-Za-z0-9_./+-]+' {} + | sed -E 's/.*[<\"]//' | sort | uniq -c | sed 's/^ */shown /'\nfor name; do\n  type=\"^ {0,4}(template.*> )?(# *define|class|struct|enum|enum class|union|namespace|using) ([A-Z_]+ )?$name\\\\b\"\n  function=\"^([A-Za-z_][^=]*[ *&])?$name *\\\\(|^(typedef.*|\\\\}|extern.*) \\\\**$name;|^ +$name( = [^;]*)?,\"\n  headers | xargs -r grep -lsE \"$type|$function\" | sed \"s/^/declares $name /\"\ndone\n";
// src/languages/c/learn/standard.ts
const SUGGESTED = /note: .*(?:#include |include [‘'])(<[\w./]+>)/g;
const AS_HEADER = `string_view string vector array map set unordered_map unordered_set list deque queue stack tuple optional
  variant any span bitset complex chrono filesystem ranges locale regex thread mutex atomic future format`.split(/\s+/);
const OTHERS = [
	["iostream", /^(w?(cout|cerr|clog|cin)|endl)$/],
	["sstream", /stringstream$/],
	["fstream", /fstream$/],
	["iomanip", /^(setw|setprecision|setfill|put_time|quoted)$/],
	["memory", /^((unique|shared|weak)_ptr|make_(unique|shared))$/],
	["algorithm", /^(sort|find(_if)?|min|max|transform|reverse|copy|count(_if)?|for_each)$/],
	["numeric", /^(accumulate|iota|gcd)$/],
	["functional", /^function$/],
	["limits", /^numeric_limits$/],
	["ranges", /^views$/],
	["stdexcept", /^((runtime|logic)_error|invalid_argument|out_of_range)$/],
	["math.h", /^(NAN|INFINITY|M_PI|sqrt|pow|sin|cos|exp|log|fabs|floor|ceil|round|isnan|isinf|nan)$/],
	["time.h", /^(tm|time_t|time|strftime|localtime|gmtime|mktime)$/],
	["stdint.h", /^u?int(8|16|32|64)_t$/]
];
function standardHeaders(missing, code, log, isCpp) {
	const known = [...new Set([...missing, ...require_learner.foundIn(code, /\bstd::(\w+)/g)])].flatMap((name) => {
		const header = AS_HEADER.find((one) => one === name) ?? OTHERS.find(([, pattern]) => pattern.test(name))?.[0];
		return header && (isCpp || header.endsWith(".h")) ? [{
			name,
			path: `<${header}>`
		}] : [];
	});
	return [...log.split(/(?=\berror: |\bwarning: )/).flatMap((message) => {
		const name = /[‘'](?:\w+::)*(\w+)[’']/.exec(message)?.[1] ?? "";
		return require_learner.foundIn(message, SUGGESTED).map((path) => ({
			name,
			path
		}));
	}), ...known].filter(({ path }) => !code.includes(path)).map(({ name, path }) => ({
		name,
		text: `#include ${path}`
	}));
}
// src/languages/c/learn/learner.ts
const MISSING = /error: (?:[‘'](?:\w+::)*(\w+)[’'] (?:undeclared|was not declared|has not been declared|does not name|is not a member|in namespace)|(?:unknown type name|implicit declaration of function) [‘'](\w+))/g;
const cLearner = {
	async learn({ language, log: wholeLog, pieces, claimed, tree }, probe) {
		const log = aboutSnippet(wholeLog);
		const code = pieces.join("\n");
		const missing = require_learner.foundIn(log, MISSING).filter((name) => !claimed.includes(name));
		if (missing.length === 0) return [];
		const standard = standardHeaders(missing, code, log, language === "cpp");
		const members = missing.filter((name) => name !== "std").flatMap((name) => require_learner.foundIn(code, new RegExp(`\\b${name}::(\\w+)`, "g")));
		const isOwn = (name) => !code.includes(`${name}::`) && !standard.some((one) => one.name === name);
		const names = [...new Set([...missing.filter(isOwn), ...members])];
		if (!tree || names.length === 0) return standard;
		return [...standard, ...projectHeaders(await probe.script(search_default, names), names, code)];
	},
	statement: /^#include <\w[\w./+-]*>$/
};
function aboutSnippet(log) {
	return log.split(/^(?=\S{1,500}:\d+:\d+: (?:error|warning): )/m).filter((message) => !/^(\/|\.\.\/)/.test(message)).join("");
}
function projectHeaders(lines, names, code) {
	const rows = (kind) => lines.filter(([first]) => first === kind).map((words) => words.slice(1));
	const headers = rows("header").flatMap(([file = ""]) => publicHeader(file, rows("shown"))).filter(({ path }) => !code.includes(path)).sort((a, b) => b.timesShown - a.timesShown);
	const chosen = new Map();
	for (const name of names) {
		const files = rows("declares").flatMap(([declared, file]) => declared === name ? [file] : []);
		const declaring = headers.filter(({ file }) => files.includes(file));
		if (declaring[0] && !declaring.some((header) => chosen.has(header))) chosen.set(declaring[0], name);
	}
	for (const header of chosen.size > 0 ? headers : []) {
		const name = /(\w+)\.\w+$/.exec(header.path)?.[1] ?? "";
		if (header.timesShown > 0 && code.includes(`::${name}::`) && !chosen.has(header)) chosen.set(header, name);
	}
	return [...chosen].map(([{ path }, name]) => ({
		name,
		text: `#include <${path}>`
	}));
}
function publicHeader(file, shown) {
	const path = /(?:\/include\/|^\.\/(?:src\/)?(?=[^/]+$))(.+)/.exec(file)?.[1] ?? shown.find(([, one]) => file.endsWith(`/${one}`))?.[1];
	const times = shown.find(([, one]) => one === path)?.[0] ?? 0;
	return path ? [{
		file,
		path,
		timesShown: Number(times)
	}] : [];
}
exports.cLearner = cLearner;
