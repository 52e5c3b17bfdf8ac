"""Runs tests with the project's pytest. Its own report has timings and addresses, so it is shown only if pytest fails."""
import inspect
import io
import sys

import pytest

OPTIONS = ["-s", "--tb=no", "-p", "no:cacheprovider", "-p", "no:randomly", "-p", "no:faulthandler"]


def run_tests(path, name, load, is_given, results):
    stdout, terminal = sys.stdout, io.StringIO()

    class Plugin(object):
        def pytest_sessionstart(self):
            sys.stdout = stdout

        @pytest.hookimpl(tryfirst=True)
        def pytest_collection(self):
            pytest.register_assert_rewrite(name)
            try:
                load()
            except pytest.skip.Exception:
                return True
            except (Exception, pytest.fail.Exception) as error:
                results.note(error)
                return True

        @pytest.hookimpl(tryfirst=True)
        def pytest_pycollect_makeitem(self, name, obj):
            return [] if is_given(name, obj) else None

        def pytest_collection_modifyitems(self, items):
            """A reporter marks the test that shows the bug as an expected failure."""
            for node in [node for item in items for node in item.listchain()]:
                node.own_markers[:] = [mark for mark in node.own_markers if mark.name != "xfail"]

        def pytest_pyfunc_call(self, pyfuncitem):
            """An async test that no plugin has taken."""
            if inspect.iscoroutinefunction(pyfuncitem.obj):
                wanted = inspect.signature(pyfuncitem.obj).parameters
                arguments = dict(item for item in pyfuncitem.funcargs.items() if item[0] in wanted)
                __import__("asyncio").run(pyfuncitem.obj(**arguments))
                return True

        def pytest_runtest_logreport(self, report):
            if report.when == "call" or not report.passed:
                results.add(report.outcome, report.nodeid.partition("::")[2])

        def pytest_exception_interact(self, call):
            results.note(call.excinfo.value)

        def pytest_internalerror(self, excinfo):
            results.note(excinfo.value)

    sys.stdout = terminal
    try:
        code = pytest.main(OPTIONS + [path], [Plugin()])
    finally:
        sys.stdout = stdout
    if results.error is None and code not in (0, 5):
        sys.stderr.write(terminal.getvalue())
        sys.exit(int(code))
