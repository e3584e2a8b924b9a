"""The .ftl files as parsed, and the places where the code names their messages."""

import ast
import re
from functools import cache
from typing import NamedTuple

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.base.words import LOCALES

CALLERS = {"words", "_words", "chat_words", "Words", "Refusal"}


@cache
def entries(language):
    """By file name; comments are left out."""
    return {
        path.name: [
            entry
            for entry in parse(path.read_text(encoding="utf-8")).body
            if not isinstance(entry, ftl.BaseComment)
        ]
        for path in (LOCALES / language).glob("*.ftl")
    }


@cache
def messages(language):
    found = (entry for file in entries(language).values() for entry in file)
    return {entry.id.name: Parts(entry) for entry in found if isinstance(entry, ftl.Message)}


class Parts(Visitor):
    def __init__(self, message):
        self.printed, self.commands, self.quoted = set(), set(), set()
        self.choices = []  # each selector, with its variants' keys
        self.visit(message.value)

    @property
    def variables(self):
        return self.printed | {selector for selector, _ in self.choices}

    def visit_VariableReference(self, node):
        self.printed.add(node.id.name)

    def visit_MessageReference(self, node):
        self.quoted.add(node.id.name)

    def visit_TextElement(self, node):
        self.commands |= set(re.findall(r"(?<!\w)/[a-z]+", node.value))

    def visit_SelectExpression(self, node):
        keys = {getattr(v.key, "name", None) or v.key.value for v in node.variants}
        self.choices.append((node.selector.id.name, keys))
        self.visit(node.variants)


class Use(NamedTuple):
    where: str
    caller: str
    pattern: str  # of the id; what an f-string fills in matches anything
    given: set | None  # the values passed; None where the code unpacks some


@cache
def uses():
    found = []
    for path in LOCALES.parent.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for function in ast.walk(tree):
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                found += _uses_in(function, path.name)
    return found


def _uses_in(function, file):
    nodes = list(ast.walk(function))
    assigned = {
        node.targets[0].id: node.value
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    for call in nodes:
        if isinstance(call, ast.Call) and call.args and (caller := _name(call.func)) in CALLERS:
            if caller == "Words" and isinstance(call.func, ast.Name):
                continue  # its argument is a language
            given = {keyword.arg for keyword in call.keywords}
            for pattern in _patterns(call.args[0], assigned):
                yield Use(
                    f"{file}:{call.lineno}", caller, pattern, None if None in given else given
                )


def _name(node):
    if isinstance(node, ast.Call):
        return _name(node.func)
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _patterns(node, assigned):
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return _patterns(node.body, assigned) + _patterns(node.orelse, assigned)
        case ast.Name(name) if name in assigned:
            return _patterns(assigned[name], {})
        case ast.FormattedValue():
            return _patterns(node.value, {}) or [".*"]
        case ast.JoinedStr(parts):
            patterns = [""]
            for part in parts:
                patterns = [start + end for start in patterns for end in _patterns(part, {})]
            return patterns
    return []
