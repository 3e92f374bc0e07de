"""A host at the panel. A route is the controls to use in turn, from the panel's first page."""

from tests.support.monkey.inputs import operate, slash, use

_PLAYER, _DRAFT, _CARD = "Change a player", "Tonight's draft", ("Cards", "Read a card")
_ORDER = (_DRAFT, "Change an order")
_MANUAL = ("Cards", ("Read a card", "Zorblax"))
WRITING = {
    "card": (*_CARD, "Character and picture"),
    "sample": ("Cards", "Sample card"),
    "all cards": ("Cards", "Read them all"),
    "scene": ("Scenes", "The opening"),
    "dusk or dawn": ("Scenes", ("A dusk", " 1")),
}
BEFORE_THE_START = {
    **WRITING,
    "opening": ("Scenes", ("The opening", "The opening")),
    "deal": (*_CARD, "Deal it by hand"),
    "undeal": (*_CARD, "Deal it by hand", "Deal it at random"),
    "ability": (*_MANUAL, "Add an ability"),
    "no ability": (*_MANUAL, "Add an ability", "Remove the last ability"),
    "file": ("Setup file",),
}
ANY_TIME = {
    "card": WRITING["card"],
    "scene": WRITING["scene"],
    "death scene": (_PLAYER, "Death scene"),
    "revive": ((_PLAYER, "⚰️"), "Revive"),
    "tell": (_PLAYER, "Tell in private"),
    "role": (_PLAYER, "Role"),
    "new-role": (_PLAYER, "Type a role"),
    "side": (_PLAYER, "Side"),
    "join": (_PLAYER, ("Chats", "Add")),
    "leave": ((_PLAYER, "Mafia"), ("Chats", "Take out")),
    "give-shot": ((_PLAYER, "-shot"), ("Shots", "Give")),
    "take-shot": ((_PLAYER, "-shot"), ("Shots", "Take")),
    "undo": ("Undo a change",),
}
BY_DAY = {**ANY_TIME, "kill": (_PLAYER, "Kill")}
IN_THE_DRAFT = {
    "settle": (_DRAFT, ("Change an order", "✋"), "Mark resolved"),
    "redirect": (*_ORDER, "Redirect"),
    "result": (*_ORDER, "Give a result"),
    "add-death": (_DRAFT, ("Add or prevent", "Kill")),
    "prevent-death": (_DRAFT, ("Add or prevent", "Keep")),
    "cancel": (*_ORDER, "Cancel the order"),
    "news": (_DRAFT, "Add a private result"),
    "undo an amendment": (_DRAFT, "Undo a change"),
    "dawn scene": (_DRAFT, "Dawn scene"),
    "publish": (_DRAFT, "Publish"),
}


async def open_panel(w, who, game):
    page = await slash(w, who, game, "panel")
    return page if "Host's panel" in page.title else None


async def follow(w, who, game, route):
    """A step is the start of a label, or that with words of a menu's option. True if it got to the end."""
    page = await open_panel(w, who, game)
    for step in route:
        start, words = (step, "") if isinstance(step, str) else step
        controls = (
            [it for it in page.controls if it.get("label", it.get("placeholder")).startswith(start)] if page else []
        )
        if not controls:
            return False
        control = w.pick(*controls)
        options = [it for it in control.get("options", ()) if words in f"{it['label']} {it.get('description')}"]
        if "options" in control and not options:
            return False
        page = await operate(w, who, page, control, w.pick(*options) if options else None)
    if "Second player…" in page.menus:
        page = await operate(w, who, page, page.controls[0], w.pick(*page.controls[0]["options"]))
    if page.title.endswith(("this change?", "this change back?")):
        # One that is left may be confirmed much later, when the game has moved on.
        if w.chance(0.8 if "This ends the game" in page.text else 0.1):
            return False
        page = await operate(w, who, page, page.controls[0])
    return "🚫" not in page.text


async def take_a_route(w, who, game, routes):
    """Those that have seldom got to their end are drawn most, so that a short run reaches them all."""
    (name,) = w.rng.choices(list(routes), [8.0 ** -min(w.routes[name], 3) for name in routes])
    w.routes[name] += await follow(w, who, game, routes[name])


async def take_new_routes(w, who, game, routes):
    """Each that has yet to get to its end, or else any two."""
    new = [name for name in routes if not w.routes[name]]
    for name in new or w.rng.sample(list(routes), 2):
        w.routes[name] += await follow(w, who, game, routes[name])


async def use_the_panel(w, game):
    if not game or game.status not in ("signup", "running"):
        await open_panel(w, w.host(game), game)
        return
    routes = BEFORE_THE_START if game.status == "signup" else BY_DAY if game.is_day else ANY_TIME | IN_THE_DRAFT
    for _ in range(w.pick(1, 2, 3)):
        await take_a_route(w, w.host(game), game, routes)


async def wander(w, game):
    """With no aim, for what no route has."""
    if page := await open_panel(w, who := w.host(game), game):
        for _ in range(3):
            page = await use(w, who, page) if page and page.controls else None
