"""How a game is played: the deal, orders, days, nights, deaths and wins."""
