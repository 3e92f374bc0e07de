"""Counts for Prometheus. No label names a game, a user or an action, so none can give away a role."""

from prometheus_client import CollectorRegistry, Counter, Histogram

REGISTRY = CollectorRegistry()
_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 60, 600)

COMMANDS = Counter("lastgasp_commands", "Slash commands, buttons and menus", ["outcome"], registry=REGISTRY)
COMMAND_SECONDS = Histogram(
    "lastgasp_command_seconds", "From taking a command to having its answer", buckets=_SECONDS, registry=REGISTRY
)
DELIVERIES = Counter("lastgasp_deliveries", "Attempts to deliver from the outbox", ["outcome"], registry=REGISTRY)
TIMER_LATENESS = Histogram(
    "lastgasp_timer_lateness_seconds", "From a timer being due to its firing", buckets=_SECONDS, registry=REGISTRY
)
OUTAGES = Counter("lastgasp_outages", "Starts, reconnections and stalls of a shard", registry=REGISTRY)
DATABASE_FAULTS = Counter("lastgasp_database_faults", "Times that the database could not be used", registry=REGISTRY)
RESPONSES = Counter("lastgasp_discord_responses", "Discord's HTTP responses", ["status"], registry=REGISTRY)
