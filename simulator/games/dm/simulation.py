"""Duel Masters behind the interface that all games share."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cards.games.dm import DM
from decks.lists import DeckList, Entry, Zone
from simulator.engine import reports
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.sections import Figure, Section
from simulator.engine.simulation import Phrase, Simulation
from simulator.engine.sitting import Sitting
from simulator.engine.tally import Tally
from simulator.games.dm import curve, exact
from simulator.games.dm.layout import check_fits, goldfish_table
from simulator.games.dm.narration import sentence
from simulator.games.dm.roster import compiled, is_dealt, roster_of, starts_in_play
from simulator.games.dm.state import OPENING_HAND, OPENING_SHIELDS, Table

if TYPE_CHECKING:
    from decks.formats import Format

_WHEN_PLAYED = "When you play this card, "


class DuelMasters(Simulation):
    game = DM
    chunk_games = 100_000
    phrases = (
        Phrase("Speed attacker", "Speed attacker"),
        Phrase("Double breaker", "Double breaker"),
        Phrase("Triple breaker", "Triple breaker"),
        Phrase("Can't attack players", "This creature can't attack players."),
        Phrase("Evolves from any creature", "Evolution—Put on one of your creatures."),
        Phrase("Charger", "Charger"),
        Phrase("Draw", _WHEN_PLAYED + "draw {n} cards."),
        Phrase(
            "Mana boost", _WHEN_PLAYED + "put the top {n} cards of your deck into your mana zone."
        ),
        Phrase(
            "Search for creatures",
            _WHEN_PLAYED + "search your deck. You may take up to {n} creatures from your deck "
            "and put them into your hand. Then shuffle your deck.",
        ),
        Phrase("Break shields", _WHEN_PLAYED + "break {n} of your opponent's shields."),
        Phrase(
            "Lose mana", _WHEN_PLAYED + "put {n} cards from your mana zone into your graveyard."
        ),
        Phrase("Discard", _WHEN_PLAYED + "discard {n} cards."),
        Phrase("Draw on attacking", "Whenever this creature attacks, draw {n} cards."),
        Phrase("Cheaper creatures", "Your creatures each cost {n} less to summon."),
        Phrase(
            "Your creatures are speed attackers", 'Each of your creatures has "speed attacker".'
        ),
    )

    def check_deck(self, plan: Plan) -> None:
        check_fits(roster_of(plan.cards))

    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        unplayed = compiled(line).unplayed
        if is_dealt(line) or unplayed.ignored:
            return unplayed
        return Unplayed((f"Cards in the zone “{line.zone.label}” are not played.",))

    def sit(self, plan: Plan) -> Sitting:
        from simulator.games.dm.game import play_games  # Numba is slow to import.
        from simulator.games.dm.picture import picture

        roster = roster_of(plan.cards)
        keys = [row.line.card.key for row in roster.rows]
        tell = partial(sentence, roster)
        table = goldfish_table(plan)
        return Sitting(table, play_games, keys, tell, partial(picture, table, (roster, roster)))

    def details(self, plan: Plan, tally: Tally) -> Json:
        library: exact.Library = [
            (line.card, line.count) for line in plan.within(Zone.MAIN) if is_dealt(line)
        ]
        return {
            "decked_out": tally.at("decked_out"),
            "opening_hand": {**exact.opening_hand(library), "plays": curve.early_plays(tally)},
            "on_curve": curve.on_curve(roster_of(plan.cards), tally),
            "shield_triggers": exact.shield_triggers(library),
        }

    def goldfish_sections(self, report: Json) -> list[Section]:
        seat = "draw" if report["on_the_draw"] else "play"
        wins = reports.win_turn_section(
            report, f"On the {seat}, against five blank shields and an opponent who does nothing."
        )
        if report["decked_out"]:
            lost = Figure("Lost to an empty deck", report["decked_out"])
            wins = replace(wins, figures=(*wins.figures, lost))
        return [
            wins,
            curve.early_plays_section(report["opening_hand"]["plays"]),
            *exact.opening_hand_sections(report["opening_hand"]),
            exact.shield_trigger_section(report["shield_triggers"]),
            curve.on_curve_section(report["on_curve"]),
            *reports.coverage_sections(report),
        ]

    def library(self, deck: DeckList) -> tuple[Entry, ...]:
        main = deck.within(Zone.MAIN)
        return tuple(entry for entry in main if not (entry.card and starts_in_play(entry.card)))

    def cards_seen(self, format: "Format", turn: int, on_the_draw: bool) -> int:
        return OPENING_HAND + (turn if on_the_draw else max(0, turn - 1))

    def extra_odds(self, deck: DeckList) -> list[Section]:
        entries = self.library(deck)
        library = [(entry.card, entry.count) for entry in entries if entry.card]
        # An unknown card may be a trigger, so with one there is no exact answer.
        if len(library) < len(entries) or sum(n for _, n in library) < OPENING_SHIELDS:
            return []
        triggers = exact.shield_trigger_section(exact.shield_triggers(library))
        return [triggers, exact.stuck_section(library)]

    def most_opponents(self, format_id: str) -> int:
        return 0

    def warm_up(self) -> None:
        from simulator.games.dm.game import play_games

        play_games(new(Table), 0, 0)
