from bot.service.settings import library
from bot.service.settings.game_settings import Settings

HOUSE_RULE = """
[house_rules.loose]
summary = "Plurality, with last gasps."
changes = { "day.rule" = "plurality", "conduct.last_gasp_minutes" = 10 }
"""


def test_a_house_rule_may_change_what_a_setting_also_can_and_the_setting_wins():
    source = library.source("corruption") + HOUSE_RULE
    loose = Settings(source, {"loose": "on"}).setup
    assert (loose.day.rule, loose.conduct.last_gasp_minutes) == ("plurality", 10)
    assert Settings(source, {"loose": "on", "day-rule": "majority"}).setup.day.rule == "majority"
    assert Settings(source, {}).setup.conduct.last_gasp_minutes == 0
