"""What a program has: its functions, and the names that its top-level statements give and use."""

import ast
import inspect
import re
import types
from collections.abc import Callable, Iterator
from typing import Any

from .syntax import Json
from .watching import ADDING_METHODS, APPENDING_METHODS

MODULE_NAME = "solution"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
FILLING_METHODS = APPENDING_METHODS | ADDING_METHODS


def names_given(node: ast.AST) -> Iterator[str]:
    """Those that it binds, and those of the containers that it fills."""
    if isinstance(node, DEFINITIONS):
        yield node.name
        return
    if isinstance(node, ast.alias):
        yield (node.asname or node.name).split(".")[0]
    elif isinstance(getattr(node, "ctx", None), ast.Store) or (
        isinstance(node, ast.Attribute) and node.attr in FILLING_METHODS
    ):
        root = node
        while isinstance(root, ast.Attribute | ast.Subscript):
            root = root.value
        if isinstance(root, ast.Name):
            yield root.id
    for child in ast.iter_child_nodes(node):
        yield from names_given(child)


def locals_of(code: types.CodeType) -> Iterator[str]:
    yield from code.co_varnames + code.co_cellvars
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from locals_of(constant)


def outline_of(statement: ast.stmt, code: types.CodeType) -> Json:
    names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    uses = [name for name in names - {*locals_of(code)} if not name.startswith("_ladder_")]
    return {"gives": sorted({*names_given(statement)}), "uses": sorted(uses)}


def parameters_of(function: Callable[..., object]) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    positional = [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return [each for each in positional if each.name != "self"]


def is_own_function(value: object) -> bool:
    return inspect.isroutine(value) and getattr(value, "__module__", None) == MODULE_NAME


def described(function: Callable[..., object]) -> list[Json]:
    def type_of(parameter: inspect.Parameter) -> str:
        if parameter.annotation is not parameter.empty:
            return str(parameter.annotation)
        documented = re.search(rf":type {parameter.name}: *(.+)", function.__doc__ or "")
        return documented[1] if documented else ""

    return [
        {"name": each.name, "type": type_of(each), "is_required": each.default is each.empty}
        for each in parameters_of(function)
    ]


def constructor_parameters(owner: type) -> list[Json]:
    constructor = inspect.getattr_static(owner, "__init__")
    parameters = described(constructor) if is_own_function(constructor) else []
    return [each for each in parameters if each["is_required"]]


def functions_in(names: dict[str, Any]) -> list[Json]:
    """A class that must be given the words has them among its methods' parameters."""
    functions = []
    for name, value in names.items():
        if is_own_function(value):
            functions.append({"name": name, "parameters": described(value)})
        elif isinstance(value, type) and value.__module__ == MODULE_NAME:
            first = constructor_parameters(value)
            for method_name, method in inspect.getmembers(value, is_own_function):
                if not method_name.startswith("__"):
                    parameters = first + described(method)
                    functions.append({"name": f"{name}.{method_name}", "parameters": parameters})
    return functions


def call(names: dict[str, Any], name: str, arguments: list[object]) -> object:
    """`name` is one that `functions_in` gave."""
    owner_name, _, method_name = name.partition(".")
    owner = names[owner_name]
    if method_name:
        count = len(constructor_parameters(owner))
        method = getattr(owner(*arguments[:count]), method_name)
        # A method that was written without self can still be called on its class.
        if inspect.ismethod(method) and len(parameters_of(method)) < len(arguments) - count:
            method = getattr(owner, method_name)
        return method(*arguments[count:])
    if "self" in inspect.signature(owner).parameters:
        return owner(types.SimpleNamespace(), *arguments)
    return owner(*arguments)
