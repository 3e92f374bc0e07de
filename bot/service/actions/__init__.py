"""Everything that people and timers can make the bot do. Importing a module registers its actions."""

from importlib import import_module
from pkgutil import walk_packages

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
