import { expect, test } from 'vitest';
import { isModule } from '../../src/languages/node/module-kind';

test.each([
  ['async function f() {}\ntry {\n  await f();\n} catch {}', true],
  ['const f = async () => 1; await f()', true],
  ['for await (const x of []);', true],
  ['await f(', true],
  ['async function f() {}\nawait f()', true],
  ['console.log(`${await f()}`)', true],
  ['run(async () => {\n  await f();\n}, await g())', true],
  ['async function f()\n{\n  await 1;\n}', false],
  ['async function f() {\nawait 1;\n}', false],
  ['const f = async () =>\nawait 1', false],
  ['class A { async b() { for await (const x of []); } }', false],
  ['// await 1\n"await 2"', false],
])('%j is a module: %s', (code, expected) => {
  expect(isModule(code)).toBe(expected);
});
