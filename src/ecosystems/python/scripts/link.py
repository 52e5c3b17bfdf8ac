"""Puts the project first on the virtualenv's path, with metadata, commands and bytecode, and prints its names.

Arguments: what manifest.py printed, a folder for our own files, and the text of finder.py.
"""
import compileall
import contextlib
import hashlib
import json
import os
import py_compile
import re
import shutil
import subprocess
import sys
from importlib import metadata
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from urllib.parse import unquote, urlparse

NOT_THE_LIBRARY = re.compile(
    r"(tests?|testing|docs?|examples?|benchmarks?|scripts|tools|setup|conftest|noxfile|build)$"
)
NOT_COMPILED = re.compile(r"/tests?/|/site-packages/(pip|setuptools|pkg_resources)/")
PROJECT = Path.cwd()
# Started with -S, which is quicker, Python does not know that it is in a virtualenv.
SITE_PACKAGES = next(Path(sys.executable).parents[1].glob("lib/*/site-packages"))
manifest, *members = json.loads(sys.argv[1])
ours = Path(sys.argv[2], "python")


def normal(name):
    return re.sub(r"[-_.]+", "_", name).lower()


def modules_in(root, manifest=manifest):
    """Top-level names and their paths. Beside the manifest, a folder with no __init__.py may be only scripts."""
    paths = [path for path in sorted(root.iterdir()) if path.stem.isidentifier() and not path.stem.startswith("__")]
    regular = [path for path in paths if path.suffix == ".py" or (path / "__init__.py").is_file()]
    loose = [path for path in paths if path not in regular and path.is_dir() and any(path.rglob("*.py"))]
    if root == Path(manifest["folder"]):
        name = normal(manifest["name"])
        has_library = not all(NOT_THE_LIBRARY.match(path.stem) for path in regular) or (root / "src").is_dir()
        named = [path for path in loose if path.name.lower() in [name, *name.split("_")]]
        others = [path for path in loose if not NOT_THE_LIBRARY.match(path.name) and path.name not in ["lib", "python"]]
        loose = named or ([] if has_library or not name else others)
    return {path.stem: path for path in sorted(regular + loose)}


def source_roots(manifest):
    """The folders that hold the library. A `src` with an __init__.py is a package, and no root."""
    folder = Path(manifest["folder"])
    declared = [folder / root for root in manifest["roots"] if (folder / root).is_dir()]
    usual = [folder / name for name in ["src", "lib", "python"] if not (folder / name / "__init__.py").exists()]
    nested = [root for root in usual if root.is_dir() and modules_in(root, manifest)]
    is_flat = normal(manifest["name"]) in map(normal, modules_in(folder, manifest))
    return declared or ([folder] if is_flat else [*nested[:1], folder])


def link_renamed(manifest):
    """`package-dir` can give any folder any name. A package inside one that is linked is reached through that."""
    for name, folder in sorted(manifest["folders"].items()):
        link = ours.joinpath(*name.split("."))
        source = Path(manifest["folder"], str(folder))
        if name and source.is_dir() and not link.exists() and ours.resolve() in link.resolve().parents:
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(source)


def is_standard(name):
    library = Path(os.__file__).parent
    return name in sys.builtin_module_names or (library / name).is_dir() or (library / f"{name}.py").exists()


def main_modules(modules):
    """The import name need not be the distribution's. Where neither is plain, a guess could fail every setup."""
    named = [name for name in modules if normal(name) == normal(manifest["name"]) or name in manifest["modules"]]
    library = [name for name in modules if not NOT_THE_LIBRARY.match(name)]
    packages = [name for name in library if modules[name].is_dir()]
    guess = packages or (library if manifest["name"] else [])
    return named or (guess if len(guess) == 1 else [])


def own_install(roots, manifest=manifest):
    """The distribution that setup built from this tree, and whether it is editable. A published copy is not it."""
    for distribution in metadata.distributions(path=[str(SITE_PACKAGES)]):
        origin = json.loads(distribution.read_text("direct_url.json") or "{}")
        url = urlparse(origin.get("url", ""))
        path = Path(unquote(url.path))
        if url.scheme == "file" and (path in [Path(manifest["folder"]), *roots] or is_built_here(path, distribution)):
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


def put_first(folders, condition="True", namespaces=()):
    paths = [str(folder) for folder in folders]
    lines = [f"import os, sys; sys.path[:0] = {paths!r} if {condition} else []"]
    if namespaces:
        (SITE_PACKAGES / "_project_finder.py").write_text(sys.argv[3], "utf-8")
        lines.append(f"import _project_finder; _project_finder.install({namespaces!r}, {paths!r})")
    (SITE_PACKAGES / "zz-project.pth").write_text("\n".join(lines) + "\n", "utf-8")


def link_installed(distribution):
    """A built copy may hold what the tree lacks. Only packages on PYTHONPATH could come before it."""
    for name in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
        (ours / name).symlink_to(SITE_PACKAGES / name)
    put_first([ours], "os.environ.get('PYTHONPATH')")


def compile_sources(paths):
    """A file that an earlier commit compiled, with the same path and text, is only linked."""
    kept = Path(sys.argv[2], "carried", "bytecode")
    earlier = kept.with_name("bytecode-earlier")
    kept.mkdir(parents=True, exist_ok=True)
    kept.rename(earlier)
    kept.mkdir()
    for source in (file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path])):
        if NOT_COMPILED.search(str(source)) or not source.is_file():
            continue
        with contextlib.suppress(OSError, py_compile.PyCompileError):
            name = hashlib.sha256(MAGIC_NUMBER + bytes(source) + b"\0" + source.read_bytes()).hexdigest()
            compiled = Path(cache_from_source(source))
            if (earlier / name).exists():
                compiled.parent.mkdir(exist_ok=True)
                compiled.unlink(missing_ok=True)
                os.link(earlier / name, compiled)
            else:
                py_compile.compile(source, doraise=True, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
            os.link(compiled, kept / name)
    shutil.rmtree(earlier)


def library_in(roots, manifest):
    return {name: path for root in reversed(roots) for name, path in modules_in(root, manifest).items()}


shutil.rmtree(ours, ignore_errors=True)
ours.mkdir()
roots = source_roots(manifest)
installed, editable = own_install(roots)
if installed and not editable:
    link_installed(installed)
    modules = modules_in(ours)
    main = main_modules(modules)
else:
    link_renamed(manifest)
    modules = library_in([ours, *roots], manifest)
    main = main_modules(modules)
    for member in members:
        its_roots = source_roots(member)
        if not own_install(its_roots, member)[0]:
            link_renamed(member)
            modules = {**library_in([ours, *its_roots], member), **modules}
            roots += its_roots
    namespaces = [name for name, path in modules.items() if path.is_dir() and not (path / "__init__.py").exists()]
    put_first([ours, *roots], namespaces=[name for name in namespaces if not is_standard(name)])
    if installed:
        info = next(file.parts[0] for file in installed.files if file.name == "METADATA")
        (ours / info).symlink_to(SITE_PACKAGES / info)

version = installed.version if installed else manifest["version"] or stated_version([modules[name] for name in main])
if manifest["name"] and not installed:
    write_metadata(version)
    write_commands()
compileall.compile_dir(str(SITE_PACKAGES), quiet=2, rx=NOT_COMPILED)
compile_sources(path for name, path in modules.items() if name in main or not NOT_THE_LIBRARY.match(name))

name = installed.metadata["Name"] if installed else manifest["name"]
versions = [] if version == "0" else [version]
print(json.dumps({"names": [name] if name else [], "versions": versions, "modules": list(modules), "main": main}))
