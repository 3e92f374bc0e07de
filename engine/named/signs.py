"""Refuses signs that change what a role or a count means, since the words alone would say something else."""

import re

from engine.named.words import RoleError

_SIGNS = (
    (
        r"\bn(?:ight)?[ -]?\d+ ?\+",
        "a role cannot have '{}'. 'Novice' is from Night 2 on, and 'Night 2' is that night only",
    ),
    (r"\bn(?:ight)?[ -]?\d+ ?[,&/–-] ?\d+\W*$", "a role cannot have '{}'. Give one night, and put any count first"),
    (r"(?<!\d)\d++ ?\+|[~<>≤≥±≈] ?\d+", "'{}' is no exact number"),
    (r"\?", "the '{}' leaves it in doubt, so take away either the role or the sign"),
)


def require_no_signs(text: str) -> None:
    for pattern, cause in _SIGNS:
        if sign := re.search(pattern, text, re.IGNORECASE):
            raise RoleError(cause.format(sign[0]))
