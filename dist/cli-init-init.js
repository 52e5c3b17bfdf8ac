"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_list = require("./ecosystems-list.js");
// src/cli/init/action.ts
const PLACEHOLDER = "YOUR_ORG/echo-sandbox@v1";
const PACKAGE_ROOT = (0, node_path.dirname)(__dirname);
const ACTION = /^[\w-]+(\/[\w.-]+)+@[\w][\w./+-]*$/;
const ON_GITHUB = /[/@.]github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?(?:\/|#|$)/;
function checkedAction(given) {
	if (ACTION.test(given)) return given;
	throw new require_core.NoticeError("bad-option", `\`--action\` cannot be ${require_core.quoted(given)}. Give \`OWNER/REPO@REF\`, such as \`acme/echo-sandbox@v1\`.`);
}
async function installedFrom() {
	const { url = "", commit } = (0, node_fs.existsSync)((0, node_path.join)(PACKAGE_ROOT, ".git")) ? await ofClone() : ofNpmInstall();
	const repository = ON_GITHUB.exec(url)?.[1];
	return repository && commit ? `${repository}@${commit}` : PLACEHOLDER;
}
async function ofClone() {
	const git = require_flow.gitIn(PACKAGE_ROOT, process.env);
	const ask = async (...args) => (await git.lines(args).catch(() => []))[0];
	const commit = await ask("merge-base", "HEAD", "@{upstream}") ?? await ask("rev-parse", "HEAD");
	return {
		url: await ask("config", "remote.origin.url"),
		commit
	};
}
function ofNpmInstall() {
	try {
		const lock = (0, node_fs.readFileSync)((0, node_path.join)((0, node_path.dirname)(PACKAGE_ROOT), ".package-lock.json"), "utf8");
		const { packages } = JSON.parse(lock);
		const url = packages[`node_modules/${(0, node_path.basename)(PACKAGE_ROOT)}`]?.resolved;
		return {
			url,
			commit: url && /[#/]([0-9a-f]{40})$/.exec(url)?.[1]
		};
	} catch {
		return {};
	}
}
// src/cli/init/settings.ts
function textAt(folder, path) {
	const file = (0, node_path.join)(folder, path);
	return require_core.orNothing(() => (0, node_fs.statSync)(file).isFile() ? new TextDecoder().decode((0, node_fs.readFileSync)(file)) : "") ?? "";
}
function settingsText(project, how) {
	const { language = "python", prelude = project ? "" : "from mylibrary import *" } = project ?? {};
	return [
		"# Settings for echo-sandbox. The action reads them from the default branch.",
		"",
		"# Who may run code: write, triage, a list of logins, or anyone (with run-public.yml).",
		`allow: ${how.isPublic ? "anyone" : "write"}`,
		"",
		"# With `project`, snippets run against this repository, and --ref, --bisect and --watch work.",
		...project ? projectLines(project) : [how.needsProject ? "project:" : "# project:", "#   setup: make"],
		"",
		"# Code to run before every snippet, such as the imports that reporters leave out.",
		"# languages:",
		`#   ${language}: { prelude: ${prelude.includes("'") ? JSON.stringify(prelude) : `'${prelude}'`} }`,
		""
	].join("\n");
}
function projectLines({ path, network }) {
	return [
		"project:",
		...path === "." ? [] : [`  path: ${JSON.stringify(path)}`],
		"  # Each commit's own manifests choose its setup, which runs in the sandbox. A bash command works here too.",
		"  setup: auto",
		"  # All that setup can reach. Snippets stay offline.",
		`  network: [${network.join(", ")}]`
	];
}
// src/cli/init/project.ts
async function fitProject(root, folder) {
	const files = {
		paths: await require_flow.gitIn(root, process.env).paths([
			"ls-files",
			"-z",
			"--cached",
			"--others",
			"--exclude-standard"
		]).catch(() => (0, node_fs.readdirSync)(root)),
		date: new Date().toISOString(),
		read: (path) => Promise.resolve(textAt(root, path))
	};
	for (const project of new require_flow.Folder(files, (0, node_path.relative)(root, folder) || ".").upward()) {
		const ecosystems = await require_list.ecosystemsOf(project);
		if (!ecosystems.some(({ manifests }) => [...manifests, "requirements.txt"].some((name) => project.has(name))) && project.path !== ".") continue;
		const fits = await Promise.all(ecosystems.map(async (row) => ({
			language: row.languages[0],
			...await row.fit(project)
		})));
		const { language, prelude } = fits.findLast((fit) => fit.prelude) ?? fits.at(-1) ?? {};
		if (!language) return void 0;
		const network = ecosystems.flatMap(({ registry }) => registry?.name ?? []);
		const [steps, warnings] = [fits.flatMap(({ step }) => step ?? []), fits.flatMap(({ warning }) => warning ?? [])];
		return {
			path: project.path,
			network,
			steps,
			language,
			prelude,
			warnings
		};
	}
}
// src/cli/init/workflows.ts
const FOLDER = ".github/workflows";
const FROM_KIT = /^(name| +group): echo-sandbox\b/m;
const STEP_INDENT = " ".repeat(6);
const COMPANIONS = { recheck: ["proof-of-fix"] };
const KIT = (0, node_fs.readdirSync)((0, node_path.join)(PACKAGE_ROOT, "workflows")).map((file) => file.replace(/\.yml$/, ""));
function chooseWorkflows(words, root) {
	const named = new Set(words.flatMap((word) => word.split(",")).filter(Boolean).map(kitName).flatMap((name) => [name, ...COMPANIONS[name] ?? []]));
	if (named.has("run") && named.has("run-public")) throw new require_core.NoticeError("bad-option", "`run` and `run-public` would both answer each comment. Choose `run` for collaborators, or `run-public` for anyone.");
	const answering = workflowsIn(root).filter((path) => /issue_comment[^]*echo-sandbox/.test(textAt(root, path)));
	const runKit = named.size === 0 ? "run" : [...named].find((name) => name.startsWith("run"));
	const rival = runKit && answering.find((path) => path !== workflowPath(runKit, root));
	if (named.size === 0) return rival ? [] : ["run"];
	if (!rival) return [...named];
	throw new require_core.NoticeError("bad-option", `${require_core.quoted(rival)} answers \`/run\` already, and a second workflow would run each command twice. Delete it first.`);
}
function kitName(word) {
	const name = word.toLowerCase().replace(/^workflows\/|\.ya?ml$/g, "");
	if (KIT.includes(name)) return name;
	const guess = require_core.nearest(name, KIT, 2);
	const advice = guess ? `Did you mean \`${guess}\`?` : `Choose from ${KIT.map(require_core.quoted).join(", ")}.`;
	throw new require_core.NoticeError("bad-option", `There is no workflow ${require_core.quoted(word)}. ${advice}`);
}
function workflowsIn(root) {
	return (require_core.orNothing(() => (0, node_fs.readdirSync)((0, node_path.join)(root, FOLDER))) ?? []).filter((name) => /\.ya?ml$/.test(name)).map((name) => `${FOLDER}/${name}`);
}
function needsProject(name) {
	return ![
		"run",
		"run-public",
		"docs",
		"attest"
	].includes(name);
}
function workflowPath(name, root) {
	const there = textAt(root, `${FOLDER}/${name}.yml`);
	const isSomeoneElses = /^jobs:/m.test(there) && !FROM_KIT.test(there);
	return `${FOLDER}/${isSomeoneElses ? "echo-sandbox-" : ""}${name}.yml`;
}
function actionInUse(root) {
	return KIT.map((name) => textAt(root, workflowPath(name, root))).map((text) => /uses: *([\w./-]+@[\w./-]+).*\r?\n *with:\s+mode:/.exec(text)?.[1]).find((action) => action !== void 0 && action !== "YOUR_ORG/echo-sandbox@v1");
}
function workflowText(name, action, steps) {
	const added = steps.map((step) => `${step.replace(/^/gm, STEP_INDENT)}\n`).join("");
	return (0, node_fs.readFileSync)((0, node_path.join)(PACKAGE_ROOT, "workflows", `${name}.yml`), "utf8").replace(/^ {6}- .*\n(?: {8}.*\n)*/gm, (step) => {
		return step.includes("YOUR_ORG/echo-sandbox@v1") && !step.includes("mode: report") ? added + step : step;
	}).replaceAll(PLACEHOLDER, action);
}
// src/cli/init/init.ts
const HAS_PROJECT = /^project:|"project":/m;
async function main(parsed) {
	const root = require_core.checkoutRoot(process.cwd()) ?? process.cwd();
	const chosen = chooseWorkflows([...parsed.words, ...parsed.rest], root);
	const given = require_core.lastValue(parsed, "action");
	const action = given === void 0 ? actionInUse(root) ?? await installedFrom() : checkedAction(given);
	const project = await fitProject(root, process.cwd());
	const existing = textAt(root, require_core.SETTINGS_PATH);
	const wantsCache = (existing ? HAS_PROJECT.test(existing) : project) && chosen.some((name) => name.startsWith("run"));
	const names = [...new Set([...chosen, ...wantsCache ? ["setup-cache"] : []])];
	const workflows = names.map((name) => ({
		path: workflowPath(name, root),
		text: workflowText(name, action, project?.steps ?? [])
	}));
	const text = settingsText(project, {
		isPublic: names.includes("run-public"),
		needsProject: names.some(needsProject)
	});
	const dryRun = parsed.flags.has("dry-run");
	const force = parsed.flags.has("force");
	for (const file of workflows) require_flow.print(require_core.terminalSafe(place(root, file, {
		force,
		dryRun,
		advice: "To replace it, add --force."
	})));
	require_flow.print(require_core.terminalSafe(place(root, {
		path: require_core.SETTINGS_PATH,
		text
	}, {
		force: false,
		dryRun,
		advice: "To have it written anew, delete it."
	})));
	if (dryRun) return 0;
	if (project && textAt(root, ".github/echo-sandbox.yml") === text) {
		const { tryProject } = await Promise.resolve().then(() => require("./cli-init-trial.js"));
		require_flow.print(`\n${require_flow.toTerminal(await tryProject(project, parsed), require_flow.styleFor(process.stdout))}`);
	}
	require_flow.print(require_core.terminalSafe(`\n${nextSteps(root, names, workflows, project).join("\n")}`));
	return 0;
}
function place(root, { path, text }, { force, dryRun, advice }) {
	const target = (0, node_path.join)(root, path);
	try {
		const exists = (0, node_fs.lstatSync)(target, { throwIfNoEntry: false }) !== void 0;
		if (exists && textAt(root, path).replaceAll("\r\n", "\n") === text) return `${path} is up to date.`;
		if (exists && !force) return `Kept ${path}, which exists already. ${advice}`;
		if (dryRun) return `Would write ${path}:\n\n${text}\n`;
		(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
		(0, node_fs.writeFileSync)(`${target}.${process.pid}`, text, { flag: "wx" });
		(0, node_fs.renameSync)(`${target}.${process.pid}`, target);
		return `${exists ? "Replaced" : "Wrote"} ${path}`;
	} catch (cause) {
		const message = `${require_core.quoted(path)} cannot be written: ${require_core.quoted(require_core.messageOf(cause))}. Mend that and run \`init\` again.`;
		throw new require_core.NoticeError("bad-input", message, { cause });
	}
}
function nextSteps(root, names, files, project) {
	const allowsAnyone = /^allow: *["']?anyone/im.test(textAt(root, require_core.SETTINGS_PATH));
	const hasProject = HAS_PROJECT.test(textAt(root, require_core.SETTINGS_PATH));
	const advice = [
		[files.some(({ path }) => textAt(root, path).includes(PLACEHOLDER)), `The workflows will not start yet: they name the action as ${PLACEHOLDER}, which is a placeholder.\nReplace it with where the action lives, or run init again with --force --action OWNER/REPO@REF.`],
		[names.includes("run-public") && !allowsAnyone, `To let anyone run code, add "allow: anyone" to ${require_core.SETTINGS_PATH}.`],
		[names.includes("run") && allowsAnyone, "The settings say \"allow: anyone\", which needs run-public in place of run."],
		[!hasProject && names.some(needsProject), `${names.filter(needsProject).join(", ")}: this needs "project" in ${require_core.SETTINGS_PATH}.`],
		[!hasProject && !!project, `To run against this repository, add to ${require_core.SETTINGS_PATH}:\n\n${project && projectLines(project).join("\n")}\n`],
		[!hasProject && !project, `No project was found that "setup: auto" knows. To run against this repository, write its build in "project.setup".`],
		[names.includes("triage"), "triage.yml runs the code of every new issue, whoever wrote it and whatever \"allow\" says."],
		[true, "Commit these files to the default branch."],
		[names.some((name) => name.startsWith("run")), "Then comment /run under an issue that holds code."]
	];
	const others = KIT.filter((name) => !name.startsWith("run") && !textAt(root, workflowPath(name, root)));
	const more = others.length > 0 ? [`More workflows: echo-sandbox init ${others.join(" ")}`] : [];
	return [
		...project?.warnings ?? [],
		...advice.filter(([applies]) => applies).map(([, text]) => text),
		...more
	];
}
exports.main = main;
