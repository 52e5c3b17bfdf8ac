"""What the driver needs in order to show a step's values."""
import ast
import copy
import re
import sys

ADDRESS = re.compile(r"(?<= at 0x)[0-9a-f]{6,}(?=[>;,])")


def first_line(node):
    return min(part.lineno for part in [node] + getattr(node, "decorator_list", []))


def is_listed(node, lines):
    return any(node.lineno <= line <= getattr(node, "end_lineno", node.lineno) for line in lines)


def assigned_by(node):
    """The statement's target as an expression, where reading it again calls nothing."""
    if type(node).__name__ not in ("Assign", "AugAssign", "AnnAssign") or node.value is None:
        return []
    target = copy.deepcopy(node.targets[0] if isinstance(node, ast.Assign) else node.target)
    for part in ast.walk(target):
        if isinstance(part, ast.Call):
            return []
        if hasattr(part, "ctx"):
            part.ctx = ast.Load()
    return [target]


def watching_stdout(action, *args):
    """Gives the action's value, and whether it printed."""
    stream, written = sys.stdout, []
    if "write" in getattr(stream, "__dict__", ["write"]):
        return action(*args), True
    write = stream.write
    stream.write = lambda text: written.append(True) or write(text)
    try:
        return action(*args), bool(written)
    finally:
        del stream.write


def show(value, is_listed=True):
    """An address differs from run to run, and what a plotting call returns is not its result."""
    if value is None:
        return
    if sys.displayhook is not sys.__displayhook__:
        return sys.displayhook(value)
    text = repr(value)
    if is_listed or not (text.startswith("[<matplotlib") or str(type(value).__module__).startswith("matplotlib")):
        sys.stdout.write(ADDRESS.sub("...", text) + "\n")
