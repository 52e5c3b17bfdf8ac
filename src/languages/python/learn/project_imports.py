"""How a project's own text imports and defines names."""
import collections
import os
import re

EXTENSIONS = (".py", ".md", ".mdx", ".rst", ".txt")
SKIPPED_FOLDERS = {"node_modules", "__pycache__", "site-packages", "build", "dist", "venv", "vendor", "_vendor"}
MAX_CHARS = 64 * 2**20
IMPORTED = re.compile(r"import (\([^()]{0,4000}\)|[\w., ]{1,1000})")
BEFORE_IMPORT = re.compile(r"\s*(>>> |\.\.\. |In \[\d+\]: )?\s*(?:from ([A-Za-z_][\w.]*) )?$")
ITEM = re.compile(r"\s*([A-Za-z_][\w.]*)(?: as (\w+))?\s*$")
TESTS = re.compile(r"(^|[/.])(tests?|conftest|test_\w*)([/.]|$)")
DOCS, TEST, SOURCE = 4, 2, 1

Import = collections.namedtuple("Import", "module member")


class ProjectText:
    def __init__(self, folders, names):
        self.files = dict(read_all(folders))
        self.votes = collections.defaultdict(collections.Counter)
        self.shown = set()
        self.used_by_code = set()
        for path, text in self.files.items():
            self.count(path, text, names)

    def count(self, path, text, names):
        """A file counts for more the more of the snippet's names it imports, since it is then about the same thing."""
        weights = {}
        for name, found, has_prompt in imports_in(text):
            if name not in names or TESTS.search(found.module):
                continue
            is_code = path.endswith(".py") and not has_prompt
            weight = DOCS if not is_code else TEST if TESTS.search(path) else SOURCE
            weights[name, found] = max(weight, weights.get((name, found), 0))
            if is_code:
                self.used_by_code.add(found)
            if weight > SOURCE:
                self.shown.add(found)
        for (name, found), weight in weights.items():
            self.votes[name][found] += weight * len({name for name, _ in weights}) ** 2

    def imports_of(self, name):
        """The commonest first."""
        return sorted(self.votes[name], key=lambda found: (-self.votes[name][found], found.module))

    def definitions_of(self, name, package):
        """In the package's own modules, the least nested first."""
        definition = re.compile(r"\n(?:async def|def|class) %s\b" % re.escape(name))
        modules = []
        for folder in getattr(package, "__path__", []):
            top = os.path.realpath(folder)
            for path, text in self.files.items():
                if path.startswith(top + "/") and path.endswith(".py") and name in text and definition.search("\n" + text):
                    modules.append(package.__name__ + path[len(top) : -3].replace("/__init__", "").replace("/", "."))
        public = [module for module in modules if not TESTS.search(module)]
        return [Import(module, name) for module in sorted(public, key=lambda module: (module.count("."), module))]

    def has_module(self, name):
        return any("/%s/" % name in path or path.endswith("/%s.py" % name) for path in self.files)


def read_all(folders):
    left = MAX_CHARS
    for top in folders:
        for folder, inner, names in os.walk(top):
            inner[:] = sorted(name for name in inner if name not in SKIPPED_FOLDERS and not name.startswith("."))
            for path in (os.path.join(folder, name) for name in sorted(names) if name.endswith(EXTENSIONS)):
                if left > 0 and os.path.isfile(path):
                    with open(path, encoding="latin-1") as file:
                        text = file.read(left)
                    left -= len(text)
                    yield path, text


def imports_in(text):
    """Each as the name that it gives, what it imports, and whether it stands at a prompt."""
    for match in IMPORTED.finditer(text):
        line = text[max(0, match.start() - 200) : match.start()].rpartition("\n")[2]
        before = BEFORE_IMPORT.match(line)
        for item in match.group(1).strip("()").split(",") if before else []:
            parts = ITEM.match(item)
            if parts:
                (prompt, module), (target, alias) = before.groups(), parts.groups()
                yield alias or target, Import(module, target) if module else Import(target, None), bool(prompt)
