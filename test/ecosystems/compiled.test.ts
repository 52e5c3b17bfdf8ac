import { afterAll, expect, it } from 'vitest';
import { printedIn, projectWith } from '../project/support';
import { fence, folderWith } from '../support/cli';
import { startRegistry } from '../support/registry';
import { removeRepos } from '../support/repos';
import { serve } from '../support/server';

afterAll(removeRepos);

it("builds a snippet with a CMake library's headers, definitions, standard and code, and leaves its tests out", async () => {
  const lists = `cmake_minimum_required(VERSION 3.10)
project(calc CXX)
set(CMAKE_CXX_STANDARD 14)
option(CALC_TESTS "" ON)
if(CALC_TESTS)
  message(FATAL_ERROR "The tests need a download")
endif()
add_subdirectory(lib)`;
  const files = {
    'CMakeLists.txt': lists,
    'lib/CMakeLists.txt':
      'add_library(calc SHARED a.cpp)\ntarget_include_directories(calc PUBLIC api)\ntarget_compile_definitions(calc PUBLIC BASE=2)',
    'lib/api/calc.h': 'int add(int, int);',
    'lib/a.cpp': 'int add(int a, int b) { return a + b; }',
  };
  const snippet =
    '#include <stdio.h>\n#include <calc.h>\nint main() { printf("%d %ld\\n", add(BASE, 3), __cplusplus); }';
  expect(await printedIn(projectWith(files, { setup: 'auto' }), fence('cpp', snippet))).toBe('5 201402\n');
});

it('does not hold a snippet to the C89 of its library', async () => {
  const lists = 'cmake_minimum_required(VERSION 3.10)\nproject(a C)\nset(CMAKE_C_FLAGS -std=c89)\nadd_library(a a.c)';
  const repo = projectWith(
    { 'CMakeLists.txt': lists, 'a.h': 'int a(void);', 'a.c': 'int a(void) { return 5; }' },
    { setup: 'auto' },
  );
  const snippet = '#include <stdio.h>\n#include <a.h>\nint main(void) { for (int i = 4; i < a(); i++) puts("once"); }';
  expect(await printedIn(repo, fence('c', snippet))).toBe('once\n');
});

it('finds the headers of a library that has nothing else', async () => {
  const repo = projectWith({ 'include/calc/calc.h': '#define FIVE "5"' }, { setup: 'auto' });
  expect(
    await printedIn(repo, fence('c', '#include <stdio.h>\n#include <calc/calc.h>\nint main(void) { puts(FIVE); }')),
  ).toBe('5\n');
});

it('takes the modules of go.work from the checkout, and their dependencies from the registry', async () => {
  const published = (name, text) => ({
    name: `example.test/${name}`,
    version: 'v1.0.0',
    files: { 'a.go': `package ${name}\n${text}` },
  });
  const { env } = await startRegistry({
    go: [published('dep', 'const Who = "dep"'), published('core', 'const Who = "published"')],
  });
  const files = {
    'go.work': 'go 1.21\nuse (\n./calc\n./core\n)',
    'calc/go.mod': 'module example.test/calc\ngo 1.21\nrequire example.test/core v1.0.0',
    'calc/a.go': 'package calc\nimport "example.test/core"\nconst Who = core.Who',
    'core/go.mod': 'module example.test/core\ngo 1.21\nrequire example.test/dep v1.0.0',
    'core/a.go': 'package core\nimport "example.test/dep"\nconst Who = "checkout " + dep.Who',
  };
  const snippet = 'package main\nimport ("os"; "example.test/calc")\nfunc main() { os.Stdout.WriteString(calc.Who) }';
  const repo = projectWith(files, { setup: 'auto', network: ['go'] });
  expect(await printedIn(repo, fence('go', snippet), ['--no-witness'], env)).toBe('checkout dep');
});

it("leads Maven to this machine's mirror, with a password that stays on the host", async () => {
  const password = 'canary-7f3a90c1d2e4';
  const coordinates = '<groupId>acme</groupId><artifactId>parent</artifactId><version>1</version>';
  const pom = (rest) => `<project><modelVersion>4.0.0</modelVersion>${rest}<packaging>pom</packaging></project>`;
  const mirror = await serve(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa(`user:${password}`)}`) return response.writeHead(401).end();
    return url === '/m2/acme/parent/1/parent-1.pom' ? response.end(pom(coordinates)) : response.writeHead(404).end();
  });
  const HOME = folderWith({
    '.m2/settings.xml': `<settings>
      <mirrors><mirror><id>ours</id><url>${mirror.url}/m2</url><mirrorOf>*</mirrorOf></mirror></mirrors>
      <servers><server><id>ours</id><username>user</username><password>\${env.PASSWORD}</password></server></servers>
    </settings>`,
  });
  const repo = projectWith(
    { 'pom.xml': pom(`<parent>${coordinates}</parent><artifactId>calc</artifactId>`) },
    { setup: 'mvn -q validate; cat /sandbox/maven/.m2/settings.xml >log; env >>log', network: ['maven'] },
  );
  const snippet = fence('sh', 'cd /sandbox/project; ls home/.m2/repository/acme/parent/1/*.pom; cat repo/log');
  const printed = await printedIn(repo, snippet, ['--no-witness'], { HOME, PASSWORD: password });
  expect(printed).toMatch(/^home.*parent-1\.pom\n<settings>/);
  expect(printed).not.toContain(password);
});
