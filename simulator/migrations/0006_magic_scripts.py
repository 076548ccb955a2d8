"""Users' effects for Magic cards become scripts, also in the jobs that have yet to play them.

A sentence from the form's list becomes its words. Any other line is quoted, and so is still read
as card text: nothing that a user wrote is lost.
"""

import re
from typing import Any

from django.db import migrations

_LISTED = {
    "Draw {n} cards.": "draw({n})",
    "Discard {n} cards.": "discard({n})",
    "Scry {n}.": "scry({n})",
    "~ deals {n} damage to any target.": "damage(target(anything), {n})",
    "You gain {n} life.": "gain_life({n})",
    "Create {n} 1/1 creature tokens.": 'create(creature_token("Soldier", 1, 1), {n})',
    "Create {n} Treasure tokens.": "create(treasure, {n})",
    "Put {n} +1/+1 counters on target creature.": 'put_counters(target(creature), "+1/+1", {n})',
    "Target creature gets +{n}/+0 until end of turn.": "pump(target(creature), {n}, 0)",
    "Creatures you control get +{n}/+0 until end of turn.": "pump(creature and yours, {n}, 0)",
    "Search your library for up to {n} basic land cards, put them onto the battlefield tapped, "
    "then shuffle.": "search(basic and land, battlefield, {n}, tapped=always, up_to=always)",
    "Tap: Add one mana of any colour.": "mana_ability(tap_self): add_any_color",
    "~ enters tapped.": "enters_tapped",
    "Other creatures you control get +{n}/+0.": (
        "continuous(another and creature and yours): gets({n}, 0)"
    ),
    "Spells you cast cost {n} less to cast.": "costs_less(casting(yours), times={n})",
    "At the beginning of your upkeep, draw {n} cards.": "when(your_upkeep): draw({n})",
}


def as_script(text: str) -> str:
    return "\n".join(_statement(line.strip()) for line in text.splitlines() if line.strip())


def _statement(line: str) -> str:
    for sentence, words in _LISTED.items():
        if match := re.fullmatch(re.escape(sentence).replace(r"\{n\}", "([0-9]{1,9})"), line):
            return words.replace("{n}", "".join(match.groups()))
    return '"' + re.sub(r'(["\\])', r"\\\1", line) + '"'


def rewrite(apps: Any, schema_editor: Any) -> None:
    for effects in apps.get_model("simulator", "CardEffects").objects.filter(card__game="mtg"):
        effects.text = as_script(effects.text)
        effects.save(update_fields=["text"])
    jobs = apps.get_model("jobs", "Job").objects.filter(
        kind__in=["simulation", "gauntlet", "study"]
    )
    for id in list(jobs.values_list("id", flat=True)):
        job = jobs.get(id=id)
        if _rewritten(job.order):
            job.save(update_fields=["order"])


def _rewritten(part: Any) -> int:
    """How many of the plans' lines within a part of an order had a user's text."""
    if isinstance(part, list):
        return sum(map(_rewritten, part))
    if not isinstance(part, dict):
        return 0
    if part.get("as_text") and part["card"]["game"] == "mtg":
        part["as_text"] = as_script(part["as_text"])
        return 1
    return sum(map(_rewritten, part.values()))


class Migration(migrations.Migration):
    dependencies = [("simulator", "0005_study_without_fingerprint")]
    operations = [migrations.RunPython(rewrite)]
