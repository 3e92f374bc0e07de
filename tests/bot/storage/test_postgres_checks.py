"""What `lastgasp check` finds in PostgreSQL: rights, and the keys of a managed host's URL."""

from functools import partial

import pytest
from sqlalchemy import text

from bot.storage.backends.connecting import in_transaction
from bot.storage.errors import StorageError
from bot.storage.maintenance import formats, upkeep
from tests.support import sql
from tests.support.postgres import PASSWORD, Cluster

pytestmark = pytest.mark.postgres


@pytest.fixture
def url(new_database):
    return new_database()


@pytest.fixture
def guest(url):
    """The same database's URL, for a new user with no rights."""
    name = f"guest_{url.rpartition('/')[2]}"
    sql.query(url, f"CREATE USER {name} PASSWORD '{PASSWORD}'")
    return url.replace("lastgasp:", f"{name}:")


@pytest.fixture(scope="module")
def with_tls():
    with Cluster() as cluster:
        certificate = cluster.restart_with_tls()
        yield cluster.url("postgres"), certificate


def refusal(url):
    with pytest.raises(StorageError) as raised:
        upkeep.describe(url)
    assert PASSWORD not in str(raised.value)
    return str(raised.value)


def mend(url, message):
    sql.query(url, message.rpartition("run: ")[2])


def test_each_missing_right_is_named_and_its_mend_works(url, guest):
    upkeep.migrate(url)
    sql.query(url, "REVOKE ALL ON SCHEMA public FROM PUBLIC")
    for cause in ("may use no schema", "lacks DELETE, INSERT, SELECT, UPDATE on alembic_version", "lacks USAGE on"):
        message = refusal(guest)
        assert cause in message
        mend(url, message)
    assert ", format " in upkeep.describe(guest)

    sql.query(url, f"REVOKE DELETE ON timers FROM guest_{url.rpartition('/')[2]}")
    assert "lacks DELETE on timers in" in refusal(guest)


@pytest.mark.parametrize("subject", ["ROLE guest_{}", "DATABASE {}"])
def test_a_read_only_user_or_database(url, guest, subject):
    sql.query(url, "GRANT CREATE ON SCHEMA public TO PUBLIC")
    sql.query(url, f"ALTER {subject.format(url.rpartition('/')[2])} SET default_transaction_read_only = on")
    message = refusal(guest)
    assert "is read-only for this user" in message
    mend(url, message)
    assert "to be created" in upkeep.describe(guest)


def test_an_upgrade_needs_the_tables_owner(url, guest):
    in_transaction(url, partial(formats.upgrade, to=formats.known()[1]))
    for what in ("SCHEMA", "ALL TABLES IN SCHEMA", "ALL SEQUENCES IN SCHEMA"):
        sql.query(url, f"GRANT ALL ON {what} public TO PUBLIC")
    assert "needs an upgrade, and this user does not own" in refusal(guest)


def test_a_standby():
    with Cluster() as cluster:
        cluster.restart_as_standby()
        assert "read-only standby" in refusal(cluster.url("postgres"))


@pytest.mark.parametrize(
    "keys",
    [
        "channel_binding=prefer&gssencmode=disable&sslsni=1&sslcertmode=allow&ssl=false",
        "keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&fallback_application_name=x&client_encoding=auto",
        "pgbouncer=true&connection_limit=1&supa=base-pooler.x&connect_timeout=10",
        "options=-c%20search_path%3Dpublic&application_name=x&target_session_attrs=read-write",
    ],
)
def test_keys_that_demand_no_security_are_accepted(url, keys):
    assert "to be created" in upkeep.describe(f"{url}?{keys}")


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("sslmode=require&channel_binding=require", "use sslmode=verify-full&sslrootcert=system"),
        ("gssencmode=require", "gssencmode in the URL demands"),
        ("require_auth=scram-sha-256", "require_auth in the URL demands"),
        ("hostaddr=127.0.0.1", "give the server as the URL's host"),
        ("ssl=verify-full", "write the URL's TLS setting as sslmode"),
        ("sslaccept=strict", '"sslaccept". Remove that key'),
        ("ssl=true", "rejected SSL upgrade"),
        ("requiressl=1&sslmode=prefer", "rejected SSL upgrade"),
    ],
)
def test_a_demand_that_cannot_be_met_is_refused(url, keys, advice):
    assert advice in refusal(f"{url}?{keys}")


def test_a_demand_in_the_environment_counts_unless_the_url_overrides_it(url, monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "the variable PGCHANNELBINDING demands" in refusal(url)
    assert "to be created" in upkeep.describe(f"{url}?channel_binding=disable")


def test_the_advised_keys_authenticate_the_server(with_tls, monkeypatch, tmp_path):
    url, certificate = with_tls
    monkeypatch.setenv("HOME", str(tmp_path))
    assert "Set sslrootcert" in refusal(f"{url}?sslmode=verify-full")
    assert "to be created" in upkeep.describe(f"{url}?sslmode=verify-full&sslrootcert={certificate}")
    assert "certificate" in refusal(f"{url}?sslmode=require&sslrootcert=system")

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    encrypted = text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    assert in_transaction(f"{url}?sslmode=verify-full&sslrootcert=system", lambda it: it.scalar(encrypted))
    assert "mismatch" in refusal(f"{url.replace('127.0.0.1', 'localhost')}?sslmode=require&sslrootcert=system")
