"""Finds and calls tests as pytest would, for a project that has none."""
import contextlib
import inspect
import itertools
import unittest

from . import small_pytest


class FixtureLookupError(LookupError):
    pass


def run_tests(path, name, load, is_given, report):
    try:
        module = load()
    except unittest.SkipTest:
        return
    except Exception as error:
        return report.note(error)
    for key, value in list(vars(module).items()):
        if is_given(key, value):
            continue
        if inspect.isclass(value) and issubclass(value, unittest.TestCase):
            unittest.TestSuite(unittest.defaultTestLoader.loadTestsFromTestCase(value)).run(CaseResults(report))
        elif inspect.isclass(value) and key.startswith("Test"):
            members = dict(item for owner in reversed(value.__mro__) for item in vars(owner).items())
            for method in [one for one in members if is_test(one, getattr(value, one, None))]:
                run_cases("%s::%s" % (key, method), module, value, method, report)
        elif is_test(key, value):
            run_cases(key, module, None, key, report)


def is_test(name, value):
    return name.startswith("test") and inspect.isfunction(value) and not hasattr(value, "fixture")


class CaseResults(unittest.TestResult):
    def __init__(self, report):
        super().__init__()
        self.add = lambda outcome, test, *error: report.add(outcome, "::".join(test.id().split(".")[-2:]), *error)

    def addSuccess(self, test):
        self.add("passed", test)

    def addSkip(self, test, reason):
        self.add("skipped", test)

    def addFailure(self, test, error):
        self.add("failed", test, error[1])

    def addSubTest(self, test, subtest, error):
        if error:
            self.addFailure(test, error)

    addError = addExpectedFailure = addFailure
    addUnexpectedSuccess = addSuccess


def run_cases(title, module, owner, name, report):
    """Once for each combination of its parameters."""
    function = getattr(owner or module, name)
    tables = getattr(function, "parameters", []) + getattr(owner, "parameters", [])
    for rows in itertools.product(*tables):
        given = dict(item for row in rows for item in row.items())
        ids = [str(value) if isinstance(value, (str, int, float, type(None))) else key for key, value in given.items()]
        case = "%s[%s]" % (title, "-".join(ids)) if rows else title
        try:
            if hasattr(function, "skipped") or hasattr(owner, "skipped"):
                raise unittest.SkipTest()
            with contextlib.ExitStack() as stack:
                run_case(module, owner and owner(), name, given, stack)
        except unittest.SkipTest:
            report.add("skipped", case)
        except (Exception, SystemExit, small_pytest.Failed) as error:
            report.add("failed", case, error)
        else:
            report.add("passed", case)


def run_case(module, instance, name, values, stack):
    holders = [small_pytest, module] + ([instance] if instance else [])
    members = [(key, getattr(holder, key, None)) for holder in holders for key in dir(holder)]
    fixtures = dict((key, one) for key, one in members if inspect.isroutine(one) and hasattr(one, "fixture"))

    def call(function):
        wanted = inspect.signature(function).parameters.values()
        named = [one.name for one in wanted if one.default is one.empty and one.kind == one.POSITIONAL_OR_KEYWORD]
        return function(**dict((key, value_of(key)) for key in named))

    def value_of(key):
        if key not in values:
            if key not in fixtures:
                raise FixtureLookupError("fixture '%s' not found" % key)
            values[key] = made = call(fixtures[key])
            if inspect.isgeneratorfunction(fixtures[key]):
                values[key] = next(made)
                stack.callback(next, made, None)
        return values[key]

    holder, kind = (instance, "method") if instance else (module, "function")
    function = getattr(holder, name)

    def hook(when):
        action = getattr(holder, "%s_%s" % (when, kind), None)
        return action and action(*[function][: len(inspect.signature(action).parameters)])

    if hasattr(instance, "setup_class"):
        inspect.getattr_static(instance, "setup_class").__get__(type(instance), type(instance))()
    hook("setup")
    stack.callback(hook, "teardown")
    for key in [key for key, one in fixtures.items() if one.fixture.get("autouse")]:
        value_of(key)
    result = call(function)
    if inspect.iscoroutine(result):
        __import__("asyncio").run(result)
