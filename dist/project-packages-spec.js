"use strict";
const require_flow = require("./flow.js");
const require_load_pip = require("./load-pip.js");
const require_core = require("./core.js");
// src/ecosystems/node/scripts/packages.cjs.txt
var packages_cjs_default = "// Installs the specs in its arguments into a folder, and prints what is there as name@version, the top level first.\nconst { spawnSync } = require('child_process');\nconst { mkdirSync, readFileSync, rmSync, writeFileSync } = require('fs');\n\nconst [folder, without, ...specs] = process.argv.slice(1);\nmkdirSync(folder, { recursive: true });\nwriteFileSync(`${folder}/package.json`, '{ \"private\": true }\\n');\nconst { status } = spawnSync('npm', ['install', '--', ...specs], { cwd: folder, stdio: ['ignore', 2, 2] });\nif (status !== 0) process.exit(status ?? 1);\n\nconst { packages } = JSON.parse(readFileSync(`${folder}/node_modules/.package-lock.json`, 'utf8'));\nconst found = Object.entries(packages).flatMap(([path, { name, version, inBundle }]) => {\n  const folders = path.split('node_modules/');\n  const own = folders.at(-1);\n  // A bundled package comes inside its parent. One under an alias is asked for by its parent, as a nested one is.\n  const isTop = folders.length === 2 && (name ?? own) === own;\n  return inBundle || !version ? [] : [{ pin: `${name ?? own}@${version}`, isTop }];\n});\nfor (const name of JSON.parse(without)) {\n  if (packages[`node_modules/${name}`]) rmSync(`${folder}/node_modules/${name}`, { recursive: true, force: true });\n}\nconst pins = (top) => found.flatMap(({ pin, isTop }) => (isTop === top ? [pin] : [])).sort();\nconsole.log([...new Set([...pins(true), ...pins(false)])].join('\\n'));\n";
// src/ecosystems/node/packages.ts
const FOLDER$1 = `${require_flow.PACKAGES}/npm`;
const PART = String.raw`[a-z\d][\w.-]*`;
const npmPackages = {
	tool: "npm",
	languages: ["javascript", "typescript"],
	form: new RegExp(String.raw`^(@${PART}/[\w][\w.-]*|${PART})(@[\w^~<>=*][\w.^~<>=*|+ -]*)?$`, "i"),
	expected: "`lodash` or `lodash@4`",
	plan(specs, { executable }, without) {
		const { direct, npmVersions } = splitNested(specs);
		return {
			command: [
				executable,
				"-e",
				packages_cjs_default,
				FOLDER$1,
				JSON.stringify(without),
				...direct
			],
			choices: { npmVersions }
		};
	},
	path: [`${FOLDER$1}/node_modules/.bin`],
	links: [{
		path: "/sandbox/node_modules",
		target: `${FOLDER$1}/node_modules`
	}]
};
function splitNested(specs) {
	const byName = new Map();
	for (const spec of specs) {
		const name = spec.replace(/(?!^)@.*/, "");
		byName.set(name, [...byName.get(name) ?? [], spec]);
	}
	const repeated = [...byName].filter(([, all]) => all.length > 1);
	return {
		direct: [...byName.values()].flatMap((all) => all.slice(0, 1)),
		npmVersions: new Map(repeated.map(([name, all]) => [name, all.map((spec) => spec.slice(name.length + 1))]))
	};
}
// src/ecosystems/python/scripts/packages.py
var packages_default = "\"\"\"Installs the specs in its arguments into a folder, and prints what is there as name==version.\"\"\"\n\nimport glob, os, subprocess, sys\nfrom importlib.metadata import distributions\n\nload_pip, target, *specs = sys.argv[1:]\nrun_pip = load_pip + \"import runpy; runpy.run_module('pip', run_name='__main__', alter_sys=True)\"\noptions = [\"--target\", target, \"--no-cache-dir\", \"--no-warn-conflicts\", \"--progress-bar\", \"off\"]\nstatus = subprocess.call([sys.executable, \"-c\", run_pip, \"install\", *options, \"--\", *specs], stdout=sys.stderr)\nif status:\n    sys.exit(status)\n\n# Python reads .pth files only in site folders, and this one is on PYTHONPATH.\nif glob.glob(target + \"/*.pth\") and not os.path.exists(target + \"/sitecustomize.py\"):\n    with open(target + \"/sitecustomize.py\", \"w\") as file:\n        file.write(\"import os, site\\nsite.addsitedir(os.path.dirname(__file__))\\n\")\n\nfor pin in sorted({f\"{found.metadata['Name']}=={found.version}\" for found in distributions(path=[target])}):\n    print(pin)\n";
// src/ecosystems/python/packages.ts
const FOLDER = `${require_flow.PACKAGES}/python`;
const NAME = String.raw`[a-z\d](?:[\w.-]*[a-z\d])?`;
const CLAUSE = String.raw` ?(?:===?|[~!<>]=|[<>]) ?\w[\w.*+!-]*`;
// src/project/packages/spec.ts
const INSTALLERS = {
	python: {
		tool: "pip",
		languages: ["python"],
		form: new RegExp(String.raw`^${NAME}(\[[\w.,-]+\])?(${CLAUSE}(,${CLAUSE})*)?$`, "i"),
		expected: "`numpy` or `numpy==2.1`",
		plan: (specs, { executable }) => ({
			command: [
				executable,
				"-c",
				packages_default,
				require_load_pip.load_pip_default,
				FOLDER,
				...specs
			],
			choices: { python: executable }
		}),
		env: { PYTHONPATH: FOLDER },
		path: [`${FOLDER}/bin`]
	},
	npm: npmPackages
};
const MAX_SPEC_CHARS = 256;
const MAX_SPECS = 5e3;
const ARCHIVE = /\.(whl|zip|egg|tar|t[gbxl]z|tar.(gz|bz2|xz|lz|lzma))(\[.*)?$/i;
const SEPARATOR = /,(?![^[]{0,256}\])(?! ?[<>=!~])/;
function parsePackages(specs, languages) {
	const all = Object.keys(INSTALLERS);
	const used = all.filter((name) => INSTALLERS[name].languages.some((language) => languages.includes(language)));
	const candidates = used.length > 0 ? used : all;
	const packages = {};
	for (const spec of new Set(specs.flatMap((text) => text.split(SEPARATOR)).map((text) => text.trim()))) {
		const [manager, other] = candidates.filter((name) => isSpec(spec, name));
		if (!manager) throw notASpec(spec, candidates);
		if (other) throw new require_core.NoticeError("bad-option", `${require_core.quoted(spec)} could be a Python or an npm package. Write ${require_core.quoted(`${spec}>=0`)} for Python or ${require_core.quoted(`${spec}@latest`)} for npm.`);
		(packages[manager] ??= []).push(spec);
	}
	return packages;
}
function checkPackages(packages) {
	for (const [manager, specs = []] of Object.entries(packages)) {
		if (specs.length > MAX_SPECS) throw new require_core.NoticeError("too-large", `A run can have ${MAX_SPECS} packages, and this has ${specs.length}.`);
		const bad = specs.find((spec) => !isSpec(spec, manager));
		if (bad !== void 0) throw notASpec(bad, [manager]);
	}
}
function isSpec(spec, manager) {
	return spec.length <= MAX_SPEC_CHARS && INSTALLERS[manager].form.test(spec) && !ARCHIVE.test(spec);
}
function notASpec(spec, managers) {
	const examples = managers.map((name) => INSTALLERS[name].expected).join(", or ");
	return new require_core.NoticeError("bad-option", `\`--with\` cannot take ${require_core.quoted(spec)}. It takes a package's name and version, such as ${examples}, and never an option, a path or a URL.`);
}
exports.INSTALLERS = INSTALLERS;
exports.checkPackages = checkPackages;
exports.isSpec = isSpec;
exports.parsePackages = parsePackages;
