"""Finds an import for each name that a snippet lacks. See ../../learner.ts for the question and the answer."""
import functools
import importlib.util
import json
import os
import re
import sys
from types import ModuleType

from free_names import free_names, load, modules_imported, statements_of
from project_imports import Import, ProjectText

USUAL_MODULES = """collections functools itertools typing dataclasses datetime decimal fractions pathlib enum io copy
    pprint math textwrap contextlib abc unittest.mock""".split()
USUAL_ALIASES = {
    "np": "numpy", "pd": "pandas", "plt": "matplotlib.pyplot", "mpl": "matplotlib", "sns": "seaborn", "nx": "networkx",
    "tf": "tensorflow", "xr": "xarray", "pl": "polars", "dt": "datetime", "ET": "xml.etree.ElementTree",
}  # fmt: skip
USUAL_PACKAGES = "numpy pandas scipy matplotlib torch requests pytest yaml".split()
PUBLISHED_AS = {"yaml": "pyyaml", "sklearn": "scikit-learn", "PIL": "pillow", "dateutil": "python-dateutil"}
ABSENT = object()


def value_of(found):
    module = load(found.module)
    if module is None or found.member is None:
        return module or ABSENT
    try:
        return getattr(module, found.member)
    except Exception:
        return load("%s.%s" % found) or ABSENT


def is_installed(name):
    return name in sys.modules or importlib.util.find_spec(name) is not None


class Learner:
    def __init__(self, question):
        spellings = [name.replace("-", "_") for name in question["packages"]]
        self.packages = [name for name in dict.fromkeys(spellings) if name.isidentifier() and load(name)]
        self.always_loaded = set(sys.modules)
        statements = list(statements_of(question["pieces"]))
        self.uses = {name: use for name, use in free_names(statements).items() if name not in question["claimed"]}
        self.modules_in_use = modules_imported(statements)
        self.tree = question.get("tree")

    @functools.lru_cache(maxsize=None)
    def project(self):
        folders = [os.path.realpath(path) for name in self.packages for path in getattr(load(name), "__path__", [])]
        apart = [folder for folder in folders if not (self.tree and folder.startswith(self.tree))]
        return ProjectText(([self.tree] if self.tree else []) + apart, self.uses)

    def learn(self):
        """A name that the package does not export goes first, as it tells which part the snippet is about."""
        for name in sorted(self.uses, key=lambda name: any(hasattr(load(one), name) for one in self.packages)):
            found = Import(name, None) if name in self.packages else self.first_that_fits(name)
            if found:
                self.modules_in_use.append(found.module)
                yield {"name": name, "text": statement(name, found)}
                yield from self.submodules(name, found)
            else:
                yield from self.third_party(name)

    def submodules(self, name, found):
        """Importing a package need not load the modules inside it."""
        for part in sorted(self.uses[name].attributes) if found.member is None else []:
            path = "%s.%s" % (found.module, part)
            value = getattr(load(found.module), part, ABSENT)
            may_be_module = value is ABSENT or isinstance(value, ModuleType)
            if may_be_module and path not in self.always_loaded and load(path):
                yield {"name": path, "text": "import " + path}

    def first_that_fits(self, name):
        for found in self.candidates(name):
            value = value_of(found)
            if value is not ABSENT and self.uses[name].fits(value):
                return found
        return None

    def candidates(self, name):
        """From the surest to the least sure."""
        use = self.uses[name]
        yield from self.defined_nearby(name)
        yield from (Import(package, name) for package in self.packages if self.is_exported(package, name))
        imports = self.project().imports_of(name)
        yield from (found for found in imports if found in self.project().shown)
        if use.attributes:
            yield Import(USUAL_ALIASES.get(name, name), None)
            yield from (Import(package, None) for package in self.packages if self.abbreviates(name, package))
            yield from (Import(package, name) for package in self.packages)
        if use.is_called or use.attributes or (name[0].isupper() and len(name) > 1):
            yield from (Import(module, name) for module in USUAL_MODULES if self.is_exported(module, name))
        # A plain word such as `run` is more likely the reporter's own than the name of something internal.
        if re.search(r"_|[A-Z].*[a-z]|[a-z].*[A-Z]", name):
            yield from imports
            for package in self.packages:
                yield from self.project().definitions_of(name, load(package))

    def defined_nearby(self, name):
        """In a part of the package that the snippet already imports from, which may have a `Point` of its own."""
        for module in self.modules_in_use:
            while "." in module and module.split(".")[0] in self.packages:
                value = getattr(load(module), name, ABSENT)
                is_own = str(getattr(value, "__module__", "")).startswith(module)
                if is_own and value is not getattr(load(module.split(".")[0]), name, ABSENT):
                    yield Import(module, name)
                module = module.rpartition(".")[0]

    @staticmethod
    def is_exported(module, name):
        return name in getattr(load(module), "__all__", [name]) and hasattr(load(module), name)

    def abbreviates(self, name, package):
        has_letters = re.match(".*".join(name.lower()), package.lower())
        return len(name) > 1 and has_letters and all(hasattr(load(package), one) for one in self.uses[name].attributes)

    def third_party(self, name):
        """Only a package that is well known, or that the project's code imports. Docs also import made-up ones."""
        project, use = self.project(), self.uses[name]
        usual = [Import(USUAL_ALIASES.get(name, name), None)] if name in USUAL_ALIASES or name in USUAL_PACKAGES else []
        imported = [found for found in project.imports_of(name) if found in project.used_by_code]
        for found in usual + imported:
            top = found.module.split(".")[0]
            is_meant = use.attributes or (found.member and use.is_called)
            if is_meant and not is_installed(top) and (found in usual or not project.has_module(top)):
                return [{"name": name, "text": statement(name, found), "package": PUBLISHED_AS.get(top, top)}]
        return []


def statement(name, found):
    text = "from %s import %s" % found if found.member else "import " + found.module
    return text if name == (found.member or found.module) else "%s as %s" % (text, name)


def main():
    with open(sys.argv.pop(), encoding="utf-8") as file:
        question = json.load(file)
    # What a module prints as it loads must not end up in the answer.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for learned in Learner(question).learn():
        print(json.dumps(learned), file=answer, flush=True)
    # A thread that an import started must not keep the run waiting.
    os._exit(0)


main()
