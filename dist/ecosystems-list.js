"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
const require_private_folder = require("./bridge-server-private-folder.js");
let node_vm = require("node:vm");
const require_load_pip = require("./load-pip.js");
let node_stream_promises = require("node:stream/promises");
let node_url = require("node:url");
const require_dist = require("./lib-smol-toml.js");
// src/ecosystems/c/detect.ts
const HEADER = /^[\w./-]+\.(h|hh|hpp|hxx)$/;
const ONLY_HEADERS = "There is no CMakeLists.txt, so snippets get the headers and no compiled code. If they need it, write the build in \"project.setup\".";
const INCLUDE_FOLDERS = [
	"include",
	"single_include",
	"inc"
];
const SOURCE_FOLDERS = [".", "src"];
function isIn$3(paths) {
	return paths.some((path) => path === "CMakeLists.txt" || HEADER.test(path) && require_flow.isOfLibrary(path));
}
function detect$5(project) {
	if (project.has("CMakeLists.txt")) return "build";
	return isIn$3(project.paths) ? "tooling" : void 0;
}
async function fit$5(project) {
	const declared = /^[ \t]*project ?\(\s{0,20}"?([\w-]+)/im.exec(await project.read("CMakeLists.txt"));
	const folder = [...INCLUDE_FOLDERS, ...SOURCE_FOLDERS].map((name) => project.at(name)).find((one) => headersIn(one).length > 0);
	const headers = folder ? headersIn(folder) : [];
	const header = [declared?.[1]?.toLowerCase(), "core"].map((stem) => headers.find((path) => node_path.posix.parse(path).name.toLowerCase() === stem)).find(Boolean) ?? headers[0];
	const sources = project.paths.filter(require_flow.isOfLibrary);
	const isC = sources.some((path) => path.endsWith(".c")) && !sources.some((path) => /\.(cc|cpp|cxx|hpp)$/.test(path));
	const isUnbuilt = !project.has("CMakeLists.txt") && sources.some((path) => /\.(c|cc|cpp|cxx)$/.test(path));
	return {
		language: isC ? "c" : "cpp",
		prelude: header && `#include <${header}>`,
		warning: isUnbuilt ? ONLY_HEADERS : void 0
	};
}
function headersIn(folder) {
	const depth = (path) => path.split("/").length;
	return folder.paths.filter((path) => HEADER.test(path) && require_flow.isOfLibrary(path) && !path.startsWith("src/")).sort((a, b) => depth(a) - depth(b));
}
// src/ecosystems/workspace.ts
function isFailed(outcome) {
	return "failedLog" in outcome;
}
function jsonOf(result, schema) {
	if (isFailed(result)) return result;
	const failedLog = `The project could not be examined after its setup. It answered:\n${result.stdout.slice(-500)}\n`;
	return require_core.orNothing(() => schema.parse(JSON.parse(result.stdout))) ?? { failedLog };
}
// src/ecosystems/c/setup.ts
const BUILD = `${require_flow.SETUP_HOME}/build`;
const MAX_OPTIONS = 40;
const MAX_FILES = 30;
const NOT_NEEDED = /test|example|sample|demo|bench|fuzz|docs?(_|$)|documentation|werror|warnings_as_errors/i;
const NEGATED = /(^|_)(no|disable|skip|without)_/i;
const SETTINGS = "-DCMAKE_BUILD_TYPE=None -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_TESTING=OFF";
async function plan$5(project) {
	if (!project.has("CMakeLists.txt")) return {
		install: [],
		build: []
	};
	const lists = project.paths.filter((path) => /^(([^/]+\/)?CMakeLists\.txt|cmake\/[^/]+\.cmake)$/i.test(path));
	const texts = await Promise.all(["CMakeLists.txt", ...lists.slice(0, MAX_FILES)].map((path) => project.read(path)));
	const off = [...new Set(texts.join("\n").match(/(?<=option ?\(\s{0,20})\w+/gi))].filter((name) => NOT_NEEDED.test(name) && !NEGATED.test(name) && name !== "BUILD_TESTING");
	return {
		install: [],
		build: [[
			`cmake -S . -B ${BUILD} -Wno-dev`,
			SETTINGS,
			...off.slice(0, MAX_OPTIONS).map((name) => `-D${name}=OFF`)
		].join(" "), `cmake --build ${BUILD} --parallel "$(nproc)"`]
	};
}
// src/ecosystems/c/snippet.cmake
var snippet_default = "# Adds an empty program in each language that uses the project's libraries, so that CMake works out how one is built.\ninclude_guard(GLOBAL)\n\nfunction(echo_sandbox_find_libraries folder)\n  get_directory_property(targets DIRECTORY \"${folder}\" BUILDSYSTEM_TARGETS)\n  foreach(target IN LISTS targets)\n    get_target_property(type ${target} TYPE)\n    get_target_property(excluded ${target} EXCLUDE_FROM_ALL)\n    if(type MATCHES \"^(STATIC|SHARED)_LIBRARY$\" AND NOT excluded)\n      list(APPEND compiled ${target})\n    elseif(type STREQUAL \"INTERFACE_LIBRARY\")\n      list(APPEND headers ${target})\n    endif()\n  endforeach()\n  get_directory_property(folders DIRECTORY \"${folder}\" SUBDIRECTORIES)\n  foreach(inner IN LISTS folders)\n    get_directory_property(excluded DIRECTORY \"${inner}\" EXCLUDE_FROM_ALL)\n    if(NOT excluded)\n      echo_sandbox_find_libraries(\"${inner}\")\n    endif()\n  endforeach()\n  set(compiled ${compiled} PARENT_SCOPE)\n  set(headers ${headers} PARENT_SCOPE)\nendfunction()\n\nfunction(echo_sandbox_add_snippets)\n  set(compiled \"\")\n  set(headers \"\")\n  echo_sandbox_find_libraries(\"${CMAKE_SOURCE_DIR}\")\n  # A library that comes in both forms is used in the compiled one.\n  if(NOT compiled)\n    set(compiled ${headers})\n  endif()\n  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)\n  foreach(language IN ITEMS C CXX)\n    list(FIND languages ${language} index)\n    if(index GREATER -1)\n      string(TOLOWER \"${CMAKE_BINARY_DIR}/snippet.${language}\" source)\n      file(TOUCH \"${source}\")\n      add_executable(snippet_${language} EXCLUDE_FROM_ALL \"${source}\")\n      target_link_libraries(snippet_${language} PRIVATE ${compiled})\n      # A standard that is set on a library alone is the project's too.\n      foreach(library IN LISTS compiled)\n        get_target_property(standard ${library} ${language}_STANDARD)\n        if(standard)\n          set_target_properties(snippet_${language} PROPERTIES ${language}_STANDARD ${standard})\n          break()\n        endif()\n      endforeach()\n    endif()\n  endforeach()\nendfunction()\n\ncmake_language(DEFER DIRECTORY \"${CMAKE_SOURCE_DIR}\" CALL echo_sandbox_add_snippets)\n";
// src/ecosystems/c/link.ts
const TARGETS = "/sandbox/lib/project-snippet.cmake";
const DESCRIBE = `[ -f ${BUILD}/CMakeCache.txt ] || exit 0
cmake -Wno-dev -DCMAKE_PROJECT_INCLUDE=${TARGETS} ${BUILD} >&2 && cd ${BUILD}/CMakeFiles &&
for file in snippet_C.dir/flags.make snippet_C.dir/link.txt snippet_CXX.dir/flags.make snippet_CXX.dir/link.txt; do
  cat $file 2>/dev/null; printf '\\0'
done`;
const COMPILE_FLAG = /^-(I|D|U|std=|isystem|pthread$|fopenmp)/;
async function link$5(site) {
	const { root, paths } = site.tree;
	const described = await site.once({
		command: [
			"sh",
			"-c",
			DESCRIBE
		],
		assets: [{
			path: TARGETS,
			text: snippet_default
		}]
	});
	if (isFailed(described)) return described;
	const [cFlags = "", cLink = "", cppFlags = "", cppLink = ""] = described.stdout.split("\0");
	const [forC, forCpp] = [compileFlags(cFlags), compileFlags(cppFlags)];
	const libraries = librariesIn(cppLink || cLink);
	const includes = [...forCpp, ...forC].flatMap((flag) => /^-(?:I|isystem)(.+)/.exec(flag)?.[1] ?? []);
	const present = INCLUDE_FOLDERS.filter((folder) => paths.some((path) => path.startsWith(`${folder}/`)));
	const usual = (present.length + includes.length > 0 ? present : SOURCE_FOLDERS).map((folder) => node_path.posix.join(root, folder));
	const flagsOf = (own, other) => [
		...own.length > 0 ? own : other.filter((flag) => !flag.startsWith("-std=")),
		...usual.map((folder) => `-I${folder}`),
		...libraries
	];
	const folders = [...new Set(libraries.filter((word) => word.startsWith("/")).map((path) => node_path.posix.dirname(path)))].join(":");
	return {
		names: [],
		versions: [],
		path: [`${BUILD}/bin`, BUILD],
		env: {
			CPATH: [...new Set([...includes, ...usual])].join(":"),
			...folders && {
				LIBRARY_PATH: folders,
				LD_LIBRARY_PATH: folders
			}
		},
		builds: {
			c: {
				files: [],
				flags: [...flagsOf(forC, forCpp), ...cppLink ? ["-lstdc++"] : []]
			},
			cpp: {
				files: [],
				flags: flagsOf(forCpp, forC)
			}
		}
	};
}
function compileFlags(makefile) {
	return wordsOf((makefile.match(/(?<=^C(?:XX)?_(?:DEFINES|INCLUDES|FLAGS) = ).*/gm) ?? []).join(" ").replace(/-std=(c|gnu)(89|90)\b/g, "").replace(/-std=c(?=\d)/g, "-std=gnu").replaceAll("-isystem ", "-isystem")).filter((flag) => COMPILE_FLAG.test(flag));
}
function librariesIn(command) {
	const words = wordsOf(command);
	return (words.includes("-o") ? words.slice(words.indexOf("-o") + 2) : []).map((word) => word.startsWith("-") ? word : node_path.posix.resolve(BUILD, word));
}
function wordsOf(text) {
	return require_core.orNothing(() => require_flow.split(text)) ?? [];
}
// src/ecosystems/c/index.ts
const c = {
	languages: ["cpp", "c"],
	command: "g++",
	manifests: ["CMakeLists.txt"],
	isIn: isIn$3,
	onlyAutomatic: true,
	detect: detect$5,
	fit: fit$5,
	plan: plan$5,
	link: link$5
};
// src/ecosystems/workflow-step.ts
const PINS$1 = {
	go: "924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0",
	java: "b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0",
	node: "249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0",
	python: "ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0"
};
const VERSIONS = {
	java: [
		"17",
		"21",
		"25"
	],
	node: [
		"22",
		"24",
		"26",
		"20",
		"18",
		"16"
	],
	python: [
		"3.12",
		"3.13",
		"3.14",
		"3.15",
		"3.11",
		"3.10",
		"3.9",
		"3.8"
	]
};
async function versionFor(language, range) {
	const { intersects, validRange } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lib-semver.js").default, 1));
	const version = validRange(range) ? VERSIONS[language].find((each) => intersects(range, each)) : void 0;
	return version === VERSIONS[language][0] ? void 0 : version;
}
function setupStep(language, version, ...inputs) {
	const lines = [`${language}-version: '${version}'`, ...inputs].map((line) => `    ${line}`);
	return [
		`- uses: actions/setup-${language}@${PINS$1[language]}`,
		"  with:",
		...lines
	].join("\n");
}
// src/ecosystems/go/detect.ts
const MANIFESTS$1 = ["go.mod", "go.work"];
function isIn$2(paths) {
	return MANIFESTS$1.some((name) => paths.includes(name));
}
function detect$4(project) {
	return isIn$2(project.paths) ? "package" : void 0;
}
async function fit$4(project) {
	const module = /^module +"?([\w./~-]+)/m.exec(await project.read("go.mod"))?.[1];
	const sources = project.paths.filter((path) => /^[^/]+(?<!_test)\.go$/.test(path));
	const isLibrary = sources[0] !== void 0 && !/^package main\b/m.test(await project.read(sources[0]));
	return {
		prelude: module && isLibrary ? `import _ "${module}"` : void 0,
		step: setupStep("go", "stable", "cache: false")
	};
}
// src/ecosystems/go/module.ts
const moduleSchema = require_flow.object({
	Path: require_flow.string().max(1024),
	Version: require_flow.string().optional()
});
const replacements = require_flow.array(require_flow.object({
	Old: moduleSchema,
	New: moduleSchema
})).nullish();
const goModSchema = require_flow.object({
	Module: moduleSchema,
	Require: require_flow.array(moduleSchema).nullish(),
	Replace: replacements
});
const goWorkSchema = require_flow.object({
	Use: require_flow.array(require_flow.object({ DiskPath: require_flow.string().regex(/^[^\0]*$/) })).max(300).nullish(),
	Replace: replacements
});
function snippetModule(workspace, { version, vendored }) {
	const { members } = workspace;
	const own = members.map(({ Module: { Path } }) => ({
		Path,
		Version: `${/[/.](v\d+)$/.exec(Path)?.[1] ?? "v0"}.0.0`
	}));
	const folders = new Map([...vendored, ...members.map(({ Module, folder }) => [Module.Path, folder])]);
	const carried = new Map([...members, workspace].flatMap(({ Replace, folder }) => (Replace ?? []).filter(({ Old }) => !folders.has(Old.Path)).map(({ Old, New }) => [words(Old), words(New.Version ? New : { Path: node_path.posix.resolve(folder, New.Path) })])));
	return [
		"module snippet",
		`go ${version}`,
		...[...own, ...members.flatMap(({ Require }) => Require ?? [])].map((module) => `require ${words(module)}`),
		...[...folders].map(([Path, folder]) => `replace ${words({ Path })} => ${words({ Path: folder })}`),
		...[...carried].map(([old, replacement]) => `replace ${old} => ${replacement}`),
		""
	].join("\n");
}
function words({ Path, Version }) {
	return `${JSON.stringify(Path)} ${Version ?? ""}`.trim();
}
// src/ecosystems/go/unvendor.sh
var unvendor_default = "# shellcheck shell=sh\n# Go reads only the main module's vendor folder, so this makes each vendored module one that `replace` can name.\n# Argument: a folder for them. It prints their paths.\nset -eu\n[ -f vendor/modules.txt ] || exit 0\ncp -RL vendor \"$1\"\nwhile read -r mark name rest; do\n  if [ \"$mark\" = '#' ]; then\n    module=$name\n    mkdir -p \"$1/$module\"\n    echo \"module $module\" >\"$1/$module/go.mod\"\n    echo \"$module\"\n  elif [ \"$mark\" = '##' ]; then\n    case \"$name $rest\" in *'go '*) printf 'module %s\\ngo %s\\n' \"$module\" \"${rest##* }\" >\"$1/$module/go.mod\" ;; esac\n  fi\ndone <vendor/modules.txt\n";
// src/ecosystems/go/link.ts
const GOPATH = `${require_flow.SETUP_HOME}/go`;
const UNVENDORED = `${require_flow.SHARE}/go-vendor`;
const OFFLINE = {
	GOPROXY: "off",
	GOSUMDB: "off",
	GOTOOLCHAIN: "local"
};
const IF_COMMAND = "{{if and (eq .Name \"main\") .GoFiles}}{{.ImportPath}}{{end}}";
const IF_STANDARD = "{{if .Standard}}import \"{{.ImportPath}}\"{{end}}";
const PROJECT_FAULT = /^(\.\.|\/sandbox)\/project\/\S+:\d|^go: .{0,300}(requires go >=|\/project\/repo\S{0,300}go\.mod)/m;
async function link$4(site, _snippet, { wantsCommands }) {
	const workspace = await workspaceOf$1(site);
	if (isFailed(workspace)) return workspace;
	const files = [workspace.folder, ...workspace.members.map(({ folder }) => folder)].flatMap((folder) => [`${folder}/go.sum`, `${folder}/go.work.sum`]);
	const sums = await site.once({ command: [
		"sh",
		"-c",
		"cat \"$@\" 2>/dev/null | sort -u",
		"sh",
		...files
	] });
	if (isFailed(sums)) return sums;
	const modules = await site.script(["sh"], {
		path: "unvendor.sh",
		text: unvendor_default
	}, [UNVENDORED]);
	if (isFailed(modules)) return modules;
	const installed = wantsCommands ? await installCommands(site) : void 0;
	if (installed && isFailed(installed)) return installed;
	const own = [{
		path: "go.mod",
		text: snippetModule(workspace, {
			version: site.toolchain("go")?.version ?? "1.21",
			vendored: new Map(modules.stdout.match(/\S+/g)?.map((name) => [name, `${UNVENDORED}/${name}`]))
		})
	}, {
		path: "go.sum",
		text: sums.stdout
	}];
	return {
		names: workspace.members.map(({ Module }) => Module.Path),
		versions: [],
		env: {
			...OFFLINE,
			GOMODCACHE: `${GOPATH}/pkg/mod`,
			GOFLAGS: "-mod=mod"
		},
		builds: { go: {
			files: own,
			sources: await libraryImports(site, "after setup"),
			blamesProject: (log) => PROJECT_FAULT.test(log)
		} }
	};
}
async function workspaceOf$1(site) {
	const project = new require_flow.Folder(site.tree.files, site.project.path);
	const top = project.upward().find((folder) => folder.has("go.work"));
	const folder = node_path.posix.join(require_flow.TREE, (top ?? project).path);
	const described = (kind, at) => site.once({
		command: [
			"go",
			kind,
			"edit",
			"-json",
			`${at}/go.${kind}`
		],
		env: OFFLINE
	});
	const work = top ? jsonOf(await described("work", folder), goWorkSchema) : {};
	if (isFailed(work)) return work;
	const used = (work.Use ?? []).map(({ DiskPath }) => node_path.posix.resolve(folder, DiskPath));
	const members = [];
	for (const at of new Set([...project.has("go.mod") ? [site.tree.root] : [], ...used])) {
		const goMod = jsonOf(await described("mod", at), goModSchema);
		if (isFailed(goMod)) return goMod;
		members.push({
			...goMod,
			folder: at
		});
	}
	return {
		folder,
		Replace: work.Replace,
		members
	};
}
async function installCommands(site) {
	const listed = await site.once({
		command: [
			"go",
			"list",
			"-e",
			"-f",
			IF_COMMAND,
			".",
			"./cmd/..."
		],
		env: OFFLINE
	});
	if (isFailed(listed) || !listed.stdout.trim()) return listed;
	const { env, mounts } = await warmCache(site, "after setup");
	const command = [
		"go",
		"install",
		"--",
		...listed.stdout.trim().split(/[\s\0]+/)
	];
	return site.once({
		command,
		env: {
			...OFFLINE,
			...env
		},
		mounts
	});
}
async function libraryImports(site, when) {
	const command = [
		"sh",
		"-c",
		`go list -e -deps -f '${IF_STANDARD}' ./... | grep -v 'internal\\|vendor'`,
		when
	];
	const listed = await site.once({
		command,
		env: OFFLINE
	});
	return isFailed(listed) ? "" : listed.stdout;
}
async function beforeSetup$1(site) {
	return isIn$2(site.tree.paths) ? warmCache(site, "before setup") : {};
}
async function warmCache(site, when) {
	const sources = await libraryImports(site, when);
	return site.remember(`Go's cache ${when}`, () => site.warmBuildCache("go", sources));
}
// src/ecosystems/ask.ts
const TIMEOUT_MS = 6e4;
function ask(command, args, env) {
	const options = {
		cwd: "/",
		env: {
			...env,
			PWD: "/",
			PATH: require_flow.foldersFor(command, env).join(":")
		},
		timeout: TIMEOUT_MS
	};
	return new Promise((resolve, reject) => {
		(0, node_child_process.execFile)(command, args, options, (error, stdout, stderr) => {
			if (error?.code !== "ENOENT") return resolve({
				failed: Boolean(error),
				stdout,
				stderr
			});
			const message = `\`${command}\` is not installed, so its registry is unknown. Install it before echo-sandbox runs.`;
			reject(new require_core.NoticeError("missing-toolchain", message));
		});
	});
}
async function inEmptyProject(files, asking) {
	const { path, remove } = require_private_folder.privateFolder();
	try {
		for (const [name, text] of Object.entries(files)) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(path, name)), { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(path, name), text);
		}
		return await asking(path);
	} finally {
		remove();
	}
}
function unreadable(tool, command) {
	return new require_core.NoticeError("bad-settings", `The configuration of ${tool} on this machine names no registry that can be used. Run \`${command}\` to see why.`);
}
// src/ecosystems/passwords.ts
function passwordsFor(configured, env) {
	const logins = parseNetrc(require_private_folder.textIn(env.NETRC || (0, node_path.join)(require_flow.homeOf(env), ".netrc")));
	return (url) => {
		const nearest = [...configured.filter(({ origin, pathname }) => origin === url.origin && url.pathname.startsWith(pathname)), ...configured.filter(({ origin }) => origin === url.origin)];
		const login = logins.get(url.host) ?? logins.get(url.hostname);
		return nearest.map(require_private_folder.basicAuthorization).find(Boolean) ?? (login && basic(login));
	};
}
function basic(login) {
	return `Basic ${Buffer.from(login).toString("base64")}`;
}
function parseNetrc(text) {
	const entries = text.replace(/^\s*#.*/gm, "").split(/(?:^|\s)(?=machine\s|default\s)/);
	const field = (entry, name) => {
		const [, inQuotes, plain] = new RegExp(String.raw`(?:^|\s)${name}\s+(?:"([^"]*)"|(\S+))`).exec(entry) ?? [];
		return inQuotes ?? plain ?? "";
	};
	return new Map(entries.map((entry) => [field(entry, "machine"), `${field(entry, "login")}:${field(entry, "password")}`]));
}
// src/bridge/registries/urls.ts
const MAX_NAME_CHARS = 255;
function folderUrl(text) {
	if (typeof text !== "string" || !/^https?:\/\//i.test(text) || !URL.canParse(text)) return void 0;
	const url = new URL(text);
	url.pathname = url.pathname.replace(/\/?$/, "/");
	return url;
}
function bare(url) {
	return new URL(url.origin + url.pathname);
}
function linksOf(texts, page) {
	return texts.flatMap((text) => typeof text === "string" && URL.canParse(text, page.href) ? [new URL(text, page)] : []);
}
function fileNameIn(path) {
	const name = path.slice(path.lastIndexOf("/") + 1);
	return name.length > MAX_NAME_CHARS ? "" : name;
}
// src/ecosystems/go/registry.ts
async function readRegistries$4(env) {
	const answer = await ask("go", [
		"env",
		"-json",
		"GOPROXY",
		"GOSUMDB",
		"GONOSUMDB"
	], {
		...env,
		GOTOOLCHAIN: "local"
	});
	if (answer.failed) throw unreadable("Go", "go env GOPROXY");
	const { GOPROXY, GOSUMDB, GONOSUMDB } = JSON.parse(answer.stdout);
	const configured = [];
	const registries = [];
	const renamed = (text) => {
		const url = folderUrl(/^(off|direct)$|^file:|^\/|:\/\//.test(text) ? text : `https://${text}`);
		if (!url) return text;
		const seenAs = new URL(`https://go-${registries.length + 1}.invalid/`);
		configured.push(url);
		registries.push({
			url: bare(url),
			seenAs
		});
		return seenAs.origin;
	};
	const proxies = GOPROXY.replace(/[^,|\s]+/g, renamed);
	const [database = "off", address] = GOSUMDB.split(/\s+/);
	const own = folderUrl(`https://${database.split("+")[0]}`);
	if (database !== "off" && !address && own) registries.push({ url: own });
	return {
		registries,
		env: {
			GOPROXY: proxies,
			GOSUMDB: address ? `${database} ${renamed(address)}` : database,
			GONOSUMDB
		},
		authorization: passwordsFor(configured, env)
	};
}
// src/ecosystems/go/setup.ts
async function plan$4(project) {
	const hasWorkspace = project.upward().some((folder) => folder.has("go.work"));
	const needsModules = /^require\b/m.test(await project.read("go.mod")) && !project.has("vendor/modules.txt");
	if (!hasWorkspace && !needsModules) return {
		install: [],
		build: []
	};
	return {
		install: ["go mod download"],
		build: [],
		shared: {
			files: project.files.paths.filter((path) => /(^|\/)go\.(mod|sum|work|work\.sum)$/.test(path)),
			folders: [`${GOPATH}/pkg/mod`]
		}
	};
}
// src/ecosystems/go/index.ts
const go = {
	languages: ["go"],
	command: "go",
	manifests: MANIFESTS$1,
	isIn: isIn$2,
	path: () => [`${GOPATH}/bin`],
	setupEnv: {
		GOPATH,
		GOMODCACHE: `${GOPATH}/pkg/mod`,
		GOCACHE: `${require_flow.SETUP_HOME}/.cache/go-build`,
		GOTOOLCHAIN: "local"
	},
	registry: {
		name: "go",
		read: readRegistries$4
	},
	detect: detect$4,
	fit: fit$4,
	plan: plan$4,
	beforeSetup: beforeSetup$1,
	link: link$4
};
// src/ecosystems/maven/detect.ts
const RELEASE = /<(?:maven\.compiler\.(?:release|source)|java\.version)>(\d+)</;
function detect$3(project) {
	return project.has("pom.xml") ? "package" : void 0;
}
async function fit$3(project) {
	const [shortest] = librarySources(project).sort((a, b) => a.folder.length - b.folder.length);
	const version = await versionFor("java", `>=${RELEASE.exec(await project.read("pom.xml"))?.[1] ?? 0}`);
	return {
		prelude: shortest && `import ${shortest.folder.replaceAll("/", ".")}.*;`,
		step: version && setupStep("java", version, "distribution: temurin")
	};
}
function librarySources({ paths }) {
	return paths.flatMap((path) => {
		const [, module = "", folder] = /^((?:[^/]+\/){0,3})src\/main\/java\/([\w/]+)\/\w+\.java$/.exec(path) ?? [];
		return folder && !/test|bench|example|sample|demo/i.test(module) ? [{
			module,
			folder
		}] : [];
	});
}
// src/ecosystems/maven/setup.ts
const REPOSITORY = `${require_flow.SETUP_HOME}/.m2/repository`;
const CLASS_PATH_FILE = "target/class-path.txt";
const MAVEN = [
	`mvn --batch-mode --quiet -Dmaven.repo.local=${REPOSITORY}`,
	...[
		"enforcer",
		"checkstyle",
		"rat",
		"spotless.check",
		"animal.sniffer",
		"jacoco",
		"license"
	].map((plugin) => `-D${plugin}.skip`),
	`compile dependency:build-classpath -Dmdep.outputFile=${CLASS_PATH_FILE}`
].join(" ");
async function plan$3(project) {
	const command = [MAVEN, ...await moduleOptions(project)].join(" ");
	const files = project.files.paths.filter((path) => /(^|\/)(pom\.xml|\.mvn\/[^/]+)$/.test(path));
	return {
		install: [`${command} -Dmaven.main.skip --fail-never >/dev/null`, `find . -path '*/${CLASS_PATH_FILE}' -delete`],
		build: [`${command} --fail-at-end`],
		shared: {
			files,
			folders: [REPOSITORY]
		}
	};
}
async function moduleOptions(project) {
	let top = project;
	for (const folder of project.upward().slice(1)) if ((await folder.read("pom.xml")).includes(`<module>${folder.to(top)}</module>`)) top = folder;
	if (top === project) return [];
	return [
		"--file",
		require_flow.quote(`${project.to(top)}/pom.xml`),
		"--projects",
		require_flow.quote(top.to(project)),
		"--also-make"
	];
}
// src/ecosystems/maven/link.ts
const MAX_CLASS_PATH_CHARS = 1e5;
const LIST_CLASS_PATH = `find "$PWD" -path '*/${CLASS_PATH_FILE}' | sort >/tmp/modules
while read -r file; do [ ! -d "\${file%/*}/classes" ] || echo "\${file%/*}/classes"; done </tmp/modules
while read -r file; do cat "$file"; echo; done </tmp/modules`;
async function link$3(site) {
	const listed = await classPath(site);
	if (isFailed(listed)) return listed;
	return {
		names: [],
		versions: [],
		env: { CLASSPATH: [...new Set([".", ...listed.stdout.split(/[:\n\0]/).filter(Boolean)])].join(":").slice(0, MAX_CLASS_PATH_CHARS) }
	};
}
async function isBuilt$1(site, project) {
	const listed = await classPath(site);
	const needed = [...new Set(librarySources(project).map(({ module }) => module))];
	const built = isFailed(listed) ? [] : listed.stdout.split("\n");
	return needed.length > 0 && needed.every((module) => built.includes(`${site.tree.root}/${module}target/classes`));
}
function classPath(site) {
	return site.once({ command: [
		"sh",
		"-c",
		LIST_CLASS_PATH
	] });
}
// src/ecosystems/maven/registry.ts
const HOME = "/sandbox/maven";
const PROBE$1 = "<project><modelVersion>4.0.0</modelVersion><groupId>probe</groupId><artifactId>probe</artifactId><version>0</version><packaging>pom</packaging></project>";
async function readRegistries$3(env) {
	const path = (0, node_path.join)(require_flow.homeOf(env), ".m2/settings.xml");
	const settings = require_private_folder.textIn(path);
	const repositories = await repositoriesOf(settings ? ["--settings", path] : [], env);
	const registries = repositories.map((one, index) => ({
		...one,
		seenAs: new URL(`http://maven-${index + 1}.invalid/`)
	}));
	return {
		registries: registries.map(({ url, seenAs }) => ({
			url: bare(url),
			seenAs
		})),
		env: { MAVEN_OPTS: `-Duser.home=${HOME}` },
		files: { [`${HOME}/.m2/settings.xml`]: settingsFor(registries.map(({ seenAs }) => seenAs)) },
		authorization(url) {
			const own = repositories.find((one) => url.href.startsWith(bare(one.url).href));
			return own && (loginFor(own.id, settings, env) ?? require_private_folder.basicAuthorization(own.url));
		}
	};
}
async function repositoriesOf(options, env) {
	const { stdout } = await inEmptyProject({
		"pom.xml": PROBE$1,
		".mvn/empty": ""
	}, (folder) => {
		const probing = [
			"-B",
			"-X",
			"--offline",
			`-Dmaven.repo.local=${folder}`,
			"--file",
			(0, node_path.join)(folder, "pom.xml")
		];
		return ask("mvn", [
			...options,
			...probing,
			"validate"
		], env);
	});
	const repositories = [...(/Repositories \(dependencies\): \[(.*)\]/.exec(stdout)?.[1] ?? "").matchAll(/([^\s,]+) \(([^\s,]+),[^)]*\)/g)].flatMap(([whole, id = "", address]) => {
		const url = folderUrl(address);
		return url && !whole.endsWith("blocked)") ? [{
			id,
			url
		}] : [];
	});
	if (repositories.length === 0) throw unreadable("Maven", "mvn help:effective-settings");
	return repositories;
}
function loginFor(id, settings, env) {
	const field = (server, name) => (new RegExp(`<${name}>([^<]*)<`).exec(server)?.[1] ?? "").trim().replace(/&(amp|lt|gt);/g, (_, entity) => ({
		amp: "&",
		lt: "<",
		gt: ">"
	})[entity]).replace(/\$\{env\.(\w+)\}/g, (_, variable) => env[variable] ?? "");
	const server = settings.replace(/<!--[^]*?-->/g, "").match(/<server>[^]*?<\/server>/g)?.find((one) => field(one, "id") === id);
	return server && basic(`${field(server, "username")}:${field(server, "password")}`);
}
function settingsFor(urls) {
	const { hostname, port } = new URL(require_private_folder.BRIDGE_ORIGIN);
	const entry = (tag, { host, href }, more = "") => `<${tag}><id>${host}</id><url>${href}</url>${more}</${tag}>`;
	const mirrors = urls.map((url) => entry("mirror", url, `<mirrorOf>${url === urls.at(-1) ? "*" : url.host}</mirrorOf>`));
	const others = (tag) => urls.slice(0, -1).map((url) => entry(tag, url)).join("");
	return `<settings>
  <localRepository>${REPOSITORY}</localRepository>
  <proxies><proxy><protocol>http</protocol><host>${hostname}</host><port>${port}</port></proxy></proxies>
  <mirrors>${mirrors.join("")}</mirrors>
  <profiles><profile>
    <id>bridge</id>
    <repositories>${others("repository")}</repositories>
    <pluginRepositories>${others("pluginRepository")}</pluginRepositories>
  </profile></profiles>
  <activeProfiles><activeProfile>bridge</activeProfile></activeProfiles>
</settings>
`;
}
// src/ecosystems/maven/index.ts
const maven = {
	languages: ["java"],
	command: "java",
	manifests: ["pom.xml"],
	isIn: (paths) => paths.includes("pom.xml"),
	registry: {
		name: "maven",
		read: readRegistries$3
	},
	onlyAutomatic: true,
	detect: detect$3,
	fit: fit$3,
	plan: plan$3,
	isBuilt: isBuilt$1,
	link: link$3
};
// src/ecosystems/node/manifest.ts
const BUILD_SCRIPTS = ["build", "compile"];
const PUBLISH_SCRIPTS = [
	"prepare",
	"prepack",
	"prepublishOnly",
	"prepublish"
];
const MAX_MEMBERS$1 = 300;
const MAX_CONDITION_DEPTH = 8;
const text$3 = require_flow.string().optional().catch(void 0);
const table = require_flow.record(require_flow.string(), require_flow.string()).catch({});
const globs = require_flow.array(require_flow.string());
const manifestSchema = require_flow.object({
	name: text$3,
	private: require_flow.unknown().optional(),
	type: text$3,
	main: text$3,
	exports: require_flow.unknown().optional(),
	bin: require_flow.union([require_flow.string().transform((file) => ({ file })), table]),
	files: require_flow.unknown().optional(),
	scripts: table,
	dependencies: table,
	optionalDependencies: table,
	peerDependencies: table,
	devDependencies: table,
	engines: table,
	version: text$3,
	overrides: require_flow.unknown().optional(),
	resolutions: require_flow.unknown().optional(),
	pnpm: require_flow.unknown().optional(),
	dependenciesMeta: require_flow.unknown().optional(),
	peerDependenciesMeta: require_flow.unknown().optional(),
	installConfig: require_flow.unknown().optional(),
	packageManager: text$3,
	workspaces: require_flow.union([globs, require_flow.object({ packages: globs }).transform(({ packages }) => packages)]).optional().catch(void 0)
});
async function packageIn(folder) {
	const json = await folder.read("package.json");
	return {
		...require_core.orNothing(() => manifestSchema.parse(JSON.parse(json))) ?? manifestSchema.parse({}),
		folder
	};
}
async function workspaceOf(project) {
	for (const folder of project.upward()) {
		const root = await packageIn(folder);
		const declared = root.workspaces ?? await pnpmGlobs(folder);
		const members = memberFolders(folder, declared ?? []);
		if (folder === project ? declared !== void 0 : members.includes(folder.to(project))) return {
			root,
			members: await Promise.all(members.map((path) => packageIn(folder.at(path))))
		};
	}
	const members = memberFolders(project, ["packages/*"]).map((path) => packageIn(project.at(path)));
	return {
		root: await packageIn(project),
		members: await Promise.all(members)
	};
}
async function pnpmGlobs(folder) {
	if (!folder.has("pnpm-workspace.yaml")) return void 0;
	const { parseDocument } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lib-yaml.js").default, 1));
	const document = parseDocument(await folder.read("pnpm-workspace.yaml"));
	return require_flow.object({ packages: globs }).safeParse(document.errors.length > 0 ? {} : document.toJS()).data?.packages;
}
function memberFolders(root, patterns) {
	const folders = root.paths.filter((path) => path.endsWith("/package.json") && !path.includes("node_modules/"));
	const isListed = (folder) => patterns.findLast((pattern) => matches(pattern.replace(/^!/, ""), folder))?.startsWith("!") === false;
	return folders.map((path) => node_path.posix.dirname(path)).filter(isListed).slice(0, MAX_MEMBERS$1);
}
function matches(pattern, folder) {
	const [parts, names] = [node_path.posix.join(pattern, ".").split("/"), folder.split("/")];
	const deep = parts.indexOf("**");
	const fits = (part, name = "") => {
		const [start = "", end] = part.split("*");
		return end === void 0 ? name === part : name.startsWith(start) && name.endsWith(end);
	};
	if (deep < 0) return parts.length === names.length && parts.every((part, index) => fits(part, names[index]));
	const below = parts.slice(deep).filter((part) => part !== "**");
	return parts.slice(0, deep).every((part, index) => fits(part, names[index])) && below.every((part) => names.slice(deep).some((name) => fits(part, name)));
}
function entryPoints({ exports, main }) {
	if (!exports) return main && main !== "index.js" ? [node_path.posix.join(main)] : [];
	const targets = Object.values(subpathsOf(exports)).flatMap((target) => ["import", "require"].flatMap((way) => targetFor(target, way) ?? []));
	return [...new Set(targets.filter((file) => !/\*|\/$/.test(file)).map((file) => node_path.posix.join(file)))];
}
function mainEntry(one, way) {
	if (one.exports) return targetFor(subpathsOf(one.exports)["."], way);
	return entryPoints(one)[0] ?? (one.folder.has("index.js") ? "index.js" : void 0);
}
function subpathsOf(exports) {
	return typeof exports === "object" && Object.keys(exports).some((key) => key.startsWith(".")) ? { ...exports } : { ".": exports };
}
function targetFor(target, way, depth = 0) {
	if (typeof target === "string") return target;
	if (typeof target !== "object" || !target || depth > MAX_CONDITION_DEPTH) return void 0;
	return Object.entries(target).filter(([condition]) => Array.isArray(target) || [
		way,
		"node",
		"default"
	].includes(condition)).map(([, inner]) => targetFor(inner, way, depth + 1)).find(Boolean);
}
function commandFiles({ bin }) {
	return Object.values(bin).map((file) => node_path.posix.join(file));
}
// src/ecosystems/node/detect.ts
function isIn$1(paths) {
	return paths.some((path) => /^(packages\/[^/]+\/)?package\.json$/.test(path));
}
async function detect$2(project) {
	if (!project.has("package.json")) return void 0;
	const own = await packageIn(project);
	return own.files ?? entryPoints(own).length + Object.keys(own.bin).length ? "package" : "tooling";
}
async function fit$2(project) {
	const own = await packageIn(project);
	const members = (await workspaceOf(project)).members.filter((member) => !member.private);
	const version = /^v?(\d[\d.]*|lts\/[\w*-]+)/.exec(await project.readNearest(".nvmrc", ".node-version"))?.[1] ?? await versionFor("node", own.engines.node ?? "*");
	return {
		prelude: [own, ...members].map(preludeFor).find(Boolean),
		step: version && setupStep("node", version, "package-manager-cache: false")
	};
}
function preludeFor(one) {
	const { name = "", type } = one;
	if (!/^[@\w][\w./-]*$/.test(name)) return void 0;
	const [imported, required] = [mainEntry(one, "import"), mainEntry(one, "require")];
	if (imported && (type === "module" || !required)) return `import * as ${variableFor$1(name)} from '${name}'`;
	return required && `const ${variableFor$1(name)} = require('${name}')`;
}
function variableFor$1(name) {
	const variable = name.replace(/.*\//, "").replace(/\W+(\w?)/g, (_, letter) => letter.toUpperCase());
	return require_core.orNothing(() => (0, node_vm.compileFunction)(`'use strict'; let ${variable}`, [
		"module",
		"exports",
		"require"
	])) ? variable : `_${variable}`;
}
// src/ecosystems/node/scripts/import.cjs.txt
var import_cjs_default = "// Loads the project by its name, as a module or else as CommonJS, and prints the version that it states after a NUL.\n// Arguments: our node_modules, and the name.\nconst fs = require('fs');\nconst { createRequire } = require('module');\nconst path = require('path');\n\nconst [modules, name] = process.argv.splice(2);\nconst importer = path.join(modules, '../import.mjs');\nfs.writeFileSync(importer, `export * as project from ${JSON.stringify(name)};\\n`);\n\n// A package whose entry is also its command may exit with a usage line, and it has loaded all the same.\nconst exit = process.exit.bind(process);\nprocess.exit = () => exit(0);\n\nimport(importer)\n  .catch((importError) => {\n    try {\n      return { project: createRequire(importer)(name) };\n    } catch (requireError) {\n      console.error(/^ERR_(REQUIRE_|PACKAGE_PATH)/.test(requireError?.code) ? importError : requireError);\n      exit(1);\n    }\n  })\n  .then(({ project }) => {\n    const stated = [project, project?.default].flatMap((exported) => [exported?.version, exported?.VERSION]);\n    fs.writeSync(1, `\\0${stated.find((value) => typeof value === 'string') ?? ''}`);\n  })\n  .finally(() => exit(0));\n";
// src/ecosystems/node/scripts/link.cjs.txt
var link_cjs_default = "// Makes one node_modules that holds the project and its workspace's packages under their published names, and then\n// its dependencies, nearest first. Arguments: that folder, the top of the repository, and those packages' folders.\nconst fs = require('fs');\nconst path = require('path');\n\nconst [modules, top, ...memberFolders] = process.argv.slice(2);\nconst text = (value) => (typeof value === 'string' && value !== '' ? value : undefined);\n\nfunction packageIn(folder) {\n  const file = path.join(folder, 'package.json');\n  const manifest = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8').replace(/^\\uFEFF/, '')) : {};\n  return { folder, manifest, name: text(manifest.name) };\n}\n\nfunction link(target, at) {\n  if (fs.lstatSync(at, { throwIfNoEntry: false })) return;\n  fs.mkdirSync(path.dirname(at), { recursive: true });\n  fs.symlinkSync(target, at);\n}\n\nfunction packagesIn(folder) {\n  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((entry) => !entry.startsWith('.')) : [];\n  return names.flatMap((entry) =>\n    entry.startsWith('@') ? packagesIn(path.join(folder, entry)).map((inner) => `${entry}/${inner}`) : [entry],\n  );\n}\n\n/** A dependency that loads the project, as a plugin does, must not get the published copy either. */\nfunction replacePublishedCopy({ name, folder, manifest }, installed) {\n  const copy = path.join(installed, name);\n  if (!fs.existsSync(copy) || fs.realpathSync(copy) === folder || manifest.dependencies?.[name]) return;\n  fs.rmSync(copy, { recursive: true });\n  link(folder, copy);\n}\n\nfunction linkCommands({ name, folder, manifest }) {\n  const commands = text(manifest.bin) && name ? { [path.basename(name)]: manifest.bin } : manifest.bin;\n  for (const [command, file] of Object.entries(commands ?? {})) {\n    if (!text(file) || !fs.existsSync(path.resolve(folder, file))) continue;\n    fs.chmodSync(path.resolve(folder, file), 0o755);\n    link(path.resolve(folder, file), path.join(modules, '../bin', path.basename(command)));\n  }\n}\n\n/** Whether the bare name is meant to load, and if so whether its file is there. */\nfunction entryOf({ folder, manifest }) {\n  const keys = Object.keys(manifest.exports ?? {});\n  if (keys.length > 0 && keys.every((key) => key.startsWith('./'))) return 'subpaths';\n  if (manifest.exports) return 'found';\n  try {\n    require.resolve(`${folder}/`);\n    return 'found';\n  } catch {\n    // `npm init` writes this whether there is such a file or not.\n    return (manifest.main ?? 'index.js') === 'index.js' ? 'undeclared' : 'missing';\n  }\n}\n\nconst own = packageIn(process.cwd());\nconst members = memberFolders.filter((folder) => folder !== own.folder).map(packageIn);\n// A workspace's root often has the name of its main package.\nif (entryOf(own) !== 'found' && members.some(({ name }) => name === own.name)) own.name = undefined;\nconst named = [own, ...members].filter(({ name }) => name);\n\nfs.mkdirSync(modules, { recursive: true });\nfor (const { name, folder } of named) link(folder, path.join(modules, name));\n// The workspace's packages find one another, as they do after an install.\nfor (const { name, folder } of members) if (name) link(folder, path.join(top, 'node_modules', name));\nconst above = [];\nfor (let folder = own.folder; folder.startsWith(top); folder = path.dirname(folder)) above.push(folder);\nfor (const installed of [...above, ...memberFolders].map((folder) => path.join(folder, 'node_modules'))) {\n  for (const one of named) replacePublishedCopy(one, installed);\n  for (const dependency of packagesIn(installed))\n    link(path.join(installed, dependency), path.join(modules, dependency));\n}\n[own, ...members].forEach(linkCommands);\nconst described = (one) => ({ name: one.name, version: text(one.manifest.version), entry: entryOf(one) });\nconsole.log(JSON.stringify({ own: described(own), members: members.map(described) }));\n";
// src/ecosystems/node/link.ts
const MODULES = `${require_flow.SHARE}/node/node_modules`;
const text$2 = require_flow.string().regex(/^[^\0]{1,214}$/);
const packageSchema$1 = require_flow.object({
	name: text$2.optional(),
	version: text$2.optional(),
	entry: require_flow._enum([
		"found",
		"missing",
		"undeclared",
		"subpaths"
	])
});
const linkSchema$1 = require_flow.object({
	own: packageSchema$1,
	members: require_flow.array(packageSchema$1)
});
async function link$2(site, snippet, { imported }) {
	const folders = (await workspaceOf(new require_flow.Folder(site.tree.files, site.project.path))).members.flatMap(({ name, folder }) => name ? [node_path.posix.join(require_flow.TREE, folder.path)] : []);
	const linked = jsonOf(await site.script(["node"], {
		path: "link.cjs",
		text: link_cjs_default
	}, [
		MODULES,
		require_flow.TREE,
		...folders
	]), linkSchema$1);
	if (isFailed(linked)) return linked;
	const isQuoted = (name, end) => ["\"", "'"].some((quote) => snippet.text.includes(`${quote}${name}${end ?? quote}`));
	const used = [linked.own, ...linked.members.filter(({ name }) => isQuoted(name) || isQuoted(name, "/"))];
	const versions = [];
	for (const { name, version, entry } of used) {
		const mustLoad = {
			found: true,
			missing: imported,
			undeclared: imported && isQuoted(name),
			subpaths: false
		}[entry];
		const loaded = await (name && mustLoad && site.script(["node"], {
			path: "import.cjs",
			text: import_cjs_default
		}, [MODULES, name])) || { stdout: "" };
		if (isFailed(loaded)) return loaded;
		versions.push(version, loaded.stdout.slice(-200).split("\0").slice(1).at(-1));
	}
	return {
		names: [...used, ...linked.members].flatMap(({ name }) => name ?? []),
		versions: versions.filter((one) => one !== void 0),
		links: [{
			path: "/node_modules",
			target: MODULES
		}]
	};
}
// src/ecosystems/node/registry.ts
const NPMRC = "/sandbox/npmrc";
const PAGE = /^(@[^/]+(\/|%2f))?[^/]+$/i;
const ACCOUNT = /\/-\/+(whoami|user|org|team|npm\/+v1\/+(user|tokens|hooks))\b/i;
async function readRegistries$2(env, { npmVersions }) {
	const answer = await ask("npm", [
		"config",
		"list",
		"--json",
		"--global",
		"--no-update-notifier"
	], env);
	const config = answer.failed ? {} : JSON.parse(answer.stdout);
	const text = (key) => typeof config[key] === "string" ? config[key] : void 0;
	const written = new Map([...[text("globalconfig"), text("userconfig")].flatMap((path) => parseNpmrc(require_private_folder.textIn(path), env)), ...Object.entries(env).flatMap(fromVariable)]);
	const urls = [...new Set(["registry", ...written.keys()])].filter((key) => /^(@[^:]+:)?registry$/.test(key)).flatMap((key) => {
		const url = folderUrl(written.get(key) ?? text(key));
		return url ? [{
			key,
			url
		}] : [];
	});
	const [main] = urls;
	if (answer.failed || main?.key !== "registry") throw unreadable("npm", "npm config list");
	return {
		registries: urls.map(({ url }) => ({ url: bare(url) })),
		env: {
			npm_config_registry: bare(main.url).href,
			npm_config_globalconfig: NPMRC,
			pnpm_config_registry: bare(main.url).href,
			COREPACK_NPM_REGISTRY: bare(main.url).href.replace(/\/$/, ""),
			npm_config_audit: "false",
			npm_config_fund: "false",
			npm_config_update_notifier: "false",
			npm_config_fetch_retry_mintimeout: "1000",
			npm_config_fetch_retry_maxtimeout: "5000"
		},
		files: { [NPMRC]: urls.map(({ key, url }) => `${key}=${bare(url).href}\n`).join("") },
		trust: {
			certificates: [...require_private_folder.certificatesIn(text("cafile")), ...[config.ca].flat().filter((pem) => typeof pem === "string")],
			unverifiedAt: () => config["strict-ssl"] === false
		},
		proxy: folderUrl(written.get("https-proxy") ?? written.get("proxy"))?.href,
		authorization(url) {
			if (ACCOUNT.test(require_private_folder.percentDecoded(url.pathname))) return void 0;
			const own = urls.find((entry) => url.href.startsWith(bare(entry.url).href));
			return tokenFor(url, written) ?? (own && require_private_folder.basicAuthorization(own.url));
		},
		pages: {
			is: (path) => PAGE.test(path),
			read: (page, url) => readPackument(page, url, npmVersions),
			naming: naming$1
		}
	};
}
function parseNpmrc(text, env) {
	const expanded = (part = "") => part.replace(/^(["'])(.*)\1$|\s*(?<!\\)[;#].*/, "$2").replace(/\$\{([^}?]+)\??\}/g, (_, name) => env[name] ?? "");
	return [...text.matchAll(/^[ \t]*([^\s;#=]+)[ \t]*=[ \t]*(.*?)[ \t]*$/gm)].map(([, key, value]) => [expanded(key), expanded(value)]);
}
function fromVariable([name, value]) {
	const key = /^npm_config_(.+)/i.exec(name)?.[1];
	if (!key || !value) return [];
	return [[key.startsWith("//") ? key : key.replace(/(?!^)_/g, "-").toLowerCase(), value]];
}
function tokenFor(url, written) {
	const place = `//${url.host}${url.pathname}`;
	const scopes = [...written.keys()].map((key) => key.slice(0, key.lastIndexOf(":"))).filter((scope) => scope.startsWith(`//${url.host}`) && `${place}/`.startsWith(scope.replace(/\/?$/, "/")));
	for (const scope of scopes.sort((a, b) => b.length - a.length)) {
		const [token, auth, user, password] = [
			"_authToken",
			"_auth",
			"username",
			"_password"
		].map((key) => written.get(`${scope}:${key}`));
		if (token) return `Bearer ${token}`;
		if (auth) return `Basic ${auth}`;
		if (user && password) return basic(`${user}:${Buffer.from(password, "base64").toString()}`);
	}
}
function readPackument(text, url, offered) {
	const packument = JSON.parse(text);
	const versions = Object.entries(packument.versions ?? {});
	const files = linksOf(versions.map(([, version]) => version?.dist?.tarball), url).filter(({ pathname }) => !pathname.endsWith("/"));
	const only = offered?.get(packument.name ?? "");
	if (!only) return {
		files,
		text
	};
	const kept = versions.filter(([version]) => only.includes(version));
	return {
		files,
		text: JSON.stringify({
			...packument,
			versions: Object.fromEntries(kept)
		})
	};
}
function naming$1(file) {
	const path = require_private_folder.percentDecoded(file.pathname);
	const name = /^([\w.-]+?)-\d+\.\d+\.\d.*\.tgz$/.exec(fileNameIn(path))?.[1];
	const scope = /\/(@[\w.-]+)\//.exec(path)?.[1];
	return name ? [scope ? `${scope}%2f${name}` : name] : [];
}
// src/ecosystems/node/managers.ts
const PEERS_SINCE = "2021-02-02";
const PNPM_VERSIONS = {
	5: "7",
	6: "8"
};
const NPM_INSTALL = "--ignore-scripts --loglevel=error --cache=/tmp/npm";
const CHECKING_TOOL = /^(?:@|babel-|ts-)?(jest|karma|mocha|jasmine|nyc|codecov|coveralls|eslint|semantic-release|cypress|puppeteer|playwright)\b/;
const LOCK_FILES$1 = [
	"pnpm-lock.yaml",
	"yarn.lock",
	"package-lock.json",
	"npm-shrinkwrap.json"
];
async function managerOf(root) {
	const { folder } = root;
	const [, named, version] = /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+(?:-[\w.]+)?)/.exec(root.packageManager ?? "") ?? [];
	const name = named ?? LOCK_FILES$1.find((file) => folder.has(file))?.replace(/[.-].*/, "");
	if (name === "pnpm") return pnpm(version, await folder.read("pnpm-lock.yaml"));
	if (name !== "yarn") return npm(root);
	const lock = await folder.read("yarn.lock");
	if (version ? !version.startsWith("1.") : /^__metadata:/m.test(lock)) return berry(version, lock);
	return lock ? yarn() : npm(root);
}
function npm(root) {
	const { folder } = root;
	const locked = (options) => [`npm ci ${options} || npm install --no-save ${options}`];
	const peers = folder.asOf < PEERS_SINCE ? "--legacy-peer-deps" : "--force";
	const dated = `npm install ${NPM_INSTALL} ${peers} --no-package-lock --before=${folder.asOf}`;
	return {
		install({ all }) {
			if (folder.has("package-lock.json") || folder.has("npm-shrinkwrap.json")) return locked(`${NPM_INSTALL} --force${all ? "" : " --omit=dev"}`);
			const omitted = all ? unusedByBuild(root).map((name) => require_flow.quote(`devDependencies[${name}]`)) : ["devDependencies"];
			if (omitted.length === 0) return [dated];
			return restoring("package.json", [`npm pkg delete ${omitted.join(" ")}`, `${dated}${all ? "" : " --omit=dev"}`]);
		},
		rebuild: "npm rebuild",
		run: "npm run"
	};
}
function unusedByBuild({ scripts, devDependencies }) {
	const names = Object.keys(devDependencies);
	const reached = new Set([...BUILD_SCRIPTS, ...PUBLISH_SCRIPTS].flatMap((name) => [
		name,
		`pre${name}`,
		`post${name}`
	]));
	const commands = new Map(Object.entries(scripts));
	for (const name of reached) for (const word of commands.get(name)?.match(/[\w:.-]+/g) ?? []) reached.add(word);
	const others = names.filter((name) => !CHECKING_TOOL.test(name) && !name.startsWith("@types/"));
	const kept = [...reached, ...others].join(" ");
	return names.filter((name) => {
		const tool = CHECKING_TOOL.exec(name)?.[1];
		return tool !== void 0 && !kept.includes(tool);
	});
}
function pnpm(version, lock) {
	const usual = PNPM_VERSIONS[/^lockfileVersion: '?(\d+)/m.exec(lock)?.[1] ?? ""] ?? "10";
	const wanted = version?.replace(/^[1-7]\..*/, "7").replace(/^8\..*/, "8") ?? usual;
	return {
		install: ({ all, members }) => [`npm install ${NPM_INSTALL} --global pnpm@${wanted}`, [
			"pnpm install --ignore-scripts --no-frozen-lockfile --reporter=append-only",
			...all ? [] : ["--prod"],
			...members.length > 0 ? ["--filter=."] : [],
			...members.map((name) => require_flow.quote(`--filter=${name}...`))
		].join(" ")],
		rebuild: "pnpm rebuild --recursive",
		run: "pnpm run"
	};
}
function yarn() {
	const options = "--pure-lockfile --ignore-scripts --ignore-engines --non-interactive --cache-folder=/tmp/yarn";
	return {
		environment: "export YARN_IGNORE_ENGINES=true",
		install: ({ all }) => [`npm install ${NPM_INSTALL} --global yarn@1`, ...restoring("yarn.lock", [String.raw`sed -Ei "s#^(  resolved \"?)https?://registry\.[a-z]+\.(com|org)/#\1$npm_config_registry#" yarn.lock`, `yarn install ${options} --registry="$npm_config_registry"${all ? "" : " --production"}`])],
		rebuild: "npm rebuild",
		run: "npm run"
	};
}
function berry(version, lock) {
	const mayBeYarn2 = /^__metadata:\n {2}version: [1-4]$/m.test(lock);
	return {
		environment: `export ${[
			"NODE_LINKER=node-modules ENABLE_TELEMETRY=0 ENABLE_IMMUTABLE_INSTALLS=0 GLOBAL_FOLDER=/tmp/yarn",
			"NPM_REGISTRY_SERVER=\"$npm_config_registry\" HTTP_PROXY=\"$HTTP_PROXY\" HTTPS_PROXY=\"$HTTPS_PROXY\"",
			"UNSAFE_HTTP_WHITELIST='*'"
		].join(" ").replace(/\b[A-Z_]+=/g, "YARN_$&")}`,
		install: () => [`npm install ${NPM_INSTALL} --global @yarnpkg/cli-dist@${version ?? "4"}`, `yarn install --mode=skip-build${mayBeYarn2 ? " || yarn install --skip-builds" : ""}`],
		rebuild: "yarn install",
		run: "yarn run"
	};
}
function restoring(file, commands) {
	return [
		`cp ${file} /tmp/${file}`,
		...commands,
		`cp /tmp/${file} ${file}`
	];
}
// src/ecosystems/node/scripts/check.cjs.txt
var check_cjs_default = "// Succeeds if a build that failed has left every entry point, and each of them loads.\n// Argument: JSON with the time at which the build began, and each package's modules and commands.\nconst { execFileSync } = require('child_process');\nconst fs = require('fs');\n\nconst { startMs, packages } = JSON.parse(process.argv[2]);\nconst files = packages.flatMap(({ modules, commands, needsBuild }) => {\n  const resolved = modules.map((file) => require.resolve(file));\n  // An entry point that was committed may be older than the sources.\n  const areNew = [...resolved, ...commands].map((file) => fs.statSync(file).mtimeMs >= startMs);\n  if (needsBuild && !areNew.includes(true)) process.exit(1);\n  return resolved;\n});\n\nconst LOAD = 'Promise.all(process.argv.splice(1).map((file) => import(file))).then(() => process.exit(0))';\nexecFileSync(process.execPath, ['-e', LOAD, ...files.filter((file) => /\\.[cm]?js$/.test(file))], { stdio: 'ignore' });\n";
// src/ecosystems/node/setup.ts
const CONFIGURATION = /^(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.cjs|pnpm-workspace\.yaml|(patches|\.yarn\/(patches|plugins|releases))\/.+)$/;
const NOT_INSTALLED = {
	scripts: null,
	type: null,
	main: null,
	exports: null,
	files: null
};
const HEADERS = `npm_config_nodedir="$(node -p 'path.resolve(process.execPath, "../..")')"`;
const OLD_HASHES_UNTIL = "2023-09-11";
const OLD_HASHES = "node --openssl-legacy-provider -e 0 2>/dev/null && export NODE_OPTIONS=--openssl-legacy-provider";
async function plan$2(project) {
	const { root, members, needed } = await packagesOf$1(project);
	const builds = buildsOf(needed, root);
	const isNative = needed.some(({ folder }) => folder.has("binding.gyp"));
	const all = builds.length > 0 || isNative || needed.some((one) => Object.keys(one.peerDependencies).length > 0);
	if (!all && needed.every((one) => runsWith(one).length === 0)) return {
		install: [],
		build: []
	};
	const manager = await managerOf(root);
	const names = builds.some(({ of }) => of === root) ? [] : needed.flatMap((one) => one !== root && one.name || []);
	const environment = manager.environment ? [manager.environment] : [];
	const atRoot = (command) => inFolder(project.to(root.folder), command);
	return {
		install: [...environment, ...manager.install({
			all,
			members: names
		}).map(atRoot)],
		build: [
			...environment,
			atRoot(`${HEADERS} ${manager.rebuild}${isNative ? "" : " || true"}`),
			...builds.length > 0 && project.asOf < OLD_HASHES_UNTIL ? [OLD_HASHES] : [],
			...builds.map(({ of, script }) => inFolder(project.to(of.folder), `${manager.run} ${script}`))
		],
		shared: sharedBy(root, members)
	};
}
function inFolder(folder, command) {
	return folder === "." ? command : `(cd ${require_flow.quote(folder.replace(/^-/, "./-"))} && ${command})`;
}
async function isBuilt(site, project, startMs) {
	const { needed } = await packagesOf$1(project);
	const packages = needed.map((one) => {
		const inTree = (file) => node_path.posix.join(require_flow.TREE, one.folder.path, file);
		return {
			modules: entryPoints(one).map(inTree),
			commands: commandFiles(one).map(inTree),
			needsBuild: needsBuild(one)
		};
	});
	if (!packages.some((one) => one.needsBuild)) return false;
	const wanted = JSON.stringify({
		startMs,
		packages
	});
	return !isFailed(await site.script(["node"], {
		path: "check.cjs",
		text: check_cjs_default
	}, [wanted]));
}
async function packagesOf$1(project) {
	const { root, members } = await workspaceOf(project);
	const own = [root, ...members].find(({ folder }) => folder.path === project.path) ?? await packageIn(project);
	const isOnlyRoot = own === root && entryPoints(own).length === 0 && !project.has("index.js");
	const [seen, needed] = [new Set(), []];
	function visit(one) {
		if (seen.has(one)) return;
		seen.add(one);
		const names = new Set([...runsWith(one), ...Object.keys(one.devDependencies)]);
		members.filter(({ name = "" }) => names.has(name)).forEach(visit);
		needed.push(one);
	}
	[...isOnlyRoot ? members.filter((member) => !member.private) : [], own].forEach(visit);
	return {
		root,
		members,
		needed
	};
}
function runsWith({ dependencies, optionalDependencies, peerDependencies }) {
	return Object.keys({
		...dependencies,
		...optionalDependencies,
		...peerDependencies
	});
}
function buildsOf(needed, root) {
	const scriptOf = (one) => [...BUILD_SCRIPTS, ...PUBLISH_SCRIPTS].find((name) => one.scripts[name]);
	const unbuilt = needed.filter(needsBuild);
	return (unbuilt.some((one) => !scriptOf(one)) && BUILD_SCRIPTS.some((name) => root.scripts[name]) ? [root] : unbuilt).flatMap((of) => {
		const script = scriptOf(of);
		return script ? [{
			of,
			script
		}] : [];
	});
}
function needsBuild(one) {
	const { folder, scripts } = one;
	const entries = [...entryPoints(one), ...commandFiles(one)].filter((file) => file !== "package.json");
	const exists = (file) => [
		"",
		".js",
		"/index.js"
	].some((end) => folder.has(node_path.posix.join(file + end)));
	if (!entries.every(exists)) return true;
	const hasSources = folder.paths.some((path) => path.startsWith("src/"));
	return (entries.some((file) => /^(dist|build)\//.test(file)) || hasSources && !entries.some((file) => file.startsWith("src/"))) && BUILD_SCRIPTS.some((name) => scripts[name]) && (entries.length > 0 || !one.private);
}
function sharedBy(root, members) {
	const packages = [root, ...members];
	const declared = packages.map((one) => ({
		...one,
		...NOT_INSTALLED,
		folder: one.folder.path,
		version: one !== root && one.version
	}));
	if (packages.flatMap((one) => Object.values({
		...one.devDependencies,
		...one.dependencies
	})).some((range) => range.startsWith(".")) || /"file:|"injected":true/.test(JSON.stringify(declared))) return;
	return {
		files: [...LOCK_FILES$1, ...root.folder.paths.filter((path) => CONFIGURATION.test(path))].map((name) => root.folder.fromTop(name)),
		declared: require_flow.canonicalSha256(declared),
		folders: [...packages.map(({ folder }) => node_path.posix.join(require_flow.TREE, folder.path, "node_modules")), `${require_flow.SETUP_HOME}/.local`]
	};
}
// src/ecosystems/node/index.ts
const node = {
	languages: ["javascript", "typescript"],
	command: "node",
	manifests: ["package.json"],
	isIn: isIn$1,
	path: (root) => [
		`${require_flow.SHARE}/node/bin`,
		`${root}/node_modules/.bin`,
		`${require_flow.TREE}/node_modules/.bin`
	],
	setupEnv: {
		npm_config_prefix: `${require_flow.SETUP_HOME}/.local`,
		npm_config_audit: "false",
		npm_config_fund: "false",
		npm_config_update_notifier: "false"
	},
	registry: {
		name: "npm",
		read: readRegistries$2
	},
	detect: detect$2,
	fit: fit$2,
	plan: plan$2,
	isBuilt,
	link: link$2
};
// src/ecosystems/python/manifest.ts
const MANIFESTS = [
	"pyproject.toml",
	"setup.py",
	"setup.cfg"
];
const text$1 = require_flow.string().optional();
const list = require_flow.array(require_flow.string()).default([]);
const pyprojectSchema = require_flow.object({
	"build-system": require_flow.object({}).optional(),
	project: require_flow.object({
		name: text$1,
		"requires-python": text$1,
		dependencies: list,
		dynamic: list
	}).optional(),
	tool: require_flow.object({
		poetry: require_flow.object({
			name: text$1,
			dependencies: require_flow.record(require_flow.string(), require_flow.unknown()).optional()
		}).optional(),
		flit: require_flow.object({ metadata: require_flow.object({
			module: text$1,
			requires: list
		}).optional() }).optional()
	}).optional()
});
async function manifestOf(folder) {
	const [toml = "", script = "", config = ""] = await Promise.all(MANIFESTS.map((name) => folder.read(name)));
	const { project, tool, "build-system": backend } = await folder.readToml("pyproject.toml", pyprojectSchema) ?? {};
	const [poetry, flit] = [tool?.poetry, tool?.flit?.metadata];
	const { python: poetryPython, ...poetryNeeds } = poetry?.dependencies ?? {};
	const hasDependencies = [
		project?.dependencies,
		flit?.requires,
		Object.keys(poetryNeeds)
	].some((names) => names?.length) || project?.dynamic.includes("dependencies") === true || /install[-_]requires|requires[-_]dist/.test(script + config);
	const isModern = (project ?? poetry ?? flit) !== void 0;
	const file = isModern ? "pyproject.toml" : folder.has("setup.py") ? "setup.py" : "setup.cfg";
	const option = (name) => new RegExp(`^${name} *= *(.+)`, "m").exec(config)?.[1] ?? new RegExp(`\\b${name} ?= ?["']([^"'\\n]+)`).exec(script)?.[1];
	return {
		isPackage: isModern || backend !== void 0 || folder.has("setup.py") || /^\[options\]/m.test(config),
		name: project?.name ?? poetry?.name ?? flit?.module ?? option("name") ?? "",
		python: project?.["requires-python"] ?? text$1.safeParse(poetryPython).data ?? option("python_requires"),
		dependenciesIn: hasDependencies ? file : void 0,
		text: [
			toml,
			script,
			config
		].join("\n")
	};
}
// src/ecosystems/python/detect.ts
const MAX_MEMBERS = 100;
function isIn(paths) {
	return paths.some((path) => path.endsWith(".py") || MANIFESTS.includes(path));
}
async function detect$1(project) {
	if ((await manifestOf(project)).isPackage) return "package";
	return project.has("requirements.txt") || (await membersOf(project)).length > 0 ? "tooling" : void 0;
}
async function membersOf(project) {
	const manifests = project.paths.filter((path) => /^([^/]+\/){1,3}(pyproject\.toml|setup\.py)$/.test(path) && require_flow.isOfLibrary(path));
	const folders = [...new Set(manifests.map((path) => node_path.posix.dirname(path)))].filter((path) => !project.has(`${path}/__init__.py`)).slice(0, MAX_MEMBERS).map((path) => project.at(path));
	const declared = await Promise.all(folders.map(manifestOf));
	return folders.filter((_, index) => declared[index]?.isPackage);
}
async function packagesOf(project) {
	const names = await Promise.all([project, ...await membersOf(project)].map(ownPackages$1));
	return [...new Set(names.flat())];
}
async function ownPackages$1(folder) {
	const normal = (name) => name.toLowerCase().replace(/[-.]/g, "_");
	const stated = normal((await manifestOf(folder)).name);
	const found = folder.paths.filter(require_flow.isOfLibrary).flatMap((path) => {
		const [, name, isFolder] = /^(?:src\/|lib\/|python\/)?((?:\w+\/){0,2}?\w+)(\/__init__)?\.py$/.exec(path) ?? [];
		const dotted = name?.replaceAll("/", ".") ?? "";
		return isFolder || dotted && normal(dotted) === stated ? [dotted] : [];
	});
	const all = new Set(found);
	const names = found.filter((name) => !name.split(".").some((_, end, parts) => all.has(parts.slice(0, end).join(".")))).map((name) => ["src", "lib"].includes(name) && /^\w+$/.test(stated) ? stated : name);
	const likeness = (name) => `_${stated}_`.includes(`_${normal(name)}_`) ? name.length : 0;
	return names.sort((a, b) => likeness(b) - likeness(a));
}
async function fit$1(project) {
	const [name] = await packagesOf(project);
	const pinned = /^3\.\d+/.exec(await project.readNearest(".python-version"))?.[0];
	const { python = "*" } = await manifestOf(project);
	const version = pinned ?? await versionFor("python", asSemverRange(python));
	return {
		prelude: name && `from ${name} import *`,
		step: version && setupStep("python", version)
	};
}
function asSemverRange(specifier) {
	return specifier.split(",").filter((clause) => !clause.includes("!=")).map((clause) => clause.replace(/~=(?= ?\d+\.\d+\.)/, "~").replace("~=", "^").replace("==", "")).join(" ");
}
// src/ecosystems/python/scripts/finder.py
var finder_default = "\"\"\"Finds the project's namespace packages first. Python would prefer an installed package that has an __init__.py.\"\"\"\nimport os\nimport sys\nfrom importlib.machinery import PathFinder\n\n\nclass ProjectFirst:\n    def __init__(self, namespaces, roots):\n        self.namespaces, self.roots = namespaces, roots\n\n    def find_spec(self, name, path=None, target=None):\n        *parents, last = name.split(\".\")\n        if [*parents, last][0] not in self.namespaces:\n            return None\n        spec = PathFinder.find_spec(name, [os.path.join(root, *parents) for root in self.roots])\n        if spec and not spec.has_location:\n            own = [folder for root in self.roots for folder in [os.path.join(root, *parents, last)] if os.path.isdir(folder)]\n            # A folder that holds only packages is shared with other distributions, as `google` is.\n            is_shared = not any(file.endswith(\".py\") for folder in own for file in os.listdir(folder))\n            others = [os.path.join(folder, last) for folder in path or sys.path] if is_shared else []\n            spec.submodule_search_locations = list(dict.fromkeys(own + list(filter(os.path.isdir, others))))\n        return spec\n\n\ndef install(namespaces, roots):\n    sys.meta_path.insert(0, ProjectFirst(namespaces, roots))\n";
// src/ecosystems/python/scripts/import.py
var import_default = "\"\"\"Imports the modules that are named, and prints the versions that they state.\"\"\"\nimport json\nimport os\nimport sys\n\nanswer = os.fdopen(os.dup(1), \"w\")\nos.dup2(2, 1)\nnames, sys.argv = sys.argv[1:], sys.argv[:1]\nversions = []\nfor name in names:\n    try:\n        module = __import__(name)\n    except SystemExit:\n        # A module that is also a command has loaded, if it gets as far as its usage line.\n        continue\n    for attribute in [\"__version__\", \"VERSION\", \"version\", \"version_info\"]:\n        value = vars(module).get(attribute)\n        if value and isinstance(value, (str, tuple)):\n            versions.append(str(value)[:200])\n        if value and isinstance(value, tuple):\n            versions.append(\".\".join(map(str, value[:3]))[:200])\n\njson.dump({\"versions\": versions}, answer)\nanswer.flush()\n# A thread that the import started must not keep the setup waiting.\nos._exit(0)\n";
// src/ecosystems/python/scripts/link.py
var link_default = "\"\"\"Puts the project first on the virtualenv's path, with metadata, commands and bytecode, and prints its names.\n\nArguments: what manifest.py printed, a folder for our own files, and the text of finder.py.\n\"\"\"\nimport compileall\nimport contextlib\nimport hashlib\nimport json\nimport os\nimport py_compile\nimport re\nimport shutil\nimport subprocess\nimport sys\nfrom importlib import metadata\nfrom importlib.util import MAGIC_NUMBER, cache_from_source\nfrom pathlib import Path\nfrom urllib.parse import unquote, urlparse\n\nNOT_THE_LIBRARY = re.compile(\n    r\"(tests?|testing|docs?|examples?|benchmarks?|scripts|tools|setup|conftest|noxfile|build)$\"\n)\nNOT_COMPILED = re.compile(r\"/tests?/|/site-packages/(pip|setuptools|pkg_resources)/\")\nPROJECT = Path.cwd()\n# Started with -S, which is quicker, Python does not know that it is in a virtualenv.\nSITE_PACKAGES = next(Path(sys.executable).parents[1].glob(\"lib/*/site-packages\"))\nmanifest, *members = json.loads(sys.argv[1])\nours = Path(sys.argv[2], \"python\")\n\n\ndef normal(name):\n    return re.sub(r\"[-_.]+\", \"_\", name).lower()\n\n\ndef modules_in(root, manifest=manifest):\n    \"\"\"Top-level names and their paths. Beside the manifest, a folder with no __init__.py may be only scripts.\"\"\"\n    paths = [path for path in sorted(root.iterdir()) if path.stem.isidentifier() and not path.stem.startswith(\"__\")]\n    regular = [path for path in paths if path.suffix == \".py\" or (path / \"__init__.py\").is_file()]\n    loose = [path for path in paths if path not in regular and path.is_dir() and any(path.rglob(\"*.py\"))]\n    if root == Path(manifest[\"folder\"]):\n        name = normal(manifest[\"name\"])\n        has_library = not all(NOT_THE_LIBRARY.match(path.stem) for path in regular) or (root / \"src\").is_dir()\n        named = [path for path in loose if path.name.lower() in [name, *name.split(\"_\")]]\n        others = [path for path in loose if not NOT_THE_LIBRARY.match(path.name) and path.name not in [\"lib\", \"python\"]]\n        loose = named or ([] if has_library or not name else others)\n    return {path.stem: path for path in sorted(regular + loose)}\n\n\ndef source_roots(manifest):\n    \"\"\"The folders that hold the library. A `src` with an __init__.py is a package, and no root.\"\"\"\n    folder = Path(manifest[\"folder\"])\n    declared = [folder / root for root in manifest[\"roots\"] if (folder / root).is_dir()]\n    usual = [folder / name for name in [\"src\", \"lib\", \"python\"] if not (folder / name / \"__init__.py\").exists()]\n    nested = [root for root in usual if root.is_dir() and modules_in(root, manifest)]\n    is_flat = normal(manifest[\"name\"]) in map(normal, modules_in(folder, manifest))\n    return declared or ([folder] if is_flat else [*nested[:1], folder])\n\n\ndef link_renamed(manifest):\n    \"\"\"`package-dir` can give any folder any name. A package inside one that is linked is reached through that.\"\"\"\n    for name, folder in sorted(manifest[\"folders\"].items()):\n        link = ours.joinpath(*name.split(\".\"))\n        source = Path(manifest[\"folder\"], str(folder))\n        if name and source.is_dir() and not link.exists() and ours.resolve() in link.resolve().parents:\n            link.parent.mkdir(parents=True, exist_ok=True)\n            link.symlink_to(source)\n\n\ndef is_standard(name):\n    library = Path(os.__file__).parent\n    return name in sys.builtin_module_names or (library / name).is_dir() or (library / f\"{name}.py\").exists()\n\n\ndef main_modules(modules):\n    \"\"\"The import name need not be the distribution's. Where neither is plain, a guess could fail every setup.\"\"\"\n    named = [name for name in modules if normal(name) == normal(manifest[\"name\"]) or name in manifest[\"modules\"]]\n    library = [name for name in modules if not NOT_THE_LIBRARY.match(name)]\n    packages = [name for name in library if modules[name].is_dir()]\n    guess = packages or (library if manifest[\"name\"] else [])\n    return named or (guess if len(guess) == 1 else [])\n\n\ndef own_install(roots, manifest=manifest):\n    \"\"\"The distribution that setup built from this tree, and whether it is editable. A published copy is not it.\"\"\"\n    for distribution in metadata.distributions(path=[str(SITE_PACKAGES)]):\n        origin = json.loads(distribution.read_text(\"direct_url.json\") or \"{}\")\n        url = urlparse(origin.get(\"url\", \"\"))\n        path = Path(unquote(url.path))\n        if url.scheme == \"file\" and (path in [Path(manifest[\"folder\"]), *roots] or is_built_here(path, distribution)):\n            return distribution, origin.get(\"dir_info\", {}).get(\"editable\", False)\n    return None, False\n\n\ndef is_built_here(archive, distribution):\n    is_named = normal(distribution.metadata[\"Name\"]) == normal(manifest[\"name\"])\n    return is_named and archive.parent == PROJECT / \"dist\"\n\n\ndef stated_version(main):\n    files = [path / name for path in main for name in [\"__init__.py\", \"_version.py\", \"version.py\", \"__about__.py\"]]\n    texts = [file.read_text(\"utf-8\", \"replace\") for file in [*main, *files] if file.is_file()]\n    stated = re.search(r\"\"\"^__version__\\b[^\"'\\n]*[\"'](\\d[^\"']*)\"\"\", \"\\n\".join(texts), re.M)\n    if stated:\n        return stated[1]\n    tag = subprocess.run([\"git\", \"describe\", \"--tags\", \"--abbrev=0\"], capture_output=True, text=True).stdout\n    return re.search(r\"\\d+(\\.\\d+)*|$\", tag)[0] or \"0\"\n\n\ndef write_metadata(version):\n    folder = ours / f\"{normal(manifest['name'])}-{version.replace('-', '_')}.dist-info\"\n    folder.mkdir()\n    fields = [(\"Metadata-Version\", \"2.1\"), (\"Name\", manifest[\"name\"]), (\"Version\", version)]\n    fields += [(\"Summary\", manifest[\"summary\"]), *((\"Requires-Dist\", spec) for spec in manifest[\"requires\"])]\n    (folder / \"METADATA\").write_text(\"\".join(f\"{name}: {value}\\n\" for name, value in fields), \"utf-8\")\n    sections = [\n        f\"[{group}]\\n\" + \"\".join(f\"{name} = {target}\\n\" for name, target in points.items())\n        for group, points in manifest[\"entry_points\"].items()\n    ]\n    (folder / \"entry_points.txt\").write_text(\"\\n\".join(sections), \"utf-8\")\n\n\ndef write_commands():\n    for name, target in manifest[\"entry_points\"].get(\"console_scripts\", {}).items():\n        module, _, function = str(target).split(\"[\")[0].strip().partition(\":\")\n        script = Path(sys.executable).with_name(name)\n        script.unlink(missing_ok=True)\n        call = f\"import sys\\nfrom {module} import {function.split('.')[0]}\\nsys.exit({function}())\\n\"\n        script.write_text(f\"#!{sys.executable}\\n{call}\")\n        script.chmod(0o755)\n\n\ndef put_first(folders, condition=\"True\", namespaces=()):\n    paths = [str(folder) for folder in folders]\n    lines = [f\"import os, sys; sys.path[:0] = {paths!r} if {condition} else []\"]\n    if namespaces:\n        (SITE_PACKAGES / \"_project_finder.py\").write_text(sys.argv[3], \"utf-8\")\n        lines.append(f\"import _project_finder; _project_finder.install({namespaces!r}, {paths!r})\")\n    (SITE_PACKAGES / \"zz-project.pth\").write_text(\"\\n\".join(lines) + \"\\n\", \"utf-8\")\n\n\ndef link_installed(distribution):\n    \"\"\"A built copy may hold what the tree lacks. Only packages on PYTHONPATH could come before it.\"\"\"\n    for name in {file.parts[0] for file in distribution.files} - {\"..\", \"__pycache__\"}:\n        (ours / name).symlink_to(SITE_PACKAGES / name)\n    put_first([ours], \"os.environ.get('PYTHONPATH')\")\n\n\ndef compile_sources(paths):\n    \"\"\"A file that an earlier commit compiled, with the same path and text, is only linked.\"\"\"\n    kept = Path(sys.argv[2], \"carried\", \"bytecode\")\n    earlier = kept.with_name(\"bytecode-earlier\")\n    kept.mkdir(parents=True, exist_ok=True)\n    kept.rename(earlier)\n    kept.mkdir()\n    for source in (file for path in paths for file in (path.rglob(\"*.py\") if path.is_dir() else [path])):\n        if NOT_COMPILED.search(str(source)) or not source.is_file():\n            continue\n        with contextlib.suppress(OSError, py_compile.PyCompileError):\n            name = hashlib.sha256(MAGIC_NUMBER + bytes(source) + b\"\\0\" + source.read_bytes()).hexdigest()\n            compiled = Path(cache_from_source(source))\n            if (earlier / name).exists():\n                compiled.parent.mkdir(exist_ok=True)\n                compiled.unlink(missing_ok=True)\n                os.link(earlier / name, compiled)\n            else:\n                py_compile.compile(source, doraise=True, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)\n            os.link(compiled, kept / name)\n    shutil.rmtree(earlier)\n\n\ndef library_in(roots, manifest):\n    return {name: path for root in reversed(roots) for name, path in modules_in(root, manifest).items()}\n\n\nshutil.rmtree(ours, ignore_errors=True)\nours.mkdir()\nroots = source_roots(manifest)\ninstalled, editable = own_install(roots)\nif installed and not editable:\n    link_installed(installed)\n    modules = modules_in(ours)\n    main = main_modules(modules)\nelse:\n    link_renamed(manifest)\n    modules = library_in([ours, *roots], manifest)\n    main = main_modules(modules)\n    for member in members:\n        its_roots = source_roots(member)\n        if not own_install(its_roots, member)[0]:\n            link_renamed(member)\n            modules = {**library_in([ours, *its_roots], member), **modules}\n            roots += its_roots\n    namespaces = [name for name, path in modules.items() if path.is_dir() and not (path / \"__init__.py\").exists()]\n    put_first([ours, *roots], namespaces=[name for name in namespaces if not is_standard(name)])\n    if installed:\n        info = next(file.parts[0] for file in installed.files if file.name == \"METADATA\")\n        (ours / info).symlink_to(SITE_PACKAGES / info)\n\nversion = installed.version if installed else manifest[\"version\"] or stated_version([modules[name] for name in main])\nif manifest[\"name\"] and not installed:\n    write_metadata(version)\n    write_commands()\ncompileall.compile_dir(str(SITE_PACKAGES), quiet=2, rx=NOT_COMPILED)\ncompile_sources(path for name, path in modules.items() if name in main or not NOT_THE_LIBRARY.match(name))\n\nname = installed.metadata[\"Name\"] if installed else manifest[\"name\"]\nversions = [] if version == \"0\" else [version]\nprint(json.dumps({\"names\": [name] if name else [], \"versions\": versions, \"modules\": list(modules), \"main\": main}))\n";
// src/ecosystems/python/scripts/manifest.py
var manifest_default = "\"\"\"Prints what the projects in the folders of its arguments declare, without running its build: there may be no backend to run.\"\"\"\nimport ast\nimport configparser\nimport importlib\nimport json\nimport os\nimport re\nimport site\nimport sys\nfrom pathlib import Path\n\n\ndef read(path):\n    return Path(path).read_text(\"utf-8-sig\", \"replace\") if Path(path).is_file() else \"\"\n\n\ndef dig(table, *keys):\n    for key in keys:\n        table = table.get(key) if isinstance(table, dict) else None\n    return table\n\n\ndef parse_toml(text):\n    if sys.version_info < (3, 11):\n        # Python was started with -S, which is quicker, and only an installed package can parse this.\n        site.main()\n    for name in [\"tomllib\", \"pip._vendor.tomli\", \"tomli\"]:\n        try:\n            return importlib.import_module(name).loads(text)\n        except ImportError:\n            continue\n    # Before Python 3.11 there may be no parser, and the first name and version are most of what is needed.\n    return {\"project\": dict(reversed(re.findall(r\"\"\"^(name|version) *= *[\"'](.+?)[\"']\"\"\", text, re.M)))}\n\n\ndef from_pyproject():\n    toml = parse_toml(read(\"pyproject.toml\"))\n    project, tool = toml.get(\"project\", {}), toml.get(\"tool\", {})\n    poetry = tool.get(\"poetry\", {})\n    wheel_packages = dig(tool, \"hatch\", \"build\", \"targets\", \"wheel\", \"packages\") or []\n    return {\n        \"name\": project.get(\"name\") or poetry.get(\"name\"),\n        \"version\": project.get(\"version\") or poetry.get(\"version\"),\n        \"summary\": project.get(\"description\"),\n        \"requires\": project.get(\"dependencies\"),\n        \"modules\": dig(tool, \"setuptools\", \"py-modules\"),\n        \"folders\": dig(tool, \"setuptools\", \"package-dir\"),\n        \"roots\": [\n            dig(tool, \"setuptools\", \"package-dir\", \"\"),\n            *(dig(tool, \"setuptools\", \"packages\", \"find\", \"where\") or []),\n            dig(tool, \"maturin\", \"python-source\"),\n            *(package.get(\"from\") for package in poetry.get(\"packages\", [])),\n            *(str(Path(package).parent) for package in wheel_packages),\n        ],\n        \"entry_points\": {\n            **project.get(\"entry-points\", {}),\n            \"console_scripts\": project.get(\"scripts\") or poetry.get(\"scripts\") or {},\n        },\n    }\n\n\ndef pairs(lines):\n    lines = lines.splitlines() if isinstance(lines, str) else lines\n    return {name.strip(): value.strip() for name, equals, value in (line.partition(\"=\") for line in lines) if equals}\n\n\ndef from_setup_cfg():\n    parser = configparser.ConfigParser(interpolation=None)\n    parser.read_string(read(\"setup.cfg\"))\n    config = {section: dict(parser[section]) for section in parser.sections()}\n    version = dig(config, \"metadata\", \"version\") or \"\"\n    return {\n        \"name\": dig(config, \"metadata\", \"name\"),\n        \"version\": None if \":\" in version else version,\n        \"modules\": (dig(config, \"options\", \"py_modules\") or \"\").replace(\",\", \" \").split(),\n        \"folders\": pairs(dig(config, \"options\", \"package_dir\") or \"\"),\n        \"roots\": [pairs(dig(config, \"options\", \"package_dir\") or \"\").get(\"\")],\n        \"entry_points\": {group: pairs(lines) for group, lines in config.get(\"options.entry_points\", {}).items()},\n    }\n\n\ndef from_setup_py():\n    literals = {}\n\n    def remember(name, node):\n        try:\n            literals[name] = literals[node.id] if isinstance(node, ast.Name) else ast.literal_eval(node)\n        except (KeyError, TypeError, ValueError):\n            pass\n\n    for node in ast.walk(ast.parse(read(\"setup.py\"))):\n        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):\n            remember(node.targets[0].id, node.value)\n        elif isinstance(node, ast.Call) and \"setup\" in (getattr(node.func, \"id\", \"\"), getattr(node.func, \"attr\", \"\")):\n            for keyword in node.keywords:\n                remember(f\"setup.{keyword.arg}\", keyword.value)\n    return {\n        \"name\": literals.get(\"setup.name\"),\n        \"version\": literals.get(\"setup.version\"),\n        \"requires\": literals.get(\"setup.install_requires\"),\n        \"modules\": literals.get(\"setup.py_modules\"),\n        \"folders\": literals.get(\"setup.package_dir\"),\n        \"roots\": [dig(literals, \"setup.package_dir\", \"\")],\n        \"entry_points\": {group: pairs(lines) for group, lines in literals.get(\"setup.entry_points\", {}).items()},\n    }\n\n\ndef described(folder):\n    os.chdir(folder)\n    manifest = {\"folder\": folder, \"name\": \"\", \"version\": \"\", \"summary\": \"\", \"requires\": []}\n    manifest.update({\"modules\": [], \"roots\": [], \"folders\": {}, \"entry_points\": {}})\n    for source in [from_setup_py, from_setup_cfg, from_pyproject]:\n        try:\n            declared = source()\n        except Exception:\n            # A manifest that cannot be read still leaves the usual layouts to try.\n            continue\n        declared[\"roots\"] = [root for root in declared[\"roots\"] if isinstance(root, str)]\n        declared[\"entry_points\"] = {group: points for group, points in declared[\"entry_points\"].items() if points}\n        manifest.update({key: value for key, value in declared.items() if value and type(value) is type(manifest[key])})\n    return manifest\n\n\nown, *others = map(described, sys.argv[1:])\n# The list travels as one argument, whose size is limited.\nprint(json.dumps([own, *({**other, \"requires\": [], \"summary\": \"\"} for other in others)]))\n";
// src/ecosystems/python/scripts/virtualenv.py
var virtualenv_default = "\"\"\"Makes the virtualenv. Arguments: its folder, and `pip`, `zipped-pip` or `system`.\n\npip is unpacked and not installed by ensurepip, which takes seconds for each commit and which Debian leaves out.\nIt also runs from its wheel, more slowly, which spares the unpacking where a setup is unlikely to call it.\n\"\"\"\nimport glob\nimport importlib.util\nimport os\nimport site\nimport sys\nimport sysconfig\nimport venv\nimport zipfile\n\nfolder, kind = sys.argv[1:]\nif os.path.exists(f\"{folder}/pyvenv.cfg\"):\n    # It came with the dependencies that another commit installed.\n    sys.exit()\nvenv.EnvBuilder(system_site_packages=kind == \"system\", symlinks=True).create(folder)\nsite_packages = glob.glob(f\"{folder}/lib/*/site-packages\")[0]\n\n\ndef bundled_wheels():\n    places = [\n        os.path.join(sysconfig.get_path(\"stdlib\"), \"ensurepip\", \"_bundled\"),\n        sysconfig.get_config_var(\"WHEEL_PKG_DIR\") or \"/usr/share/python-wheels\",\n    ]\n    names = [\"pip\", \"setuptools\"] if sys.version_info < (3, 12) else [\"pip\"]\n    for name in names:\n        yield from [wheel for place in places for wheel in sorted(glob.glob(f\"{place}/{name}-*.whl\"))][:1]\n\n\ndef add_pip():\n    wheels = list(bundled_wheels())\n    if kind == \"zipped-pip\":\n        with open(f\"{site_packages}/pip.pth\", \"w\") as paths:\n            paths.write(\"\\n\".join(wheels))\n    else:\n        for wheel in wheels:\n            zipfile.ZipFile(wheel).extractall(site_packages)\n    # Python was started with -S, since installed packages can triple the time that it takes to start.\n    site.main()\n    installed = importlib.util.find_spec(\"pip\")\n    if installed and not wheels:\n        os.symlink(os.path.dirname(installed.origin), f\"{site_packages}/pip\")\n\n    if wheels or installed:\n        body = f'exec {folder}/bin/python -m pip \"$@\"'\n    else:\n        body = 'echo \"This Python has no pip. Install python3-venv, or add actions/setup-python.\" >&2; exit 127'\n    for name in [\"pip\", \"pip3\", \"pip%d.%d\" % sys.version_info[:2]]:\n        with open(f\"{folder}/bin/{name}\", \"w\") as script:\n            script.write(f\"#!/bin/sh\\n{body}\\n\")\n        os.chmod(script.name, 0o755)\n\n\nif kind != \"system\":\n    add_pip()\n";
// src/ecosystems/python/link.ts
const PYTHON = `${require_flow.VENV}/bin/python`;
const names = require_flow.array(require_flow.string().regex(/^[^\0]{1,200}$/)).max(1e4);
const linkSchema = require_flow.object({
	names,
	versions: names,
	modules: names,
	main: names
});
async function link$1(site, snippet) {
	const virtualenv = await makeVirtualenv(site) ?? { failedLog: "The project needs Python, which is not installed.\n" };
	if (isFailed(virtualenv)) return virtualenv;
	const members = site.project.setup === void 0 || site.project.setup === "auto" ? await membersOf(new require_flow.Folder(site.tree.files, ".")) : [];
	const folders = new Set([site.tree.root, ...members.map(({ path }) => `${require_flow.TREE}/${path}`)]);
	const described = await site.script([PYTHON, "-IS"], {
		path: "manifest.py",
		text: manifest_default
	}, [...folders]);
	if (isFailed(described)) return described;
	const linked = jsonOf(await site.script([PYTHON, "-IS"], {
		path: "link.py",
		text: link_default
	}, [
		described.stdout,
		require_flow.SHARE,
		finder_default
	]), linkSchema);
	if (isFailed(linked)) return linked;
	const asked = new Set(importsOf(snippet).map((name) => name.replace(/\..*/, "")));
	const wanted = linked.modules.filter((name) => asked.has(name));
	const modules = wanted.length > 0 ? wanted : linked.main;
	const imported = jsonOf(await site.script([PYTHON, "-I"], {
		path: "import.py",
		text: import_default
	}, modules), require_flow.object({ versions: names }));
	if (isFailed(imported)) return imported;
	return {
		names: [...linked.names, ...modules],
		versions: [...imported.versions, ...linked.versions],
		env: { VIRTUAL_ENV: require_flow.VENV },
		executables: { python: PYTHON }
	};
}
async function beforeSetup(site) {
	const virtualenv = await makeVirtualenv(site);
	return virtualenv && isFailed(virtualenv) ? virtualenv : {};
}
async function makeVirtualenv(site) {
	const toolchain = site.toolchain("python");
	const { setup } = site.project;
	const pip = isIn(site.tree.paths) || /pip|python/.test(setup ?? "") ? "pip" : "zipped-pip";
	const args = [require_flow.VENV, setup ? pip : "system"];
	return toolchain && site.script([toolchain.executable, "-IS"], {
		path: "virtualenv.py",
		text: virtualenv_default
	}, args);
}
async function lackingPackage(project, snippet, linked, relatives) {
	if (!snippet.languages.includes("python") && !snippet.text.includes("python")) return void 0;
	const imports = importsOf(snippet);
	if (imports.length === 0) return void 0;
	const isImported = (name) => imports.some((one) => `${one}.`.startsWith(`${name}.`));
	const isInTree = (name) => {
		const stem = `/${name.replaceAll(".", "/")}`;
		const isIts = (path) => path.includes(`${stem}/`) || path.endsWith(`${stem}.py`);
		return project.paths.some((path) => path.endsWith(".py") && isIts(`/${path}`) && require_flow.isOfLibrary(path));
	};
	return (await Promise.all((await relatives()).map(packagesOf))).flat().find((name) => isImported(name) && !linked.includes(name) && !isInTree(name));
}
function importsOf({ text, paths }) {
	const statement = /(?:^|[;:>"'])[ \t]{0,80}(?:from[ \t]+([\w.]+)(?:[ \t]+import[ \t(]+([\w, \t]+))?|import[ \t]([\w., \t]+))| -m ([\w.]+)/gm;
	const firstWords = (list = "") => list.split(",").map((item) => /[\w.]+/.exec(item)?.[0] ?? "");
	const names = [...text.matchAll(statement)].flatMap(([, from, items, list, module]) => from ? firstWords(items).map((item) => `${from}.${item}`) : firstWords(list ?? module));
	const own = new Set(paths.map((path) => path.replace(/\/.*|\.py$/, "")));
	return names.filter((name) => !own.has(name.replace(/\..*/, "")));
}
// src/ecosystems/python/scripts/pip-options.py
var pip_options_default = "import json\nfrom pip._internal.commands import create_command\n\n# pip's own parser, since only it knows its defaults and the order of its files, sections and variables.\noptions, _ = create_command(\"install\").parse_args([])\nindexes = [] if options.no_index else [options.index_url] + options.extra_index_urls\nconnection = {\"cert\": options.cert, \"trusted\": options.trusted_hosts, \"proxy\": options.proxy}\nprint(json.dumps({\"indexes\": indexes, \"links\": options.find_links, **connection}))\n";
// src/ecosystems/python/simple-page.ts
const ARCHIVE = /\.(whl|zip|tgz|tar(\.\w+)?)$/i;
function readSimplePage(page, url) {
	const files = [];
	const noted = (link) => {
		const [file] = linksOf([link], url);
		if (!file || !ARCHIVE.test(file.pathname)) return link;
		files.push(file, new URL(`${bare(file).href}.metadata`));
		return bare(file).href + file.search + file.hash;
	};
	return {
		files,
		text: page.trimStart().startsWith("{") ? JSON.stringify(JSON.parse(page, (key, value) => key === "url" ? noted(String(value)) : value)) : page.replace(/(?<=\shref=["']?)[^"'\s>]+/gi, (href) => noted(unescaped(href)))
	};
}
function unescaped(html) {
	return html.replace(/&#(43|x2b);/gi, "+");
}
// src/ecosystems/python/wheelhouse.ts
const ORIGIN = "https://folders.invalid";
var Wheelhouse = class Wheelhouse {
	seenAs;
	#files = new Set();
	static at(location) {
		if ((0, node_path.isAbsolute)(location)) return new Wheelhouse((0, node_url.pathToFileURL)(location));
		return /^file:/i.test(location) && URL.canParse(location) ? new Wheelhouse(new URL(location)) : void 0;
	}
	constructor(folder) {
		this.seenAs = new URL(ORIGIN + folder.pathname.replace(/\/?$/, "/"));
	}
	holds(url) {
		return url.href.startsWith(this.seenAs.href);
	}
	named(url) {
		return url.origin === ORIGIN && this.#files.has(url.pathname);
	}
	async serve(url, _request, response) {
		const path = Buffer.from(require_private_folder.percentDecoded(url.pathname), "latin1").toString();
		const found = (0, node_fs.existsSync)(path) ? (0, node_fs.statSync)(path) : void 0;
		if (found?.isFile() && ARCHIVE.test(path.replace(/\.metadata$/, ""))) return (0, node_stream_promises.pipeline)((0, node_fs.createReadStream)(path), response.writeHead(200, { "content-length": found.size }));
		if (!found?.isDirectory()) return void response.writeHead(404).end();
		const { files, text } = readSimplePage(require_private_folder.textIn((0, node_path.join)(path, "index.html")).replaceAll("file:///", `${ORIGIN}/`) || listingOf(path), url);
		for (const file of files) if (file.origin === ORIGIN) this.#files.add(file.pathname);
		response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(text);
	}
};
function listingOf(folder) {
	return `<!DOCTYPE html>${(0, node_fs.readdirSync)(folder).filter((name) => ARCHIVE.test(name)).map((name) => `<a href="${encodeURIComponent(name)}"></a>`).join("\n")}`;
}
// src/ecosystems/python/registry.ts
async function readRegistries$1(env, { python = "python3" }) {
	const answer = await ask(python, [
		"-BE",
		"-c",
		require_load_pip.load_pip_default + pip_options_default
	], env);
	if (/^ModuleNotFoundError: .*\bpip\b/m.test(answer.stderr)) throw new require_core.NoticeError("missing-toolchain", "This Python has neither pip nor ensurepip. On Debian and Ubuntu run `sudo apt-get install python3-pip python3-venv`. In a workflow, add an `actions/setup-python` step before echo-sandbox.");
	if (answer.failed) throw unreadable("pip", "python3 -m pip config debug");
	const options = JSON.parse(answer.stdout);
	const locations = [...options.indexes, ...options.links];
	const configured = options.indexes.flatMap((index) => folderUrl(index) ?? []);
	const registries = configured.map((url) => ({ url: bare(url) }));
	const inFolder = (location) => [Wheelhouse.at(location)?.seenAs.href ?? []].flat();
	const [first, ...others] = options.indexes.flatMap((index) => {
		const url = folderUrl(index);
		return url ? bare(url).href : inFolder(index);
	});
	const links = options.links.flatMap(inFolder);
	if (!first && links.length === 0) throw unreadable("pip", "python3 -m pip config debug");
	return {
		registries,
		suppliers: locations.flatMap((location) => Wheelhouse.at(location) ?? []),
		env: {
			...first ? {
				PIP_INDEX_URL: first,
				UV_DEFAULT_INDEX: first
			} : { PIP_NO_INDEX: "1" },
			...others.length > 0 && {
				PIP_EXTRA_INDEX_URL: others.join(" "),
				UV_INDEX: others.join(" ")
			},
			...links.length > 0 && {
				PIP_FIND_LINKS: links.join(" "),
				UV_FIND_LINKS: links.join(",")
			},
			PIP_TRUSTED_HOST: configured.map(({ host }) => host).join(" "),
			PIP_DISABLE_PIP_VERSION_CHECK: "1",
			PIP_NO_INPUT: "1",
			PIP_RETRIES: "2"
		},
		trust: {
			certificates: require_private_folder.certificatesIn(options.cert ?? void 0),
			unverifiedAt: (url) => require_flow.covers(options.trusted, require_flow.authorityOf(url))
		},
		proxy: options.proxy || void 0,
		authorization: passwordsFor(configured, env),
		pages: {
			is: (path) => /^[^/]+\/(index\.html)?$|^[^/.]+$/.test(path),
			read: readSimplePage,
			naming
		}
	};
}
function naming(file) {
	const name = /^([\w.-]+?)-\d.*\.(whl|zip|gz|metadata)$/.exec(fileNameIn(file.pathname))?.[1];
	return name ? [`${name.replace(/[-_.]+/g, "-").toLowerCase()}/`] : [];
}
// src/ecosystems/python/setup.ts
const NEEDS_BUILD = /setuptools[-_]scm|hatch-vcs|hatch\.build\.[\w.]{0,30}hooks|versioningit|dynamic-versioning|write_to|\bpbr\b|ext[-_]modules|Extension\(|cffi_modules|cython|maturin|mesonpy|scikit[-_]build|setuptools[-_]rust|^build ?= ?"|tool\.poetry\.build/im;
const LOCAL_DEPENDENCY = /[{,] ?(workspace|path) ?=|@ ?(file:|\{root)|^(-e|--editable|\.)[\s./[]|^\.$/m;
const LOCK_FILES = [
	"uv.lock",
	"poetry.lock",
	"pdm.lock"
];
const REQUIREMENTS = /^([^/]*require[^/]*|requirements\/.+)\.(txt|in)$/;
const UV_PINS = "uv export --frozen --no-hashes --no-annotate | awk '/^[[:alnum:]].*==/'";
const PINS = `awk -F'"' '/^name = /{n=$2} /^version = /&&n{v[n]=$2;c[n]++;n=""} END{for(n in v)if(c[n]==1)print n"=="v[n]}'`;
async function plan$1(project) {
	const own = await manifestOf(project);
	const packages = own.isPackage ? [project] : await membersOf(project);
	const declared = await Promise.all(packages.map(manifestOf));
	const manifests = declared.map(({ text }) => text).join("\n");
	const declares = declared.some(({ dependenciesIn }) => dependenciesIn);
	const requirements = declares ? "" : await project.read("requirements.txt");
	const isLocal = LOCAL_DEPENDENCY.test(`${manifests}\n${requirements}`) || !own.isPackage && declares;
	const builds = packages.length > 0 && (NEEDS_BUILD.test(manifests) || isLocal);
	if (!declares && !requirements && !builds) return {
		install: [],
		build: []
	};
	const lock = lockOf(project);
	const uv = `${builds || isLocal ? require_flow.SETUP_HOME : "/tmp"}/.uv`;
	const environment = `export PATH="$PATH:${uv}/bin" UV_NO_CONFIG=1 UV_NO_CACHE=1 UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never`;
	const installing = (what) => lock ? [`${lock.pins} >/tmp/pins.txt`, `uv pip install --constraint /tmp/pins.txt ${what}`] : [`uv pip install --exclude-newer ${project.asOf}T00:00:00Z ${what} || uv pip install ${what}`];
	const listed = requirements ? "requirements.txt" : own.dependenciesIn;
	const folders = packages.map((folder) => require_flow.quote(`./${project.to(folder)}`.replace(/\/\.$/, "")));
	const wanted = [...isLocal && requirements ? ["-r requirements.txt"] : [], ...builds ? folders : []];
	const deciding = project.paths.filter((path) => REQUIREMENTS.test(path));
	return {
		install: [
			environment,
			`command -v uv >/dev/null || pip install --quiet --no-cache-dir --no-compile --target ${uv} uv`,
			...listed && !isLocal ? installing(`-r ${listed}`) : []
		],
		build: wanted.length > 0 ? [environment, ...installing(wanted.join(" "))] : [],
		shared: {
			files: [...deciding.map((name) => project.fromTop(name)), ...lock ? [lock.path] : []],
			declared: manifests.replace(/^ {0,8}version ?= ?["']?\d[\w.]*["']?,?$/gm, ""),
			folders: [require_flow.VENV, `${require_flow.SETUP_HOME}/.uv`]
		}
	};
}
function lockOf(project) {
	for (const folder of project.upward()) {
		const name = LOCK_FILES.find((one) => folder.has(one));
		if (!name) continue;
		const pins = name === "uv.lock" ? UV_PINS : `${PINS} ${require_flow.quote(`${project.to(folder)}/${name}`)}`;
		return {
			path: folder.fromTop(name),
			pins
		};
	}
}
// src/ecosystems/python/index.ts
const python = {
	languages: ["python"],
	command: "python3",
	manifests: MANIFESTS,
	isIn,
	path: () => [`${require_flow.VENV}/bin`],
	setupEnv: {
		VIRTUAL_ENV: require_flow.VENV,
		UV_PROJECT_ENVIRONMENT: require_flow.VENV,
		PIP_DISABLE_PIP_VERSION_CHECK: "1"
	},
	registry: {
		name: "pip",
		read: readRegistries$1
	},
	detect: detect$1,
	fit: fit$1,
	plan: plan$1,
	beforeSetup,
	link: link$1
};
// src/ecosystems/rust/detect.ts
const named = require_flow.object({ name: require_flow.string().regex(/^[\w-]+$/).optional() }).optional();
const namesSchema = require_flow.object({
	lib: named,
	package: named
});
function detect(project) {
	return project.has("Cargo.toml") ? "package" : void 0;
}
async function fit(project) {
	const libraries = project.paths.filter((path) => /(^|\/)src\/lib\.rs$/.test(path) && require_flow.isOfLibrary(path));
	const [shortest = "src/lib.rs"] = libraries.sort((a, b) => a.length - b.length);
	const manifest = await project.readToml(shortest.replace(/src\/lib\.rs$/, "Cargo.toml"), namesSchema);
	const crate = manifest?.lib?.name ?? (libraries.length > 0 ? manifest?.package?.name : void 0);
	return { prelude: crate && `use ${crate.replaceAll("-", "_")}::*;` };
}
// src/ecosystems/rust/build.sh
var build_default = "# shellcheck shell=sh\n# Builds an empty program against the project, and prints the arguments that cargo gave rustc for it.\n# Arguments: a folder to do it in, the text of its Cargo.toml, the project's workspace and its target folder.\n# Cargo starts in the project's folder, so that the project's .cargo/config.toml and vendored crates apply.\nset -eu\nmkdir -p \"$1/src\"\nprintf '%s' \"$2\" >\"$1/Cargo.toml\"\necho 'fn main() {}' >\"$1/src/main.rs\"\nif [ -f \"$3/Cargo.lock\" ]; then cp \"$3/Cargo.lock\" \"$1/\"; fi\n\ncat >\"$1/record\" <<'RECORD'\n#!/bin/sh\nif [ \"${CARGO_BIN_NAME-}\" = snippet ]; then printf '%s\\0' \"$@\" >\"$CARGO_MANIFEST_DIR/arguments\"; fi\nexec \"$@\"\nRECORD\nchmod +x \"$1/record\"\n\nRUSTC_WORKSPACE_WRAPPER=\"$1/record\" cargo build --quiet --offline --manifest-path \"$1/Cargo.toml\" --target-dir \"$4\" >&2\ncat \"$1/arguments\"\n";
// src/ecosystems/rust/manifest.ts
const text = require_flow.string().regex(/^[^\0]*$/);
const dependencySchema = require_flow.object({
	name: text,
	rename: text.nullish(),
	req: text,
	source: text.nullish(),
	registry: text.nullish(),
	path: text.optional(),
	kind: text.nullish(),
	target: text.nullish(),
	optional: require_flow.boolean(),
	features: require_flow.array(text),
	uses_default_features: require_flow.boolean()
});
const packageSchema = require_flow.object({
	name: text.max(200),
	version: text,
	edition: require_flow.string().regex(/^\d{4}$/),
	manifest_path: text,
	targets: require_flow.array(require_flow.object({
		name: text,
		kind: require_flow.array(text)
	})),
	dependencies: require_flow.array(dependencySchema)
});
const metadataSchema = require_flow.object({
	packages: require_flow.array(packageSchema),
	workspace_root: text,
	target_directory: text
});
const patchSchema = require_flow.record(require_flow.string(), require_flow.record(require_flow.string(), require_flow.looseObject({ path: text.optional() })));
const OLDEST_EDITION = 2021;
const LIBRARY_KINDS = [
	"lib",
	"rlib",
	"proc-macro"
];
function ownPackages({ packages }, root) {
	const own = packages.filter((row) => node_path.posix.dirname(row.manifest_path) === root);
	return own.length > 0 ? own : packages;
}
function snippetManifest(metadata, root, workspaceToml, named) {
	const own = ownPackages(metadata, root);
	const members = metadata.packages.filter((row) => {
		const library = row.targets.find(({ kind }) => kind.some((one) => LIBRARY_KINDS.includes(one)));
		return library && (named(library.name, true) || own.length === 1 && own.includes(row));
	});
	const dependencies = members.flatMap((row) => row.dependencies).filter((row) => isAlwaysBuilt(row) || row.kind !== "build" && named(row.rename ?? row.name, false));
	const table = new Map();
	for (const row of dependencies) table.set(row.rename ?? row.name, fieldsOf(row, table.get(row.rename ?? row.name)));
	for (const row of members) table.set(row.name, { path: node_path.posix.dirname(row.manifest_path) });
	const edition = String(Math.max(OLDEST_EDITION, ...own.map((row) => Number(row.edition))));
	const manifest = {
		package: {
			name: "snippet",
			version: "0.0.0",
			edition
		},
		workspace: {},
		dependencies: Object.fromEntries(table),
		patch: patchesIn(workspaceToml, metadata.workspace_root)
	};
	return {
		text: require_dist.stringify(manifest),
		edition
	};
}
function isAlwaysBuilt({ kind, optional, target }) {
	return !kind && !optional && !target;
}
function fieldsOf(row, earlier = {}) {
	const [, git, query] = /^git\+([^?#]+)(?:\?([^#]*))?/.exec(row.source ?? "") ?? [];
	return {
		package: row.rename ? row.name : void 0,
		version: row.path || git ? void 0 : row.req,
		path: row.path,
		git,
		...Object.fromEntries(new URLSearchParams(query)),
		"registry-index": row.registry ?? void 0,
		features: [...row.features, ...Array.isArray(earlier.features) ? earlier.features : []],
		"default-features": row.uses_default_features || earlier["default-features"] === true
	};
}
function patchesIn(toml, root) {
	const patches = require_core.orNothing(() => patchSchema.parse(require_dist.parse(toml).patch));
	for (const crate of Object.values(patches ?? {}).flatMap((registry) => Object.values(registry))) crate.path &&= node_path.posix.resolve(root, crate.path);
	return patches;
}
// src/ecosystems/rust/link.ts
const METADATA = [
	"cargo",
	"metadata",
	"--offline",
	"--no-deps",
	"--format-version",
	"1"
];
const CARGO_VARIABLES = [
	"NAME=snippet",
	"VERSION=0.0.0",
	"AUTHORS=",
	"DESCRIPTION="
].map((pair) => `CARGO_PKG_${pair}`);
async function link(site, snippet, { imported, wantsCommands }) {
	const metadata = jsonOf(await site.once({ command: METADATA }), metadataSchema);
	if (isFailed(metadata)) return metadata;
	const packages = ownPackages(metadata, site.tree.root);
	if (wantsCommands && packages.some(({ targets }) => targets.some(({ kind }) => kind.includes("bin")))) {
		const built = await site.once({ command: [
			"cargo",
			"build",
			"--offline",
			"--bins"
		] });
		if (isFailed(built)) return built;
	}
	const build = imported ? await buildFor(site, metadata, snippet) : void 0;
	if (build && isFailed(build)) return build;
	return {
		names: packages.map(({ name }) => name),
		versions: packages.map(({ version }) => version),
		path: outputFolders(metadata.target_directory),
		builds: build && { rust: build }
	};
}
function outputFolders(target) {
	return [`${target}/release`, `${target}/debug`];
}
async function buildFor(site, metadata, { text }) {
	const paths = new Set(text.match(/(?<=\b(?:use|crate) )\w+|(?<![\w:])\w+(?=::)/g));
	const isNamed = (crate) => paths.has(crate.replaceAll("-", "_"));
	const build = await buildCrates(site, metadata, isNamed);
	return isFailed(build) ? buildCrates(site, metadata, (crate, isMember) => isMember && isNamed(crate)) : build;
}
async function buildCrates(site, metadata, named) {
	const workspace = await site.once({ command: ["cat", `${metadata.workspace_root}/Cargo.toml`] });
	if (isFailed(workspace)) return workspace;
	const { text, edition } = snippetManifest(metadata, site.tree.root, workspace.stdout, named);
	const folder = `${require_flow.SHARE}/rust/${require_flow.sha256(text).slice(0, 12)}`;
	const args = [
		folder,
		text,
		metadata.workspace_root,
		metadata.target_directory
	];
	const built = await site.script(["sh"], {
		path: "build.sh",
		text: build_default
	}, args);
	if (isFailed(built)) return built;
	const words = built.stdout.split("\0");
	const crates = words.flatMap((word, index) => ["--extern", "-L"].includes(word) ? words.slice(index, index + 2) : []);
	const rustc = [
		"env",
		`CARGO_MANIFEST_DIR=${folder}`,
		...CARGO_VARIABLES,
		"rustc",
		...crates,
		"--crate-name",
		"main"
	];
	return {
		files: [],
		compile: (file, binary, asked = edition) => [
			...rustc,
			"--edition",
			asked,
			"-o",
			binary,
			`./${file}`
		]
	};
}
// src/ecosystems/rust/registry.ts
const DEFAULT_SOURCE = "crates-io";
const MAX_REPLACEMENTS = 10;
const PROBE = "[package]\nname = \"probe\"\nversion = \"0.0.0\"\n[lib]\npath = \"none.rs\"\n[dependencies]\nany = \"1\"\n[workspace]\n";
async function readRegistries(env) {
	const home = env.CARGO_HOME || (0, node_path.join)(require_flow.homeOf(env), ".cargo");
	const [config, credentials] = [readToml((0, node_path.join)(home, "config")), readToml((0, node_path.join)(home, "credentials"))];
	const setting = (name, key) => env[variableFor(name, key)] ?? credentials.registries?.[name]?.[key] ?? config.registries?.[name]?.[key];
	const sparse = (name) => folderUrl(/^sparse\+(.*)/.exec(config.source?.[name]?.registry ?? setting(name, "index") ?? "")?.[1]);
	let source = DEFAULT_SOURCE;
	for (let hop = 0; hop < MAX_REPLACEMENTS; hop++) source = config.source?.[source]?.["replace-with"] ?? source;
	const seenAs = await defaultIndex(env);
	const main = source === DEFAULT_SOURCE ? seenAs : sparse(source);
	if (!main) throw unreadable("cargo (only `sparse+` indexes can)", "cargo fetch");
	const fromVariables = Object.keys(env).flatMap((name) => /^CARGO_REGISTRIES_(\w+)_INDEX$/.exec(name)?.[1] ?? []);
	const others = [...Object.keys(config.registries ?? {}), ...fromVariables].flatMap((name) => {
		const url = sparse(name);
		return url ? [{
			name,
			url: bare(url)
		}] : [];
	});
	const registries = [{
		name: source,
		url: bare(main),
		seenAs
	}, ...others];
	return {
		registries,
		env: Object.fromEntries(others.map(({ name, url }) => [variableFor(name, "index"), `sparse+${url.href}`])),
		trust: { certificates: require_private_folder.certificatesIn(env.CARGO_HTTP_CAINFO ?? config.http?.cainfo) },
		proxy: env.CARGO_HTTP_PROXY ?? config.http?.proxy,
		authorization(url) {
			const sameOrigin = registries.filter((registry) => registry.url.origin === url.origin);
			const nearest = sameOrigin.find((registry) => url.href.startsWith(registry.url.href)) ?? sameOrigin[0];
			return nearest && setting(nearest.name, "token");
		},
		pages: {
			is: (path) => path === "config.json",
			read: readIndexConfig,
			naming: () => ["config.json"]
		}
	};
}
function variableFor(registry, key) {
	return `CARGO_REGISTRIES_${registry}_${key}`.replaceAll("-", "_").toUpperCase();
}
function readToml(path) {
	try {
		return require_dist.parse(require_private_folder.textIn(path) || require_private_folder.textIn(`${path}.toml`));
	} catch {
		throw unreadable("cargo", "cargo fetch");
	}
}
async function defaultIndex(env) {
	const { stderr } = await inEmptyProject({ "Cargo.toml": PROBE }, (folder) => ask("cargo", [
		"generate-lockfile",
		"--offline",
		"--manifest-path",
		(0, node_path.join)(folder, "Cargo.toml")
	], {
		...env,
		CARGO_HOME: folder,
		CARGO_LOG: "cargo::sources::registry=trace",
		CARGO_REGISTRIES_CRATES_IO_PROTOCOL: "sparse"
	}));
	const url = folderUrl(`https://${/\/registry\/index\/([\w.-]+)-[\da-f]{16}\b/.exec(stderr)?.[1] ?? ""}`);
	if (!url) throw unreadable("cargo", "cargo fetch");
	return url;
}
function readIndexConfig(text, url) {
	const { dl } = JSON.parse(text);
	return {
		files: linksOf([dl.includes("{") ? dl.replace(/[^/]*\{.*/, "") : dl.replace(/\/?$/, "/")], url),
		text: JSON.stringify({ dl })
	};
}
// src/ecosystems/rust/setup.ts
const CARGO_HOME = `${require_flow.SETUP_HOME}/.cargo`;
function plan(project) {
	return {
		install: ["CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo fetch"],
		build: [],
		shared: {
			files: project.files.paths.filter((path) => /(^|\/)(Cargo\.(toml|lock)|\.cargo\/config(\.toml)?)$/.test(path)),
			folders: [CARGO_HOME]
		}
	};
}
// src/ecosystems/rust/index.ts
const rust = {
	languages: ["rust"],
	command: "cargo",
	manifests: ["Cargo.toml"],
	isIn: (paths) => paths.includes("Cargo.toml"),
	path: (root) => [`${CARGO_HOME}/bin`, ...outputFolders(`${root}/target`)],
	setupEnv: {
		CARGO_HOME,
		CARGO_INCREMENTAL: "0"
	},
	registry: {
		name: "cargo",
		read: readRegistries
	},
	detect,
	fit,
	plan,
	link
};
// src/ecosystems/types.ts
const MATCHES = [
	"package",
	"build",
	"tooling"
];
// src/ecosystems/list.ts
const ECOSYSTEMS = [
	python,
	node,
	go,
	rust,
	maven,
	c
];
async function ecosystemsOf(project) {
	const matches = await Promise.all(ECOSYSTEMS.map(async (row) => row.detect(project)));
	const best = MATCHES.find((match) => matches.includes(match));
	return ECOSYSTEMS.filter((_, index) => best && matches[index] === best).reverse();
}
Object.defineProperty(exports, "ECOSYSTEMS", {
	enumerable: true,
	get: function() {
		return ECOSYSTEMS;
	}
});
Object.defineProperty(exports, "bare", {
	enumerable: true,
	get: function() {
		return bare;
	}
});
Object.defineProperty(exports, "ecosystemsOf", {
	enumerable: true,
	get: function() {
		return ecosystemsOf;
	}
});
Object.defineProperty(exports, "isFailed", {
	enumerable: true,
	get: function() {
		return isFailed;
	}
});
Object.defineProperty(exports, "lackingPackage", {
	enumerable: true,
	get: function() {
		return lackingPackage;
	}
});
Object.defineProperty(exports, "linksOf", {
	enumerable: true,
	get: function() {
		return linksOf;
	}
});
