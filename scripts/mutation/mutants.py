"""Gets each module's mutants from mutmut, and puts one in place of its function in a running process."""

import __future__

import ast
import gc
import hashlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff
from itertools import zip_longest
from pathlib import Path
from textwrap import dedent
from types import FunctionType

from mutmut.mutation.file_mutation import mutate_file_contents


@dataclass(frozen=True)
class Mutant:
    path: str
    function: str
    """Its qualified name."""
    original: str
    source: str
    lines: tuple[int, int]
    """The first and last line of the statement that it changes."""

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.path}:{self.function}:{self.source}".encode()).hexdigest()[:16]

    def diff(self) -> list[str]:
        changes = list(unified_diff(self.original.splitlines(), self.source.splitlines(), n=0))[2:]
        return [f"{line[0]} {line[1:].strip()}" for line in changes if line.startswith(("-", "+"))]


def mutants_of(path: str) -> list[Mutant]:
    source = Path(path).read_text(encoding="utf-8")
    functions = dict(_functions(ast.parse(source)))
    mutated = mutate_file_contents(path, _without_decorators(source)).code
    lines, versions = mutated.splitlines(), {}
    for _, node in _functions(ast.parse(mutated)):
        mangled, _, number = node.name.rpartition("__mutmut_")
        if mangled:
            name = mangled[2:].replace("ǁ", ".")
            text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            versions[name, number] = dedent(text.replace(node.name, name.rpartition(".")[2], 1))
    return [
        Mutant(path, name, versions[name, "orig"], text, _changed_lines(functions[name], versions[name, "orig"], text))
        for (name, number), text in versions.items()
        if number != "orig"
    ]


def _functions(module: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in module.body:
        prefix, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
        yield from ((prefix + member.name, member) for member in members if isinstance(member, ast.FunctionDef))


def _without_decorators(source: str) -> str:
    """mutmut skips a decorated function, and would leave properties and validators untried."""
    lines = source.splitlines(keepends=True)
    for _, node in _functions(ast.parse(source)):
        for line in range(node.decorator_list[0].lineno, node.lineno) if node.decorator_list else ():
            lines[line - 1] = "\n"
    return "".join(lines)


def _changed_lines(function: ast.FunctionDef, original: str, mutated: str) -> tuple[int, int]:
    pairs = enumerate(zip_longest(original.splitlines(), mutated.splitlines()), function.lineno)
    line = next((number for number, (old, new) in pairs if old != new), function.lineno)
    spans = [(node.lineno, node.end_lineno or 0) for node in ast.walk(function) if isinstance(node, ast.stmt)]
    return max((span for span in spans if span[0] <= line <= span[1]), default=spans[0])


def live_functions() -> dict[tuple[str, str], FunctionType]:
    """By path and qualified name. Asking the collector finds those that decorators have wrapped, too."""
    gc.unfreeze()
    found = (thing for thing in gc.get_objects() if type(thing) is FunctionType)
    return {(one.__code__.co_filename, one.__code__.co_qualname): one for one in found}


def install(function: FunctionType, source: str) -> None:
    """Swaps the code inside the function, so that every reference to it gets the change and no call is slowed."""
    tree = ast.parse(source)
    (node,) = tree.body
    assert isinstance(node, ast.FunctionDef)
    if "__class__" in function.__code__.co_freevars:
        # The new code must close over the same names, even if it has lost its `super()`.
        node.body.insert(0, ast.Expr(ast.Name("__class__", ast.Load())))
    tree.body = [ast.ClassDef("Holder", [], [], [node], [])]
    code = compile(ast.fix_missing_locations(tree), "<mutant>", "exec", __future__.annotations.compiler_flag)
    names = dict(function.__globals__)
    exec(code, names)
    new = vars(names["Holder"])[node.name]
    new = getattr(new, "__func__", new)
    function.__code__, function.__defaults__ = new.__code__, new.__defaults__
    function.__kwdefaults__ = new.__kwdefaults__


def engine_caches() -> set[object]:
    modules = [module for name, module in sys.modules.items() if name.startswith("engine.")]
    return {thing for module in modules for thing in vars(module).values() if hasattr(thing, "cache_clear")}
