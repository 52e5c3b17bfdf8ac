"""Runs programs and transcripts in one interpreter, as __main__. See Driver in ../types.ts for the markers."""
import __future__
import ast
import json
import linecache
import os
import sys
import types

OWN_FOLDER = os.path.dirname(sys._getframe().f_code.co_filename)
FUTURE_FLAGS = sum(getattr(__future__, name).compiler_flag for name in __future__.all_feature_names)
TOP_LEVEL_AWAIT = getattr(ast, "PyCF_ALLOW_TOP_LEVEL_AWAIT", 0)
COROUTINE_FLAG = 0x80
GUEST_ENDED = 500
WORK = os.getcwd()
ENVIRONMENT = dict(os.environ)
PROCESS = os.getpid()


class Session(object):
    def __init__(self, streams, values, tests):
        self.streams = streams
        self.values = values
        self.tests = tests
        # The interpreter clears a module's names when the last reference to it goes.
        self.driver_module = sys.modules["__main__"]
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__builtins__ = __builtins__
        self.names = vars(module)
        self.future = 0
        self.loop = None

    def enter(self, step):
        path = os.path.join(WORK, step["file"])
        sys.argv = [step["file"]] + step["args"]
        if os.path.dirname(path) not in sys.path:
            sys.path.insert(0, os.path.dirname(path))
        self.names["__file__"] = path
        if "statements" in step:
            # As at a prompt: multiprocessing would run the file again in each worker.
            del self.names["__file__"]
        return path

    def run_prelude(self, code):
        linecache.cache["<prelude>"] = (len(code), None, code.splitlines(True), "<prelude>")
        self.execute(parse(code, "<prelude>", 1, self.future), "<prelude>", "exec")

    def run_imports(self, statements):
        """One that fails defines nothing, and the snippet then meets its missing name."""
        for statement in statements:
            try:
                self.execute(parse(statement, "<import>", 1, self.future), "<import>", "exec")
            except (Exception, SystemExit):
                pass

    def run_program(self, code, path, echo):
        tree = parse(code, path, 1, self.future)
        if not echo:
            return self.execute(tree, path, "exec")
        hook, sys.displayhook = sys.displayhook, show_unless_noise
        try:
            for node in tree.body:
                is_text = isinstance(node, ast.Expr) and is_string(node.value)
                self.run_node(node, path, isinstance(node, ast.Expr) and not is_text)
        finally:
            sys.displayhook = hook

    def run_with_values(self, step, path):
        line = None
        for node in parse(step["code"], path, 1, self.future).body:
            if line != self.values.first_line(node):
                line = self.values.first_line(node)
                self.mark("%s%07d" % (step["lineMarker"], line))
            if self.values.is_listed(node, step["values"]):
                self.run_listed(node, path, self.values.show)
            elif isinstance(node, ast.Expr) and not is_string(node.value):
                self.values.show(self.evaluate(node.value, path), False)
            else:
                self.run_node(node, path, False)

    def run_listed(self, node, path, show, flags=0):
        """Shows the statement's value, or what it assigns."""
        if isinstance(node, ast.Expr):
            value, has_printed = self.values.watching_stdout(self.evaluate, node.value, path, flags)
            if value is None and not has_printed:
                sys.stdout.write("None\n")
            return show(value)
        self.run_node(node, path, False, flags)
        for target in self.values.assigned_by(node):
            try:
                value = self.evaluate(target, path)
            except Exception:
                continue
            if value is None:
                sys.stdout.write("None\n")
            self.values.show(value)

    def run_statement(self, code, path, line, listed):
        tree = parse(code, path, line, self.future | TOP_LEVEL_AWAIT)
        # A prompt echoes every expression of its one statement, and an IPython cell only its last.
        is_cell = len(set(node.lineno for node in tree.body)) > 1
        for node in tree.body:
            is_shown = not is_cell or (node is tree.body[-1] and isinstance(node, ast.Expr))
            if listed and self.values.is_listed(node, listed):
                self.run_listed(node, path, sys.displayhook, TOP_LEVEL_AWAIT)
            else:
                self.run_node(node, path, is_shown, TOP_LEVEL_AWAIT)

    def run_node(self, node, path, is_shown, flags=0):
        tree = ast.Interactive([node]) if is_shown else ast.parse("")
        tree.body = [node]
        self.execute(tree, path, "single" if is_shown else "exec", flags)

    def evaluate(self, expression, path, flags=0):
        return self.execute(ast.Expression(expression), path, "eval", flags)

    def execute(self, tree, path, mode, flags=0):
        code = compile(tree, path, mode, self.future | flags, True)
        self.future |= code.co_flags & FUTURE_FLAGS
        result = eval(code, self.names)
        if code.co_flags & COROUTINE_FLAG:
            import asyncio

            self.loop = self.loop or asyncio.new_event_loop()
            return self.loop.run_until_complete(result)
        return result

    def mark(self, text):
        if os.getpid() != PROCESS:
            return
        for stream in (sys.stdout, sys.stderr):
            if not getattr(stream, "closed", True):
                stream.flush()
        for descriptor in self.streams:
            os.write(descriptor, text.encode("ascii"))


