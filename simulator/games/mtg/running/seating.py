"""Seats a plan's decks at a table: its own first, and then the others, or a goldfish."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from msgspec import msgpack

from base.errors import UserError
from base.words import _, later
from cards.games.mtg import MagicCard
from decks.decklist import Zone
from decks.formats import FORMATS
from decks.formats.setups import MagicSetup
from decks.formats.verdicts import Caution
from simulator.effects.lexicon import Lexicon
from simulator.effects.linking import Linker
from simulator.effects.parts import Definition
from simulator.effects.resolving import Resolver
from simulator.engine.loading import load_keep_rule
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import fill
from simulator.engine.simulation import Setting
from simulator.games.mtg.codes import Color
from simulator.games.mtg.figures.cards import prepare_figures
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.state import FIRST_SEAT, Decklist, Skill, Table
from simulator.games.mtg.text.cards import ReadCard, read_card

DAMAGE_ORDER = Setting("damage_order", later("Damage assignment order, as before late 2024"), 0)
MOST_AT_A_TABLE = 900  # cards, which leaves room for tokens and for what a turn does
_SIDEBOARD = 15  # different cards, as many as a tournament allows
_POD = 4  # the players of a multiplayer game that a goldfish stands for
# Told by the words, in English or a script, so that a web process need not read a whole deck.
_WISHES = re.compile(r"\b(outside|learn|wish)\b", re.IGNORECASE)


def setup_of(plan: Plan) -> MagicSetup:
    return FORMATS[plan.format].setup_as(MagicSetup)


def lines_of(plan: Plan) -> tuple[PlanCard, ...]:
    """The cards that are played. Tallies know each by its place here."""
    return plan.within(Zone.MAIN, Zone.COMMANDER)


def sideboard_in_reach(plan: Plan) -> tuple[PlanCard, ...]:
    """All of it if a card can fetch others from outside the game, or else none."""
    texts = (f"{line.card.text}\n{line.as_text}" for line in lines_of(plan))
    return plan.sideboard if any(map(_WISHES.search, texts)) else ()


def _to_wish_for(plan: Plan) -> list[PlanCard]:
    """One of each card of which no line is left out."""
    return [line for line in sideboard_in_reach(plan) if not read(line).left_out][:_SIDEBOARD]


def wish_cautions(plan: Plan) -> Iterator[Caution]:
    seated = _to_wish_for(plan)
    if names := tuple(line.card.name for line in sideboard_in_reach(plan) if line not in seated):
        message = _(
            "{deck} can fetch only sideboard cards that are played in full, {most} at most. "
            "It never fetches: {cards}."
        )
        told = message.format(deck=plan.deck, most=_SIDEBOARD, cards="; ".join(names))
        yield Caution("sideboard-left-out", told, names)


def read(line: PlanCard) -> ReadCard:
    return read_card(cast(MagicCard, line.card), line.as_text)


def resolved(line: PlanCard, lexicon: Lexicon = LEXICON) -> Definition:
    return _resolved(msgpack.encode(line.card), line.as_text, lexicon)


@lru_cache(maxsize=4096)  # a card holds a dict, so its encoding is the key
def _resolved(card: bytes, script: str | None, lexicon: Lexicon) -> Definition:
    written = read_card(msgpack.decode(card, type=MagicCard), script).definition
    return Resolver(lexicon).definition(written)


def seat_players(table: Table, linker: Linker, plan: Plan) -> None:
    rules, setup, is_duel = setup_of(plan), table.setup, len(plan.seats) == 2
    if (cards := sum(line.count for seat in plan.seats for line in seat.cards)) > MOST_AT_A_TABLE:
        message = _("One table holds {most} cards in all; these decks have {cards}.")
        raise UserError(message.format(most=MOST_AT_A_TABLE, cards=cards))
    table.seed, table.combat.ordered = plan.seed, bool(DAMAGE_ORDER.of(plan))
    setup.players, setup.life, setup.counted = max(2, len(plan.seats)), rules.life, FIRST_SEAT
    # Commander's free mulligan and first draw are for tables of three or more.
    setup.free_mulligans = int(rules.free_mulligan and not is_duel)
    setup.first_draws = rules.first_player_draws and not is_duel
    if not plan.against:
        setup.idle[2], setup.starter = True, FIRST_SEAT + plan.on_the_draw
        setup.unseated = _POD - 2 if rules.free_mulligan else 0
    for player, seat in enumerate(plan.seats, start=FIRST_SEAT):
        _seat_deck(table, linker, player, seat)
    prepare_figures(table, linker, len(lines_of(plan)))


def _seat_deck(table: Table, linker: Linker, player: int, plan: Plan) -> None:
    setup, lines = table.setup, lines_of(plan)
    rows = [linker.definition(resolved(line, linker.lexicon)) for line in lines]
    for place, row in enumerate(rows):
        setup.lines[row] = place
    main = [n for n, line in enumerate(lines) if line.zone == Zone.MAIN for _ in range(line.count)]
    _list(setup.decks[player], [rows[place] for place in main])
    leaders = [row for row, line in zip(rows, lines, strict=True) if line.zone == Zone.COMMANDER]
    _list(setup.commanders[player], leaders)
    colors = {color for line in lines if line.zone == Zone.COMMANDER for color in _identity(line)}
    setup.decks[player].identity = sum(Color[color.upper()] for color in colors)
    outside = [linker.definition(resolved(line, linker.lexicon)) for line in _to_wish_for(plan)]
    _list(setup.sideboards[player], outside)
    habits = setup.habits[player]
    habits.player, habits.has_keep_rule = Skill[plan.player.upper()], plan.keep is not None
    load_keep_rule(habits.keep, plan.keep or (), [line.card.key for line in lines])
    if player == FIRST_SEAT:
        fill(setup.own_lines, rows)
        fill(setup.own_list.cards, main)
        setup.own_list.count = len(main)


def _identity(line: PlanCard) -> tuple[str, ...]:
    return cast(MagicCard, line.card).identity


def _list(decklist: Decklist, rows: list[int]) -> None:
    fill(decklist.cards, rows)
    decklist.count = len(rows)
