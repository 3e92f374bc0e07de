"""The game service: one transaction for each input or deadline."""

import engine  # noqa: F401  It installs the table of old paths, which has some of this package's.
