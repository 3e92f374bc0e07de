"""Runs on the connection that `bot.storage.maintenance.formats` passes in."""

from alembic import context

from bot.storage.tables import Row

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Row.metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
