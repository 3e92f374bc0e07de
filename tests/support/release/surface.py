"""Describes what callers rely on: the engine's names, the command line, the config keys and the slash commands.

Each entry maps its parameters to their traits, such as "optional". A trait is something that a caller may do, so a
later version may add traits and must lose none. An entry that cannot be called is None.
"""

import ast
import inspect
import pkgutil
from enum import Enum
from importlib import import_module
from typing import Literal, get_args, get_origin

import typer

import engine
from bot.cli.app import app
from bot.cli.config import Config
from bot.discord_io.client import LastGasp
from bot.service.turn import Options

_MAY_GO = {"engine.night_board", "engine.night_kills", "engine.night_order", "engine.investigation"}
_SUBCOMMAND_TYPES = (1, 2)


def _traits(holds, choices=()):
    return [trait for trait, does in holds.items() if does] + [f"choice {choice}" for choice in choices]


def _choices(annotation):
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def _public_names(module):
    """What it defines, and what it passes on by `import X as X`."""
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            yield node.name
            members = node.body if isinstance(node, ast.ClassDef) else ()
            names = [member.name for member in members if isinstance(member, ast.FunctionDef)]
            names += getattr(getattr(module, node.name), "__members__", ())
            yield from (f"{node.name}.{name}" for name in names if not name.startswith("_"))
        elif isinstance(node, ast.ImportFrom):
            yield from (alias.name for alias in node.names if alias.asname == alias.name)


def engine_names():
    modules = [found.name for found in pkgutil.walk_packages(engine.__path__, "engine.") if found.name not in _MAY_GO]
    modules.append("bot.service.library")
    return [f"{module}:{name}" for module in modules for name in _public_names(import_module(module))]


def _parameters(thing):
    if not callable(thing):
        return None
    if not (inspect.isroutine(thing) or inspect.isclass(thing)) or (inspect.isclass(thing) and issubclass(thing, Enum)):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        # A class that is made by a built-in, such as an exception with no `__init__` of its own.
        return {}
    return {
        one.name: _traits(
            {
                f"at {place}": one.kind <= one.VAR_POSITIONAL,
                "named": one.kind >= one.POSITIONAL_OR_KEYWORD and one.kind != one.VAR_POSITIONAL,
                "optional": one.default is not one.empty or one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD),
            }
        )
        for place, one in enumerate(parameters)
    }


def python_api(names):
    """Looks each name up by its import path, so that it is found wherever its module now lives."""
    found = {}
    for name in names:
        try:
            found[name] = _parameters(pkgutil.resolve_name(name))
        except (ImportError, AttributeError):
            continue
    return found


def _commands(command, path):
    found, arguments = {}, 0
    for one in command.params:
        is_option = one.param_type_name == "option"
        arguments += not is_option
        holds = {
            "optional": not one.required,
            "repeatable": one.multiple,
            "switch" if is_option and one.is_flag else "value": True,
        }
        for spelling in [*one.opts, *one.secondary_opts] if is_option else [f"argument {arguments}"]:
            found[spelling] = _traits(holds, _choices(one.type_descriptor.annotation))
    yield path, found
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{path} {name}")


def command_line():
    return dict(_commands(typer.main.get_command(app), "lastgasp"))


def config():
    prefix = Config.model_config["env_prefix"]
    keys = {
        key: _traits({f"{prefix}{key.upper()}": True, "optional": not field.is_required()}, _choices(field.annotation))
        for key, field in Config.model_fields.items()
    }
    return {"config.toml": keys}


def _slash(command, path):
    options = command.get("options", [])
    inner = [option for option in options if option["type"] in _SUBCOMMAND_TYPES]
    for option in inner:
        yield from _slash(option, f"{path} {option['name']}")
    if not inner:
        yield path, {option["name"]: _option(option) for option in options}


def _option(option):
    choices = [choice["value"] for choice in option.get("choices", ())]
    return _traits({f"type {option['type']}": True, "optional": not option.get("required")}, choices)


def slash_commands():
    """The bot is made but never started, so it opens neither its database nor a connection."""
    tree = LastGasp("sqlite:///unopened.db", Options()).tree
    return dict(pair for one in tree.get_commands() for pair in _slash(one.to_dict(tree), f"/{one.name}"))


def losses(released, now):
    """Each way in which a call that worked against `released` would fail against `now`."""
    for entry, parameters in released.items():
        if entry not in now:
            yield f"{entry} is gone"
        elif (parameters is None) != (now[entry] is None):
            yield f"{entry} has changed between a value and a call"
        elif parameters is not None:
            yield from (f"{entry}: {loss}" for loss in _lost_parameters(parameters, now[entry]))


def _lost_parameters(released, now):
    for name, traits in released.items():
        if name not in now:
            yield f"{name} is gone"
        else:
            yield from (f"{name} is no longer '{trait}'" for trait in traits if trait not in now[name])
    yield from (f"{name} is new and required" for name in now if name not in released and "optional" not in now[name])
