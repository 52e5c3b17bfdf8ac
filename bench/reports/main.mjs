import score from './score.mjs';

const [file] = process.argv.slice(2);
if (file) score(file);
else console.error('Usage: npm run reports -- FILE');
process.exitCode = file ? 0 : 2;
