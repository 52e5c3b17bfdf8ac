"""Runs one file of tests: a line for each on stdout, and the first failure is raised as the step's error."""
import importlib.util
import os
import sys


class NoTestsError(Exception):
    pass


NoTestsError.__module__ = "builtins"


class Report(object):
    def __init__(self):
        self.passes = 0
        self.error = None

    def add(self, outcome, name, error=None):
        sys.stdout.write("%s %s\n" % (outcome.upper(), name))
        self.passes += outcome == "passed"
        self.note(error)

    def note(self, error):
        if self.error is None:
            self.error = error


def run(path, names):
    """The file sees the session's names, which are not taken for its tests, and adds its own to them."""
    given = dict(item for item in names.items() if not item[0].startswith("__"))
    name = os.path.splitext(os.path.basename(path))[0]
    report = Report()

    def load():
        spec = importlib.util.find_spec(name) if name.isidentifier() else None
        if not spec or spec.origin != path:
            spec = importlib.util.spec_from_file_location(name, path)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        vars(module).update(given)
        spec.loader.exec_module(module)
        names.update(item for item in vars(module).items() if not item[0].startswith("__"))
        return module

    def is_given(key, value):
        return key in given and given[key] is value

    if sys.modules["pytest"].__name__ == "pytest":
        from .with_pytest import run_tests
    else:
        from .without_pytest import run_tests
    sys.modules.pop(name, None)
    run_tests(path, name, load, is_given, report)
    if report.error is not None:
        raise shortened(report.error, path)
    if not report.passes:
        raise NoTestsError("no test ran")


def shortened(error, path):
    """Without the runner's frames above the test, or those of the helper that checked an assertion."""
    frames, entry = [], error.__traceback__
    while entry:
        frames.append(entry)
        entry = entry.tb_next
    own = [at for at, one in enumerate(frames) if one.tb_frame.f_code.co_filename == path]
    if not own:
        return error
    if type(error).__name__ == "Failed":
        # What pytest.fail and pytest.raises raise.
        error = AssertionError(error.msg)
    frames = frames[own[0]:]
    while isinstance(error, AssertionError) and len(frames) > 1 and is_helper(frames[-1].tb_frame):
        frames.pop()
    if sys.version_info >= (3, 7):
        frames[-1].tb_next = None
    return error.with_traceback(frames[0])


def is_helper(frame):
    return any(mark in frame.f_globals or mark in frame.f_locals for mark in ("__unittest", "__tracebackhide__"))


def supply_pytest():
    """Before the prelude and the imports, which may ask for it."""
    try:
        import pytest
    except Exception:
        from . import small_pytest as pytest
    sys.modules["pytest"] = pytest
