// A Java library's reports, with the real JUnit on the class path.
import { afterAll, describe, expect, it } from 'vitest';
import { fence } from '../support/cli';
import { removeRepos } from '../support/repos';
import { printedIn, projectWith, runIn } from './support';

afterAll(removeRepos);

const JARS = '~/.local/share/java';
const setup = `javac -d out shop/Till.java && mkdir -p ${JARS} && jar cf ${JARS}/shop.jar -C out .
cp /usr/share/java/{junit4,hamcrest-core}.jar ${JARS}`;
const library = {
  'shop/Till.java': 'package shop; public class Till { public static int sum(int a, int b) { return a - b; } }',
};
const prelude = 'import shop.*; import org.junit.*; import static org.junit.Assert.*;';
const shop = projectWith(library, { setup }, { languages: { java: { prelude } } });
/** The tests share each project's setup. */
const CACHED = [['--no-witness'], { ECHO_SANDBOX_SETUP_CACHE: `${shop.folder}/.git/setups` }];
const reportOf = (...lines) => `This test fails:\n\n${fence('java', lines.join('\n'))}`;

it("gives a program and a shell the jars of the project's setup", async () => {
  const program = 'public class A { public static void main(String[] a) { System.out.println(shop.Till.sum(5, 2)); } }';
  const markdown = fence('java run', program) + fence('sh run', `echo '${program}' > B.java; java B.java`);
  expect(await printedIn(shop, markdown, ...CACHED)).toBe('3\n3\n');
});

it('runs a loose test, and names the line that failed', async () => {
  const report = reportOf('@Test', 'public void adds() {', '  assertEquals(7, Till.sum(5, 2));', '}');
  const { run } = await runIn(shop, report, ...CACHED);
  expect(run).toMatchObject({ exitCode: 1, stderr: { text: expect.stringContaining('adds(Main.java:3)') } });
  expect(run.steps[0].error).toEqual({ kind: 'java.lang.AssertionError', message: 'expected:<7> but was:<3>' });
});

it.each([
  ['a timeout', ['@Test(timeout = 50) public void slow() throws Exception { Thread.sleep(5000); }'], /TestTimedOut/],
  [
    'an inherited test',
    ['abstract class Base { @Test public void first() { fail("base"); } }', 'class TillTest extends Base {}'],
    /base/,
  ],
  [
    'JUnit 3',
    ['class T extends junit.framework.TestCase {', '  @Test public void testA() { fail("old"); }', '}'],
    /old/,
  ],
  [
    'an assert statement, in a test that is switched off, has braces in an annotation and leaves a thread',
    [
      '@Ignore("fails") @Test @SuppressWarnings({"a", "b"}) public void pool() {',
      '  java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1);',
      '  assert 1 == 2 : "reached";',
      '}',
    ],
    /AssertionError: reached/,
  ],
])('fails on %s', async (_, lines, error) => {
  const { run } = await runIn(shop, fence('java', lines.join('\n')), ...CACHED);
  expect([run.status, run.stderr.text.split('\n')[0]]).toEqual(['failed', expect.stringMatching(error)]);
});

it("calls tests in JUnit 5's style in order, each on an object of its own and between its hooks", async () => {
  const { run } = await runIn(
    shop,
    reportOf(
      'class TillTest {',
      '  int uses;',
      '  @BeforeClass static void setUp() { System.out.print("["); }',
      '  @AfterClass static void tearDown() { System.out.print("]"); }',
      '  @Before void open() { System.out.print("<"); }',
      '  @After void close() { System.out.print(">"); }',
      '  @Test void second() { System.out.print("b" + ++uses); }',
      '  @Test void first() { System.out.print("a" + ++uses); }',
      '}',
    ),
    ...CACHED,
  );
  expect([run.stdout.text, run.stderr.text]).toEqual(['[<b1><a1>]', 'Tests passed: 2\n']);
});

describe('with JUnit 5', () => {
  const jars = 'junit-{jupiter-{api,engine,params},platform-{commons,engine,launcher}},opentest4j,apiguardian-api';
  const imports = 'import shop.*; import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;';
  const shop5 = projectWith(
    library,
    { setup: setup.replace('junit4,hamcrest-core', jars) },
    {
      languages: {
        java: {
          prelude: `${imports} import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;`,
        },
      },
    },
  );

  it.each([
    [
      'arguments',
      [
        '@ParameterizedTest',
        '@ValueSource(ints = {0, 2})',
        'void adds(int n) { assertEquals(5 + n, Till.sum(5, n)); }',
      ],
    ],
    [
      'a nested class',
      ['class T {', '  @Nested class Sums {', '    @Test void adds() { assertEquals(7, Till.sum(5, 2)); }', '  }', '}'],
    ],
  ])('a test with %s goes to its engine', async (_, lines) => {
    const { run } = await runIn(shop5, reportOf(...lines), ...CACHED);
    expect(run.steps[0].error).toEqual({
      kind: 'org.opentest4j.AssertionFailedError',
      message: 'expected: <7> but was: <3>',
    });
  });
});

it("refuses TestNG's tests where it could not call them all", async () => {
  const report = reportOf(
    'import org.testng.annotations.Test;',
    '@Test void plain() {}',
    '@Test void given(String folder) {}',
  );
  const { run } = await runIn(shop, report, ...CACHED);
  expect(run).toMatchObject({ status: 'compile-error', stderr: { text: expect.stringContaining('TestNG itself') } });
});

it('lets a class beside a loose test stand alone', async () => {
  const report = reportOf(
    'public class Item {}',
    'public static class Box {}',
    '@interface Mark {}',
    'public void testItem() throws Exception {',
    '  System.out.println(Item.class.getConstructor().newInstance().getClass().getSimpleName());',
    '}',
  );
  expect(await printedIn(shop, report, ...CACHED)).toBe('Item\n');
});

it("leaves a rule to JUnit's own runner", async () => {
  const report = reportOf(
    '@Rule public org.junit.rules.TestName name = new org.junit.rules.TestName();',
    '@Test public void named() { assertEquals("other", name.getMethodName()); }',
  );
  expect((await runIn(shop, report, ...CACHED)).run.steps[0].error).toMatchObject({
    kind: 'org.junit.ComparisonFailure',
  });
});
