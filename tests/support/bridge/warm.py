"""Imported by the process that bots are forked from, so that none has to parse the setups and the catalogue again."""

from sqlalchemy.orm import configure_mappers

from bot.render.catalogue import say
from bot.service.settings import library

configure_mappers()
say("done")
for source in library.sources().values():
    library.load(source)
library.shelf(())
