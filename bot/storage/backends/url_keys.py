"""Turns a PostgreSQL URL that was written for libpq into one for asyncpg.

asyncpg sends each key that it does not know to the server, which refuses it.
"""

import os
import ssl

from sqlalchemy import URL

_VERIFY = "sslmode=verify-full&sslrootcert=system (or the path of your host's CA certificate)"
_TUNING = (
    *("client_encoding", "connect_timeout", "fallback_application_name", "gssdelegation", "load_balance_hosts"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "sslcompression", "tcp_user_timeout"),
    # Hosts add these for Prisma.
    *("connection_limit", "pgbouncer", "pool_timeout", "supa"),
)
"""Keys that are safe to leave out."""
_DEMANDS = {
    "channel_binding": ("PGCHANNELBINDING", ("disable", "prefer"), f"To authenticate the server, use {_VERIFY}"),
    "gssencmode": ("PGGSSENCMODE", ("disable", "prefer"), f"To encrypt the connection, use {_VERIFY}"),
    "require_auth": ("PGREQUIREAUTH", (), f"To authenticate the server, use {_VERIFY}"),
    "requirepeer": ("PGREQUIREPEER", (), "Keep the socket in a folder that only the server's user can write"),
    "sslcertmode": ("PGSSLCERTMODE", ("allow",), "A client certificate is sent if sslcert names one"),
    "sslcrldir": ("PGSSLCRLDIR", (), "Name one file of revoked certificates with sslcrl"),
    "sslsni": ("PGSSLSNI", ("1",), "The host's name is always sent"),
}
"""Security keys that asyncpg lacks: each one's variable, the values that demand nothing of it, and the advice."""


def for_asyncpg(url: URL) -> URL:
    """Raises ValueError rather than connect with less security than was asked for."""
    keys = {key: values[-1] for key, values in url.normalized_query.items() if key not in _TUNING}
    for key, (variable, harmless, advice) in _DEMANDS.items():
        place = f"{key} in the URL" if key in keys else f"the variable {variable}"
        value = keys.pop(key, os.environ.get(variable))
        if value and value not in harmless:
            raise ValueError(f"{place} demands what the driver, asyncpg, cannot do. Remove it. {advice}.")
    if "hostaddr" in keys:
        raise ValueError("the driver, asyncpg, has no hostaddr. Remove it, and give the server as the URL's host.")
    _require_tls_by_its_older_names(keys)
    if keys.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        # Anyone can get a certificate from a public authority, so only the name on it proves anything.
        keys |= {"sslrootcert": _system_certificates(), "sslmode": "verify-full"}
    return url.set(query=keys)


def _require_tls_by_its_older_names(keys: dict[str, str]) -> None:
    given = {keys.pop("ssl", ""), keys.pop("requiressl", os.environ.get("PGREQUIRESSL", ""))} - {"", "0", "false"}
    if not given <= {"1", "true", "require"}:
        raise ValueError("write the URL's TLS setting as sslmode, such as sslmode=verify-full")
    if given and keys.get("sslmode", os.environ.get("PGSSLMODE")) not in ("verify-ca", "verify-full"):
        keys["sslmode"] = "require"


def _system_certificates() -> str:
    if file := ssl.get_default_verify_paths().cafile:
        return file
    raise ValueError("this system has no file of trusted certificates. Set sslrootcert to your host's CA certificate.")
