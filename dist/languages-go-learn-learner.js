"use strict";
const require_learner = require("./languages-learner.js");
// src/languages/go/learn/search.sh
var search_default = "# shellcheck shell=bash\n# Prints \"NAME PATH\" for each package that may be meant by an argument NAME.MEMBER, the likeliest first.\n# NAME is empty for a member that is used with no package. The arguments start with the checkout and the project's module.\ntree=$1 module=$2\nshift 2\npackages=$(go list -e -f '{{.Name}} {{.ImportPath}} {{.Dir}}' std ${module:+\"$module/...\"} | grep -Ev '^\\S+ (\\S+/)?(internal|vendor)[/ ]')\nfor use; do\n  name=${use%.*} member=${use#*.}\n  echo \"$packages\" | while read -r package path folder; do\n    [ \"$package\" = \"$name\" ] || [ \"$name$path\" = \"$module\" ] || continue\n    grep -Eqs \"^(func |type |var |const |	)$member\\\\b\" \"$folder\"/*.go || continue\n    # The project's own come first, then the shorter path. Of text/template and html/template, the first is usual.\n    case $path in \"${module:-.}\"*) rank=0 ;; *) rank=1 ;; esac\n    echo \"$rank ${#path} ${name:-.} $path\"\n  done | sort -k1,1n -k2,2n -k4,4r | cut -d' ' -f3-\n  [ -z \"$tree\" ] || [ -z \"$name\" ] ||\n    grep -rhoE --include='*.go' \"\\\"[a-z]+\\\\.[A-Za-z0-9./_-]+/$name(/v[0-9]+)?\\\"\\$\" \"$tree\" |\n    grep -v /internal/ | sort | uniq -c | sort -rn | sed -E \"s|.*\\\"(.*)\\\"|$name \\\\1|\"\ndone\n";
// src/languages/go/learn/learner.ts
const goLearner = {
	async learn({ log, pieces, packages, claimed }, probe) {
		const names = require_learner.foundIn(log, /: undefined: (\w+)$/gm).filter((name) => !claimed.includes(name));
		const uses = require_learner.foundIn(pieces.join("\n"), /(?<![\w.])([a-z]\w*\.[A-Z]\w*)/g);
		const unqualified = names.filter((name) => /^[A-Z]/.test(name));
		const asked = [...names.flatMap((name) => uses.find((use) => use.startsWith(`${name}.`)) ?? []), ...unqualified.map((name) => `.${name}`)];
		const imports = (asked.length > 0 ? await probe.script(search_default, [packages[0] ?? "", ...asked]) : []).map(([name = "", path = ""]) => {
			const alias = path.split("/").at(-1) === name ? "" : `${name} `;
			return {
				name: name === "." ? unqualified[0] ?? "" : name,
				text: `import ${alias}"${path}"`
			};
		});
		return require_learner.firstForEachName(imports);
	},
	statement: /^import (\w+ |\. )?"\w[\w./~-]*"$/
};
exports.goLearner = goLearner;
