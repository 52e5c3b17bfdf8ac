// Succeeds if a build that failed has left every entry point, and each of them loads.
// Argument: JSON with the time at which the build began, and each package's modules and commands.
const { execFileSync } = require('child_process');
const fs = require('fs');

const { startMs, packages } = JSON.parse(process.argv[2]);
const files = packages.flatMap(({ modules, commands, needsBuild }) => {
  const resolved = modules.map((file) => require.resolve(file));
  // An entry point that was committed may be older than the sources.
  const areNew = [...resolved, ...commands].map((file) => fs.statSync(file).mtimeMs >= startMs);
  if (needsBuild && !areNew.includes(true)) process.exit(1);
  return resolved;
});

const LOAD = 'Promise.all(process.argv.splice(1).map((file) => import(file))).then(() => process.exit(0))';
execFileSync(process.execPath, ['-e', LOAD, ...files.filter((file) => /\.[cm]?js$/.test(file))], { stdio: 'ignore' });
