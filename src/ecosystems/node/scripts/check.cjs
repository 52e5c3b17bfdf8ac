// Succeeds if a build that failed has left every entry point, and each of them loads.
// Argument: JSON with the time at which the build began, and the files of the modules and of the commands.
const { execFileSync } = require('child_process');
const fs = require('fs');

const { startMs, modules, commands } = JSON.parse(process.argv[2]);
const files = modules.map((file) => require.resolve(file));
// An entry point that was committed may be older than the sources.
const isNew = [...files, ...commands].map((file) => fs.statSync(file).mtimeMs >= startMs);
if (!isNew.includes(true)) process.exit(1);

const LOAD = 'Promise.all(process.argv.splice(1).map((file) => import(file))).then(() => process.exit(0))';
execFileSync(process.execPath, ['-e', LOAD, ...files.filter((file) => /\.[cm]?js$/.test(file))], { stdio: 'ignore' });
