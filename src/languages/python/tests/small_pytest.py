"""The common parts of pytest, under its name, for a project that has none."""
import cmath
import pathlib
import re
import tempfile
import unittest
import warnings

__tracebackhide__ = True


class Failed(BaseException):
    def __init__(self, msg=""):
        self.msg = msg


def fail(reason=""):
    raise Failed(reason)


def skip(reason="", **_options):
    raise unittest.SkipTest(reason)


class raises(object):
    def __init__(self, expected, *call, **options):
        self.expected, self.pattern = expected, None if call else options.get("match")
        if call:
            with self:
                call[0](*call[1:], **options)

    def __enter__(self):
        return self

    def __exit__(self, kind, error, frames):
        if kind is None:
            fail("DID NOT RAISE %r" % (self.expected,))
        self.type, self.value = kind, error
        return issubclass(kind, self.expected) and self.match(self.pattern or "")

    def match(self, pattern):
        assert re.search(pattern, str(self.value)), "Regex pattern %r did not match %r" % (pattern, str(self.value))
        return True


class warns(warnings.catch_warnings):
    def __init__(self, expected=Warning, match=""):
        super().__init__(record=True)
        self.fits = lambda one: issubclass(one.category, expected) and re.search(match, str(one.message))

    def __enter__(self):
        self.caught = super().__enter__()
        warnings.simplefilter("always")
        return self.caught

    def __exit__(self, kind, *rest):
        super().__exit__(kind, *rest)
        if kind is None and not any(map(self.fits, self.caught)):
            fail("DID NOT WARN")


class approx(object):
    # NumPy then leaves the comparison to us.
    __array_ufunc__ = None

    def __init__(self, expected, rel=None, abs=None, nan_ok=False):
        self.expected, self.nan_ok = expected, nan_ok
        self.relative = rel if rel is not None else 1e-6 if abs is None else 0
        self.absolute = 1e-12 if abs is None else abs

    def __eq__(self, actual):
        return self.is_near(actual, self.expected)

    def __repr__(self):
        return "approx(%r)" % (self.expected,)

    def is_near(self, actual, expected):
        actual, expected = (one.tolist() if hasattr(one, "tolist") else one for one in (actual, expected))
        if isinstance(expected, dict):
            return set(actual) == set(expected) and all(self.is_near(actual[key], expected[key]) for key in expected)
        if isinstance(expected, (list, tuple)):
            return len(actual) == len(expected) and all(map(self.is_near, actual, expected))
        if actual == expected or (self.nan_ok and actual != actual and expected != expected):
            return True
        try:
            return cmath.isfinite(expected) and abs(actual - expected) <= max(self.relative * abs(expected), self.absolute)
        except TypeError:
            return False


class param(tuple):
    def __new__(cls, *values, **_options):
        return super().__new__(cls, values)


def marking(**attributes):
    def decorate(target):
        for name, value in attributes.items():
            setattr(target, name, getattr(target, name, []) + [value] if name == "parameters" else value)
        return target

    return decorate


def decorator(make):
    """One that can be used with arguments or without."""
    return lambda *args, **options: make()(args[0]) if args and callable(args[0]) else make(*args, **options)


class Marks(object):
    def parametrize(self, names, rows, *_args, **_options):
        is_single = isinstance(names, str) and "," not in names
        names = re.findall(r"\w+", names) if isinstance(names, str) else names
        rows = [[row] if is_single and not isinstance(row, param) else row for row in rows]
        return marking(parameters=[dict(zip(names, row)) for row in rows])

    def skipif(self, condition, *_args, **_options):
        return marking(skipped=True) if condition else marking()

    def __getattr__(self, name):
        return decorator(lambda *_args, **_options: self.skipif(name == "skip"))


mark = Marks()
fixture = decorator(lambda **options: marking(fixture=options))


@fixture
def tmp_path():
    return pathlib.Path(tempfile.mkdtemp())
