"""What a release offers besides its API: public imports, commands with their flags, and settings."""

import ast
import io
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path

import ohhell
from ohhell.cli import build_parser
from ohhell.settings import Settings

PACKAGE = Path(ohhell.__file__).parent
PUBLIC_FILES = (
    "client/**/*.py",
    "game/*.py",
    "settings.py",
    "bots/__init__.py",
    "web/__init__.py",
    "sim/__init__.py",
    "sim/pettingzoo.py",
)


def public_imports():
    """By module, the names that it defines or exports. A class's member is written `Class.member`."""
    imports = {}
    for path in sorted(path for pattern in PUBLIC_FILES for path in PACKAGE.glob(pattern)):
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        names = _defined_names(ast.parse(path.read_text()).body)
        imports[module.removesuffix(".__init__")] = sorted({name for name in names if _is_public(name)})
    return imports


def _is_public(name):
    return not any(part.startswith("_") for part in name.split("."))


def _defined_names(statements):
    for statement in statements:
        match statement:
            case ast.Assign(targets=[ast.Name("__all__")], value=names):
                yield from ast.literal_eval(names)
            case ast.Assign(value=ast.Call(func=ast.Name("TypeVar"))):
                pass
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                yield from (node.id for node in ast.walk(target) if isinstance(node, ast.Name))
            case ast.FunctionDef(name=name):
                yield name
            case ast.ClassDef(name=name, body=body):
                yield name
                yield from (f"{name}.{member}" for member in _defined_names(body))


def commands(*parent):
    """By command, such as `serve` or `apps create`, the flags that its help lists."""
    found = {}
    for name in re.findall(r"(?m)^    (\w[\w-]*)", _help(*parent)):
        command = (*parent, name)
        found[" ".join(command)] = sorted(set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", _help(*command))))
        found |= commands(*command)
    return found


def _help(*command):
    with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
        build_parser().parse_args([*command, "--help"])
    return text.getvalue()


def settings():
    return sorted(variable.name for variable in Settings.variables().values())


def interface():
    return {"imports": public_imports(), "commands": commands(), "settings": settings()}