def parse(code, path, line, flags):
    return compile("\n" * (line - 1) + code + "\n", path, "exec", ast.PyCF_ONLY_AST | flags, True)


def is_string(node):
    return type(node).__name__ == "Str" or isinstance(getattr(node, "value", None), str)


def show_unless_noise(value):
    """An address differs from run to run, and what a plotting call returns is not its result."""
    if value is None or str(type(value).__module__).startswith("matplotlib"):
        return
    text = repr(value)
    if " at 0x" not in text:
        sys.stdout.write(text + "\n")


def attempt(action, *args):
    """Gives the exit code that the interpreter would, had this been its whole program."""
    try:
        action(*args)
        return 0
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        sys.stderr.write("%s\n" % (stop.code,))
    except BaseException:
        report(*sys.exc_info())
    return 1


def report(kind, error, frames):
    frames = error.__traceback__ = without_driver(frames)
    sys.last_type, sys.last_value, sys.last_traceback = kind, error, frames
    sys.excepthook(kind, error, frames)


def without_driver(frames):
    while frames and frames.tb_frame.f_code.co_filename.startswith(OWN_FOLDER):
        frames = frames.tb_next
    return frames


def replace_stdin(text):
    import tempfile

    with tempfile.TemporaryFile() as file:
        file.write(text.encode("utf-8"))
        file.seek(0)
        os.dup2(file.fileno(), 0)
    sys.stdin = os.fdopen(os.dup(0))


def write_file(path, text):
    if not os.path.isdir(os.path.dirname(path)):
        os.makedirs(os.path.dirname(path))
    with open(path, "wb") as file:
        file.write(text.encode("utf-8"))
    # The importer remembers what each folder held.
    sys.path_importer_cache.clear()


def run_guest(guest, streams):
    """A guest gets the folder, the environment and the streams that a process of its own would."""
    from subprocess import PIPE, Popen

    child = Popen(guest["command"], stdin=PIPE, stdout=streams[0], stderr=streams[1], cwd=WORK, env=ENVIRONMENT)
    child.communicate(guest["stdin"].encode("utf-8"))
    return GUEST_ENDED + (child.returncode if child.returncode >= 0 else 128 - child.returncode)


def exit_codes(session, plan):
    """Runs one piece for each code that it yields."""
    stdin = plan["steps"][0]["stdin"]
    for index, step in enumerate(plan["steps"]):
        for file in step.get("files", []):
            attempt(write_file, os.path.join(WORK, file["path"]), file["text"])
        if "command" in step:
            yield run_guest(step, session.streams)
            continue
        path = session.enter(step)
        if step["stdin"] != stdin:
            stdin = step["stdin"]
            replace_stdin(stdin)
        if index == 0 and session.tests:
            session.tests.supply_pytest()
        if index == 0 and plan.get("prelude") and attempt(session.run_prelude, plan["prelude"]):
            sys.exit(1)
        if index == 0:
            session.run_imports(plan["imports"])
        if "statements" in step:
            for statement in step["statements"]:
                yield attempt(session.run_statement, statement["code"], path, statement["line"], step.get("values"))
        elif "tests" in step:
            yield attempt(session.tests.run, path, session.names)
        elif "values" in step:
            yield attempt(session.run_with_values, step, path)
        else:
            yield attempt(session.run_program, step["code"], path, step.get("echo"))


def main():
    with open(sys.argv[1], "rb") as file:
        plan = json.loads(file.read().decode("utf-8"))
    values, tests = (
        __import__("echo_sandbox_" + key) if any(key in step for step in plan["steps"]) else None
        for key in ("values", "tests")
    )
    sys.path.remove(OWN_FOLDER)
    pieces = sum(len(step.get("statements", [step])) for step in plan["steps"])
    # Copies keep the way to both streams, whatever a piece does with the originals.
    session = Session([os.dup(1), os.dup(2)] if pieces > 1 or values else [], values, tests)
    for done, code in enumerate(exit_codes(session, plan), 1):
        if done == pieces or os.getpid() != PROCESS:
            sys.exit(code)
        session.mark("%s%03d" % (plan["marker"], code))


main()
