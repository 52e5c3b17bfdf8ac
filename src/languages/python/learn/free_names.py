"""The names that a snippet uses without having defined them, and how it uses each."""
import ast
import builtins
import dis
import importlib
import types

TOP_LEVEL_AWAIT = getattr(ast, "PyCF_ALLOW_TOP_LEVEL_AWAIT", 0)


class Use:
    def __init__(self):
        self.attributes = set()
        self.is_called = False
        self.is_operand = False

    def fits(self, value):
        """Whether the snippet could mean this value by the name."""
        is_module = isinstance(value, types.ModuleType)
        if self.attributes and not any(hasattr(value, name) for name in self.attributes):
            return False
        if self.is_operand and isinstance(value, (type, types.FunctionType)):
            return False
        return (callable(value) or not self.is_called) and (bool(self.attributes) or not is_module)


def load(module):
    try:
        return importlib.import_module(module)
    except BaseException:
        return None


def statements_of(pieces):
    for piece in pieces:
        try:
            yield from ast.parse(piece).body
        except (SyntaxError, ValueError):
            continue


def modules_imported(statements):
    nodes = [node for statement in statements for node in ast.walk(statement)]
    return [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]


def free_names(statements):
    """A function may use a name that is defined further down. A top-level statement may not."""
    defined, free, in_functions = set(dir(builtins)), [], []
    for statement in statements:
        if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
            module = load(statement.module)
            defined.update(getattr(module, "__all__", dir(module)))
        code = compiled(statement)
        for step in dis.get_instructions(code):
            if step.opname == "STORE_NAME":
                defined.add(step.argval)
            elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL") and step.argval not in defined:
                free.append(step.argval)
        for inner in nested(code):
            steps = list(dis.get_instructions(inner))
            own = {step.argval for step in steps if step.opname == "STORE_NAME"}
            defined.update(step.argval for step in steps if step.opname == "STORE_GLOBAL")
            loaded = [step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")]
            in_functions += [name for name in loaded if name not in own]
    free += [name for name in in_functions if name not in defined]
    return uses_of([name for name in free if name.strip("_0123456789") and not name.endswith("__")], statements)


def compiled(statement):
    tree = ast.parse("")
    tree.body = [statement]
    try:
        return compile(tree, "", "exec", TOP_LEVEL_AWAIT)
    except SyntaxError:
        return compile("", "", "exec")


def nested(code):
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield constant
            yield from nested(constant)


def uses_of(names, statements):
    uses = {name: Use() for name in names}

    def use(node):
        return uses.get(getattr(node, "id", None), Use())

    for node in (node for statement in statements for node in ast.walk(statement)):
        for decorator in getattr(node, "decorator_list", []):
            use(decorator).is_called = True
        if isinstance(node, ast.Attribute):
            use(node.value).attributes.add(node.attr)
        elif isinstance(node, ast.Call):
            use(node.func).is_called = True
        elif isinstance(node, ast.BinOp) and not isinstance(node.op, ast.BitOr):
            use(node.left).is_operand = use(node.right).is_operand = True
    return uses
