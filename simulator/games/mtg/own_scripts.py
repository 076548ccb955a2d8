"""What the page for a user's own script offers: a start, ready lines, and the words."""

import inspect
from functools import cache

from base.words import _, later
from cards.facts import CardFacts
from simulator.effects.mistakes import TreeError, sort_name, unfilled, usage
from simulator.effects.printing import script_of
from simulator.effects.scripts import quoted, read_script
from simulator.effects.tree import Node
from simulator.effects.variables import filled_by, reads_in
from simulator.engine.plan import PlanCard
from simulator.engine.records import new
from simulator.engine.sections import Section, Table
from simulator.engine.simulation import Phrase
from simulator.games.mtg import state
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.running.layout import link_rules
from simulator.games.mtg.running.seating import read, resolved
from simulator.games.mtg.text.scripts import abilities_of

PHRASES = (
    Phrase(later("Draw cards"), "draw({n})"),
    Phrase(later("Discard cards"), "discard({n})"),
    Phrase(later("Scry"), "scry({n})"),
    Phrase(later("Deal damage"), "damage(target(anything), {n})"),
    Phrase(later("Gain life"), "gain_life({n})"),
    Phrase(later("Make 1/1 tokens"), 'create(creature_token("Soldier", 1, 1), {n})'),
    Phrase(later("Make Treasures"), "create(treasure, {n})"),
    Phrase(later("Put +1/+1 counters"), 'put_counters(target(creature), "+1/+1", {n})'),
    Phrase(later("Pump one creature"), "pump(target(creature), {n}, 0)"),
    Phrase(later("Pump the team"), "pump(creature and yours, {n}, 0)"),
    Phrase(
        later("Ramp with basic lands"),
        "search(basic and land, battlefield, {n}, tapped=always, up_to=always)",
    ),
    Phrase(later("Find any card"), "search"),
    Phrase(later("Destroy a creature"), "destroy(target(creature and opponents))"),
    Phrase(later("Taps for any colour (permanent)"), "mana_ability(tap_self): add_any_color"),
    Phrase(later("Enters tapped (permanent)"), "enters_tapped"),
    Phrase(later("Anthem (permanent)"), "continuous(another and creature and yours): gets({n}, 0)"),
    Phrase(later("Cheaper spells (permanent)"), "costs_less(casting(yours), times={n})"),
    Phrase(later("Draws each upkeep (permanent)"), "when(your_upkeep): draw({n})"),
    Phrase(later("Haste (creature)"), "haste"),
    Phrase(later("Flying (creature)"), "flying"),
    Phrase(later("Double strike (creature)"), "double_strike"),
    Phrase(later("Cannot attack (creature)"), "defender"),
)


def printed_text(card: CardFacts) -> str:
    """As a script that leaves every line to the parser."""
    return "\n".join(map(quoted, card.front.text.splitlines()))


def check(line: PlanCard) -> None:
    try:
        _check_variables(line, abilities_of(line.card.front, read_script(line.as_text or "")))
    except TreeError as error:
        raise error.with_line() from None


def _check_variables(line: PlanCard, abilities: tuple[Node, ...]) -> None:
    """Against the whole card, since a quoted line may fill one, and so may the rules."""
    if reads := list(reads_in(abilities)):
        own = set(filled_by(resolved(line), LEXICON))
        for name, node in reads:
            if name not in own and name not in _variables_of_the_rules():
                raise unfilled(name, node, own)


@cache
def _variables_of_the_rules() -> frozenset[str]:
    return frozenset(filter(None, link_rules(new(state.Table)).variables))


def help_for(line: PlanCard) -> list[Section]:
    how = _(
        "A line in quotation marks is read as English card text. Any other is written in the words "
        "below, as these are. An effect on a line of its own is what a spell does, or a permanent "
        "as it enters. The card's printed cost needs no line."
    )
    now = tuple((script_of(each),) for each in read(line).definition.abilities)
    words = sorted(
        (sort_name(word.sort), usage(word), (inspect.getdoc(word.function) or "").split("\n\n")[0])
        for word in LEXICON.script_words.values()
    )
    return [
        Section(
            key="as-read",
            title=_("How it is played now"),
            note=how,
            table=Table((_("Ability"),), now),
        ),
        Section(
            key="words",
            title=_("The words of a script"),
            note=_("“?” marks what may be left out. Join tests by “and”, “or”; effects by “;”."),
            table=Table(
                (_("Word"), _("Gives")),
                tuple((written + _remark(note), sort) for sort, written, note in words),
            ),
        ),
    ]


def _remark(docstring: str) -> str:
    """It is in English, as the words are."""
    return f"\n# {' '.join(docstring.replace('`', '').split())}" if docstring else ""
