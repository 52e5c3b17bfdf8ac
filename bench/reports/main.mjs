import fit from './fit.mjs';
import score from './score.mjs';

const [verb, file, set] = process.argv.slice(2);
const command = file && { fit, score }[verb];
if (command) command(file, set);
else console.error('Usage: npm run reports -- score FILE [test|fit], or npm run reports -- fit FILE');
process.exitCode = command ? 0 : 2;
