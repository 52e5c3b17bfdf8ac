"""Gives a page's Python examples `_examples`. See records.ts for what it prints."""
import builtins
import contextlib
import importlib
import json
import os
import sys


class Examples(object):
    docstring = None
    first_names = None

    def watch(self, claim):
        record(claim=claim)

    def __setitem__(self, claim, value):
        values = [repr(value)]
        if not isinstance(value, (str, int, float, list, tuple, dict, set, bytes, type(None))):
            # The example never called `str`, so an error there is not its own.
            with contextlib.suppress(Exception):
                values += [str(value), json.dumps(str(value))]
        record(claim=claim, values=values)

    @contextlib.contextmanager
    def catching(self, claim, takes_name_error):
        try:
            yield
        except Exception as error:
            if isinstance(error, NameError) and not takes_name_error:
                raise
            record(claim=claim, kinds=[kind.__name__ for kind in type(error).__mro__], message=str(error))

    def enter(self, names, module, folders, docstring):
        """As in doctest, each docstring starts with a copy of its module's names."""
        if docstring == self.docstring:
            return
        if self.first_names is None:
            self.first_names = dict(names)
            folders = [os.path.abspath(folder) for folder in folders]
            # A package may have been built and installed. A lone file must not lose to a library of its name.
            is_lone = any(os.path.isfile(os.path.join(folder, module + ".py")) for folder in folders)
            sys.path[:] = folders + sys.path if is_lone else sys.path + folders
        loaded = importlib.import_module(module)
        names.clear()
        names.update(self.first_names)
        names.update(vars(loaded))
        self.docstring = docstring


def record(**fields):
    sys.__stdout__.write("\x1f%s\x1f" % json.dumps(fields))
    sys.__stdout__.flush()


if not hasattr(builtins, "_examples"):
    builtins._examples = Examples()
