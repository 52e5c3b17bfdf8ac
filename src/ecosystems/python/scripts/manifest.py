"""Prints what the projects in the folders of its arguments declare, without running its build: there may be no backend to run."""
import ast
import configparser
import importlib
import json
import os
import re
import site
import sys
from pathlib import Path


def read(path):
    return Path(path).read_text("utf-8-sig", "replace") if Path(path).is_file() else ""


def dig(table, *keys):
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table


def parse_toml(text):
    if sys.version_info < (3, 11):
        # Python was started with -S, which is quicker, and only an installed package can parse this.
        site.main()
    for name in ["tomllib", "pip._vendor.tomli", "tomli"]:
        try:
            return importlib.import_module(name).loads(text)
        except ImportError:
            continue
    # Before Python 3.11 there may be no parser, and the first name and version are most of what is needed.
    return {"project": dict(reversed(re.findall(r"""^(name|version) *= *["'](.+?)["']""", text, re.M)))}


def from_pyproject():
    toml = parse_toml(read("pyproject.toml"))
    project, tool = toml.get("project", {}), toml.get("tool", {})
    poetry = tool.get("poetry", {})
    wheel_packages = dig(tool, "hatch", "build", "targets", "wheel", "packages") or []
    return {
        "name": project.get("name") or poetry.get("name"),
        "version": project.get("version") or poetry.get("version"),
        "summary": project.get("description"),
        "requires": project.get("dependencies"),
        "modules": dig(tool, "setuptools", "py-modules"),
        "folders": dig(tool, "setuptools", "package-dir"),
        "roots": [
            dig(tool, "setuptools", "package-dir", ""),
            *(dig(tool, "setuptools", "packages", "find", "where") or []),
            dig(tool, "maturin", "python-source"),
            *(package.get("from") for package in poetry.get("packages", [])),
            *(str(Path(package).parent) for package in wheel_packages),
        ],
        "entry_points": {
            **project.get("entry-points", {}),
            "console_scripts": project.get("scripts") or poetry.get("scripts") or {},
        },
    }


def pairs(lines):
    lines = lines.splitlines() if isinstance(lines, str) else lines
    return {name.strip(): value.strip() for name, equals, value in (line.partition("=") for line in lines) if equals}


def from_setup_cfg():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(read("setup.cfg"))
    config = {section: dict(parser[section]) for section in parser.sections()}
    version = dig(config, "metadata", "version") or ""
    return {
        "name": dig(config, "metadata", "name"),
        "version": None if ":" in version else version,
        "modules": (dig(config, "options", "py_modules") or "").replace(",", " ").split(),
        "folders": pairs(dig(config, "options", "package_dir") or ""),
        "roots": [pairs(dig(config, "options", "package_dir") or "").get("")],
        "entry_points": {group: pairs(lines) for group, lines in config.get("options.entry_points", {}).items()},
    }


def from_setup_py():
    literals = {}

    def remember(name, node):
        try:
            literals[name] = literals[node.id] if isinstance(node, ast.Name) else ast.literal_eval(node)
        except (KeyError, TypeError, ValueError):
            pass

    for node in ast.walk(ast.parse(read("setup.py"))):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            remember(node.targets[0].id, node.value)
        elif isinstance(node, ast.Call) and "setup" in (getattr(node.func, "id", ""), getattr(node.func, "attr", "")):
            for keyword in node.keywords:
                remember(f"setup.{keyword.arg}", keyword.value)
    return {
        "name": literals.get("setup.name"),
        "version": literals.get("setup.version"),
        "requires": literals.get("setup.install_requires"),
        "modules": literals.get("setup.py_modules"),
        "folders": literals.get("setup.package_dir"),
        "roots": [dig(literals, "setup.package_dir", "")],
        "entry_points": {group: pairs(lines) for group, lines in literals.get("setup.entry_points", {}).items()},
    }


def described(folder):
    os.chdir(folder)
    manifest = {"folder": folder, "name": "", "version": "", "summary": "", "requires": []}
    manifest.update({"modules": [], "roots": [], "folders": {}, "entry_points": {}})
    for source in [from_setup_py, from_setup_cfg, from_pyproject]:
        try:
            declared = source()
        except Exception:
            # A manifest that cannot be read still leaves the usual layouts to try.
            continue
        declared["roots"] = [root for root in declared["roots"] if isinstance(root, str)]
        declared["entry_points"] = {group: points for group, points in declared["entry_points"].items() if points}
        manifest.update({key: value for key, value in declared.items() if value and type(value) is type(manifest[key])})
    return manifest


own, *others = map(described, sys.argv[1:])
# The list travels as one argument, whose size is limited.
print(json.dumps([own, *({**other, "requires": [], "summary": ""} for other in others)]))
