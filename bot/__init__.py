"""Everything that touches the world."""

# Importing it installs `engine.moved`, whose table covers this package too.
import engine  # noqa: F401
