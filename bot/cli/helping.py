"""What every `--help` page shares: an example, and no type beside a switch."""

from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption

EXAMPLES = {
    "": "demo --play",
    "run": "run --config config.toml",
    "check": "check --online",
    "backup": "backup lastgasp-copy.db",
    "report": "report 3 -o report.html",
    "roles": "roles Mafia 1-shot Ninja",
    "demo": "demo --setup party --play",
    "verify": "verify record-3.json",
    "simulate": "simulate party --players 7 --policy informed",
    "resolve": "resolve positions.jsonl --explain",
    "setups": "setups list",
    "setups list": "setups list",
    "setups show": "setups show corruption --toml",
    "setups check": "setups check my-setup.toml",
    "setups schema": "setups schema > setup.schema.json",
}


def _prepare(command: TyperCommand | TyperGroup, ctx: Any) -> None:
    path, step = [], ctx
    while step.parent:
        path.append(step.info_name)
        step = step.parent
    command.epilog = f"Example: lastgasp {EXAMPLES[' '.join(reversed(path))]}"
    for option in command.get_params(ctx):
        if isinstance(option, TyperOption) and option.is_flag:
            option.metavar = ""


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _prepare(self, ctx)
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _prepare(self, ctx)
        super().format_help(ctx, formatter)
