"""The operator's configuration: environment variables, over a TOML file, over the defaults."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict
from yarl import URL

from bot.cli.common import InputError
from bot.cli.files import read_folder, read_text
from bot.service.dispatch.request import Options
from bot.storage.backends import urls
from bot.storage.backends.presence import Sharding
from engine.files.conforming import conform
from engine.files.faults import describe, faults_in
from engine.files.toml_text import TomlError, read_toml

DEFAULT_FILE = Path("config.toml")
MOST_SHARDS = 256
_DEFAULTS = Options()


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LASTGASP_", extra="forbid", frozen=True)

    database_url: str = "sqlite:///lastgasp.db"
    message_content_intent: bool = True
    members_intent: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    games_per_server: int = Field(default=_DEFAULTS.games_per_server, ge=1, le=90)
    inputs_per_minute: int = Field(default=_DEFAULTS.inputs_per_minute, ge=1)
    keep_days: int = Field(default=_DEFAULTS.keep_days, ge=1, le=36_500)
    heartbeat_seconds: float = Field(default=_DEFAULTS.heartbeat_seconds, ge=0.1, le=60)
    discord_address: str = ""
    setups_folder: str = ""
    setups_per_server: int = Field(default=_DEFAULTS.setups_per_server, ge=0, le=100)
    log_format: Literal["text", "json"] = "text"
    shard_count: int = Field(default=1, ge=1, le=MOST_SHARDS)
    shards: str = ""
    requests_per_second: float = Field(default=45, ge=0, le=10_000)
    monitor_host: str = "127.0.0.1"
    monitor_port: int = Field(default=0, ge=0, le=65_535)

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[PydanticBaseSettingsSource, ...]:
        """The environment wins over the file, whose values are passed to the constructor."""
        return sources["env_settings"], sources["init_settings"]

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.strip().lower() if isinstance(level, str) else level

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, url: str) -> str:
        urls.parse(url.strip())
        return url.strip()

    @field_validator("shards", mode="before")
    @classmethod
    def _as_text(cls, shards: object) -> object:
        return ",".join(map(str, shards)) if isinstance(shards, list) else str(shards)

    @field_validator("shards")
    @classmethod
    def _are_among_the_shards(cls, shards: str, given: ValidationInfo) -> str:
        count, url = given.data.get("shard_count"), given.data.get("database_url")
        if count and len(_shard_ids(shards, count)) < count and url and not urls.is_postgres(url):
            raise ValueError("only processes on PostgreSQL can split the shards. On SQLite, leave this out")
        return shards

    @field_validator("monitor_host")
    @classmethod
    def _is_an_address(cls, host: str) -> str:
        """Refuses an empty host too, which would listen on every interface."""
        try:
            return "localhost" if host.strip() == "localhost" else str(ipaddress.ip_address(host.strip()))
        except ValueError:
            raise ValueError("give an IP address of this machine, such as 127.0.0.1") from None

    @field_validator("discord_address")
    @classmethod
    def _is_loopback(cls, address: str) -> str:
        """The token is sent there, so it may never name another machine."""
        if not address.strip():
            return ""
        try:
            url = URL(address.strip())
            loopback = url.host == "localhost" or ipaddress.ip_address(url.host or "").is_loopback
        except ValueError:
            loopback = False
        if not loopback or url.scheme != "http" or url.user or url.path_qs not in ("", "/"):
            raise ValueError("only a loopback address is accepted, such as http://127.0.0.1:8080")
        return str(url.origin())

    @property
    def sharding(self) -> Sharding:
        return Sharding(self.shard_count, _shard_ids(self.shards, self.shard_count))

    @property
    def options(self) -> Options:
        return Options(
            self.message_content_intent,
            self.games_per_server,
            self.inputs_per_minute,
            self.keep_days,
            self.heartbeat_seconds,
            setups_per_server=self.setups_per_server,
            folder_setups=self.folder_setups(),
            sharding=self.sharding,
            sees_members=self.members_intent,
        )

    def folder_setups(self) -> tuple[str, ...]:
        folder = self.setups_folder.strip()
        return read_folder(Path(folder).expanduser()) if folder else ()


def _shard_ids(text: str, count: int) -> tuple[int, ...]:
    """Numbers and ranges, such as `0-3, 6`. None at all means every shard."""
    ids: set[int] = set()
    for part in re.sub(r"\s*[-–]\s*", "-", text.strip(" []")).replace(",", " ").split():
        match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not match or int(match[1]) > (last := int(match[2] or match[1])):
            raise ValueError('give numbers and rising ranges, such as "0-3, 6"')
        if last >= count:
            raise ValueError(f"there is no shard {last}: with shard_count = {count} they run from 0 to {count - 1}")
        ids.update(range(int(match[1]), last + 1))
    return tuple(sorted(ids) or range(count))


def load_config(file: Path | None) -> Config:
    """Without a file, `config.toml` in the working folder is read if there is one."""
    file = file or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)
    text, values = _read(file) if file else ("", {})
    try:
        return Config(**values)  # type: ignore[arg-type]
    except ValidationError as error:
        source = f"{file} or a LASTGASP_ variable" if file else "a LASTGASP_ variable"
        raise InputError(f"bad setting in {source}:\n{describe(faults_in(error), text)}") from None


def _read(file: Path) -> tuple[str, dict[str, object]]:
    text = read_text(file)
    try:
        table = read_toml(text)
    except TomlError as error:
        raise InputError(f"{file}: {error}") from None
    if any("token" in key.lower() for key in table):
        raise InputError(f"{file}: the token does not go in a file. Set DISCORD_TOKEN in the environment.")
    # Trimming also normalizes accents, after which a path might not match its folder.
    values, faults = conform(table, Config, trim=False)
    if faults:
        raise InputError(f"bad setting in {file}:\n{describe(faults, text)}")
    return text, values


def read_token() -> str:
    token = os.environ.get("DISCORD_TOKEN", "").strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise InputError(
            "DISCORD_TOKEN is not set. Make an application at https://discord.com/developers/applications, "
            "press Reset Token on its Bot page, and put the token in that environment variable."
        )
    if not token.isascii() or not token.isprintable() or " " in token:
        raise InputError("DISCORD_TOKEN holds characters that no token has. Copy it again from the Bot page.")
    return token
