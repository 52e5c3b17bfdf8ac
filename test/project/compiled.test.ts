import { afterAll, describe, expect, it } from 'vitest';
import { fence } from '../support/cli';
import { startRegistry } from '../support/registry';
import { LIBRARIES, removeRepos } from '../support/repos';
import { printedIn, projectWith, runIn } from './support';

afterAll(removeRepos);

describe.each([
  ['go', 'calc.go'],
  ['rust', 'src/lib.rs'],
])('a %s project', (ecosystem, source) => {
  const { files, snippet } = LIBRARIES[ecosystem];

  it('is reached by its name with no setup, and has a version for a bisection to pass over', async () => {
    const { run } = await runIn(projectWith(files('1.1.0', '+')), fence(ecosystem, snippet));
    expect([run.stdout.text, run.files, run.project.versions]).toEqual(['1.1.0\n5\n', [], ['1.1.0']]);
  });

  it("tells the project's compile error from the snippet's", async () => {
    const broken = await runIn(projectWith(files('1.0.0', '+ undefined_name +')), fence(ecosystem, snippet));
    expect(broken.run).toMatchObject({ status: 'setup-failed', setupLog: expect.stringContaining(source) });
    const misused = await runIn(projectWith(files('1.0.0', '+')), fence(ecosystem, snippet.replace('2, 3', '2')));
    expect(misused.run.status).toBe('compile-error');
  });
});

it("gives a Go snippet the module's dependencies, replacements and commands, offline", async () => {
  const { env } = await startRegistry({
    go: [{ name: 'example.test/dep', version: 'v1.0.0', files: { 'dep.go': 'package dep\nconst N = 40' } }],
  });
  const repo = projectWith(
    {
      'go.mod': `module example.test/calc/v2\ngo 1.21\nrequire example.test/dep v1.0.0\nrequire example.test/local v0.0.0
replace example.test/local => ./local`,
      'local/go.mod': 'module example.test/local\ngo 1.21',
      'local/local.go': 'package local\nconst N = 2',
      'calc.go': 'package calc\nimport ("example.test/dep"; "example.test/local")\nconst N = dep.N + local.N',
      'cmd/calc/main.go': 'package main\nimport "fmt"\nfunc main() { fmt.Println("command") }',
    },
    { setup: 'go mod tidy', network: ['go'] },
  );
  const code =
    'package main\nimport ("fmt"; "example.test/dep"; "example.test/calc/v2")\nfunc main() { fmt.Println(calc.N, dep.N) }';
  const markdown = `${fence('go run', code)}\n${fence('sh run', 'calc')}`;
  expect(await printedIn(repo, markdown, ['--no-witness'], env)).toBe('42 40\ncommand\n');
});

it("gives a Rust snippet a workspace's members, dependencies and commands, offline", async () => {
  const { env } = await startRegistry({
    cargo: [{ name: 'some-dep', version: '1.0.0', files: { 'src/lib.rs': 'pub const N: i32 = 40;' } }],
  });
  const repo = projectWith(
    {
      'Cargo.toml': '[workspace]\nmembers = ["calc"]\nresolver = "2"\n[patch]\ncrates-io.two.path = "two"',
      'two/Cargo.toml': '[package]\nname = "two"\nversion = "1.0.0"',
      'two/src/lib.rs': 'pub const N: i32 = 2;',
      'calc/Cargo.toml': `[package]\nname = "acme-calc"\nversion = "1.0.0"\nedition = "2021"\n[lib]\nname = "calc"
[dependencies]\nrenamed = { package = "some-dep", version = "1" }\ntwo = "1"`,
      'calc/src/lib.rs': 'pub const N: i32 = renamed::N + two::N;',
      'calc/src/main.rs': 'fn main() { println!("command"); }',
    },
    { setup: 'cargo fetch', network: ['cargo'] },
  );
  const markdown = `${fence('rust run', 'println!("{} {}", calc::N, renamed::N);')}\n${fence('sh run', 'acme-calc')}`;
  expect(await printedIn(repo, markdown, ['--no-witness'], env)).toBe('42 40\ncommand\n');
});

it("gives a Go snippet a project's vendored modules, with no setup", async () => {
  const repo = projectWith({
    'go.mod': 'module example.test/calc\ngo 1.21\nrequire example.test/dep v1.0.0',
    'calc.go': 'package calc\nimport "example.test/dep"\nvar N = dep.Same(42)',
    'vendor/modules.txt': '# example.test/dep v1.0.0\n## explicit; go 1.20\nexample.test/dep\n',
    'vendor/example.test/dep/dep.go': 'package dep\nfunc Same[T any](value T) T { return value }',
  });
  const code = 'import ("fmt"; "example.test/calc")\nfunc main() { fmt.Println(calc.N) }';
  expect(await printedIn(repo, fence('go', code))).toBe('42\n');
});
