"use strict";
const require_learner = require("./languages-learner.js");
// src/languages/java/learn/search.sh
var search_default = "# shellcheck shell=bash\n# Prints the full name of each class that an argument may mean, the likeliest first. The first argument is the checkout.\ntree=$1\nshift\nfor name; do\n  [ -n \"$tree\" ] || break\n  grep -rhoE --include='*.java' --include='*.md' \"^import [a-z][A-Za-z0-9_.]*\\\\.$name;\" \"$tree\" |\n    sort | uniq -c | sort -rn | sed -E 's/.* (.*);/\\1/'\n  find \"$tree\" -type f -name \"$name.java\" -not -path '*/test/*' -exec sed -nE \"s/^package +([^; ]+).*/\\\\1.$name/p\" {} +\ndone\n# The classes of java itself. They are listed by module, and java.base is the first.\nnames=$(echo \"$*\" | tr ' ' '|')\njimage list --include \"regex:/java[.][a-z.]+/javax?/.*/($names)[.]class\" \"$JAVA_HOME/lib/modules\" |\n  sed -nE 's/^ +(.*)\\.class$/\\1/p' | tr / .\n";
// src/languages/java/learn/learner.ts
const javaLearner = {
	async learn({ log }, probe) {
		const names = require_learner.foundIn(log, /^ +symbol: +(?:class|variable) ([A-Z]\w*)$|error: package ([A-Z]\w*) does not/gm);
		const found = names.length > 0 ? await probe.script(search_default, names) : [];
		return require_learner.firstForEachName(found.map(([path = ""]) => ({
			name: path.replace(/.*\./, ""),
			text: `import ${path};`
		})));
	},
	statement: /^import \w+(\.\w+)+;$/
};
exports.javaLearner = javaLearner;
