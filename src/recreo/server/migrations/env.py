"""Alembic's entry point: migrates inside the transaction that Store has opened."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    render_as_batch=True,
    version_table="server_revision",  # Another program may share a PostgreSQL database.
)
context.run_migrations()
