"""What each audience may know."""

from engine.views.building import full_view, known_holding, night_records, public_view, seat_view, team_view, told
from engine.views.contents import ChatView, FullView, NightRecord, PowerView, PublicView, SeatView, Secrets, TeamView

__all__ = [
    "ChatView",
    "FullView",
    "NightRecord",
    "PowerView",
    "PublicView",
    "SeatView",
    "Secrets",
    "TeamView",
    "full_view",
    "known_holding",
    "night_records",
    "public_view",
    "seat_view",
    "team_view",
    "told",
]
