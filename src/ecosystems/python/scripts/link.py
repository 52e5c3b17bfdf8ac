"""Puts the project first on the virtualenv's path, with metadata, commands and bytecode, and prints its names.

Arguments: what manifest.py printed, and a folder for our own files.
"""
import compileall
import json
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlparse

NOT_THE_LIBRARY = re.compile(
    r"(tests?|testing|docs?|examples?|benchmarks?|scripts|tools|setup|conftest|noxfile|build)$"
)
PROJECT = Path.cwd()
# Started with -S, which is quicker, Python does not know that it is in a virtualenv.
SITE_PACKAGES = next(Path(sys.executable).parents[1].glob("lib/*/site-packages"))
manifest = json.loads(sys.argv[1])
ours = Path(sys.argv[2], "python")


def normal(name):
    return re.sub(r"[-_.]+", "_", name).lower()


def modules_in(root):
    """Top-level names and their paths. Outside the project's own folder, a namespace package counts too."""
    found = {}
    for path in sorted(root.iterdir()):
        is_named = normal(manifest["name"]).split("_")[0] == path.name.lower()
        is_namespace = path.is_dir() and (root != PROJECT or is_named) and any(path.rglob("*.py"))
        is_module = path.suffix == ".py" or (path / "__init__.py").is_file() or is_namespace
        if is_module and path.stem.isidentifier() and not path.stem.startswith("__"):
            found[path.stem] = path
    return found


def source_roots():
    """The folders that hold the library. A `src` with an __init__.py is a package, and no root."""
    declared = [PROJECT / root for root in manifest["roots"] if (PROJECT / root).is_dir()]
    usual = [PROJECT / name for name in ["src", "lib", "python"] if not (PROJECT / name / "__init__.py").exists()]
    nested = [root for root in usual if root.is_dir() and modules_in(root)]
    is_flat = normal(manifest["name"]) in map(normal, modules_in(PROJECT))
    return declared or ([PROJECT] if is_flat else [*nested[:1], PROJECT])


def main_modules(modules):
    """The import name need not be the distribution's. Where neither is plain, a guess could fail every setup."""
    named = [name for name in modules if normal(name) == normal(manifest["name"]) or name in manifest["modules"]]
    library = [name for name in modules if not NOT_THE_LIBRARY.match(name)]
    packages = [name for name in library if modules[name].is_dir()]
    guess = packages or (library if manifest["name"] else [])
    return named or (guess if len(guess) == 1 else [])


def own_install(roots):
    """The distribution that setup built from this tree, and whether it is editable. A published copy is not it."""
    for distribution in metadata.distributions(path=[str(SITE_PACKAGES)]):
        origin = json.loads(distribution.read_text("direct_url.json") or "{}")
        url = urlparse(origin.get("url", ""))
        path = Path(unquote(url.path))
        if url.scheme == "file" and (path in [PROJECT, *roots] or is_built_here(path, distribution)):
            return distribution, origin.get("dir_info", {}).get("editable", False)
    return None, False


def is_built_here(archive, distribution):
    is_named = normal(distribution.metadata["Name"]) == normal(manifest["name"])
    return is_named and archive.parent == PROJECT / "dist"


def stated_version(main):
    files = [path / name for path in main for name in ["__init__.py", "_version.py", "version.py", "__about__.py"]]
    texts = [file.read_text("utf-8", "replace") for file in [*main, *files] if file.is_file()]
    stated = re.search(r"""^__version__\b[^"'\n]*["'](\d[^"']*)""", "\n".join(texts), re.M)
    if stated:
        return stated[1]
    tag = subprocess.run(["git", "describe", "--tags", "--abbrev=0"], capture_output=True, text=True).stdout
    return re.search(r"\d+(\.\d+)*|$", tag)[0] or "0"


def write_metadata(version):
    folder = ours / f"{normal(manifest['name'])}-{version.replace('-', '_')}.dist-info"
    folder.mkdir()
    fields = [("Metadata-Version", "2.1"), ("Name", manifest["name"]), ("Version", version)]
    fields += [("Summary", manifest["summary"]), *(("Requires-Dist", spec) for spec in manifest["requires"])]
    (folder / "METADATA").write_text("".join(f"{name}: {value}\n" for name, value in fields), "utf-8")
    sections = [
        f"[{group}]\n" + "".join(f"{name} = {target}\n" for name, target in points.items())
        for group, points in manifest["entry_points"].items()
    ]
    (folder / "entry_points.txt").write_text("\n".join(sections), "utf-8")


def write_commands():
    for name, target in manifest["entry_points"].get("console_scripts", {}).items():
        module, _, function = str(target).split("[")[0].strip().partition(":")
        script = Path(sys.executable).with_name(name)
        script.unlink(missing_ok=True)
        call = f"import sys\nfrom {module} import {function.split('.')[0]}\nsys.exit({function}())\n"
        script.write_text(f"#!{sys.executable}\n{call}")
        script.chmod(0o755)


def put_first(folders, condition="True"):
    line = f"import os, sys; sys.path[:0] = {[str(folder) for folder in folders]!r} if {condition} else []\n"
    (SITE_PACKAGES / "zz-project.pth").write_text(line, "utf-8")


def link_installed(distribution):
    """A built copy may hold what the tree lacks. Only packages on PYTHONPATH could come before it."""
    for name in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
        (ours / name).symlink_to(SITE_PACKAGES / name)
    put_first([ours], "os.environ.get('PYTHONPATH')")


def warm(paths):
    skipped = re.compile(r"/tests?/|/site-packages/(pip|setuptools|pkg_resources)/")
    for path in paths:
        compile_path = compileall.compile_dir if path.is_dir() else compileall.compile_file
        compile_path(str(path), quiet=2, rx=skipped)


ours.mkdir()
roots = source_roots()
modules = {name: path for root in reversed(roots) for name, path in modules_in(root).items()}
main = main_modules(modules)
installed, editable = own_install(roots)
if installed and not editable:
    link_installed(installed)
    modules = modules_in(ours)
    main = main_modules(modules)
else:
    put_first([ours, *roots])
    if installed:
        info = next(file.parts[0] for file in installed.files if file.name == "METADATA")
        (ours / info).symlink_to(SITE_PACKAGES / info)

version = installed.version if installed else manifest["version"] or stated_version([modules[name] for name in main])
if manifest["name"] and not installed:
    write_metadata(version)
    write_commands()
warm([SITE_PACKAGES, *(path for name, path in modules.items() if name in main or not NOT_THE_LIBRARY.match(name))])

name = installed.metadata["Name"] if installed else manifest["name"]
versions = [] if version == "0" else [version]
print(json.dumps({"names": [name] if name else [], "versions": versions, "modules": list(modules), "main": main}))
