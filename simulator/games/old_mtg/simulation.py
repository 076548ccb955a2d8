"""Magic behind the interface that all games share."""

from typing import cast

from cards.facts import CardFacts
from cards.games.mtg import MAGIC, MagicCard
from decks.formats import Format
from decks.formats.games.mtg import BATTLE_THE_FIELD, HORDE
from decks.formats.setups import MagicSetup
from simulator.engine.coverage import Coverage, Unplayed
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.replays import Replay
from simulator.engine.runner import Runner
from simulator.engine.sections import Section
from simulator.engine.simulation import KeepAdvice, Mix, Setting, Simulation
from simulator.engine.tally import Tally
from simulator.games.old_mtg import mana_base
from simulator.games.old_mtg import report as reporting
from simulator.games.old_mtg.field.variant import BattleTheField
from simulator.games.old_mtg.horde import Horde
from simulator.games.old_mtg.layout import lay_out
from simulator.games.old_mtg.phrases import PHRASES
from simulator.games.old_mtg.state import HAND_SIZE, Table
from simulator.games.old_mtg.variant import Variant

DUEL = Variant()
VARIANTS: dict[str, Variant] = {  # by the id of a built-in format
    HORDE.id: Horde(),
    BATTLE_THE_FIELD.id: BattleTheField(),
}


class Magic(Simulation):
    game = MAGIC
    entries = ("curve.deal_games", "game.play_games")
    phrases = PHRASES
    keep_rule = KeepAdvice(reporting.DEFAULT_KEEP, ("t:land>=2", "t:land<=5"))
    chunk_games = 5_000
    chunk_duels = 500
    land_share = 0.4
    proven_duels = False

    def most_opponents(self, format_id: str) -> int:
        return _variant(format_id).most_opponents

    def opposing_format(self, format: Format) -> Format:
        return _variant(format.base_id).opposing_format(format)

    def settings(self, format_id: str) -> tuple[Setting, ...]:
        return _variant(format_id).settings

    def check_deck(self, plan: Plan) -> None:
        _variant(plan.format).check(plan)

    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        return DUEL.unplayed(line, duel)

    def coverage(self, plan: Plan, *, duel: bool = False) -> Coverage:
        variant = _variant(plan.format)
        return Coverage.of((line, variant.unplayed(line, duel)) for line in plan.cards)

    def play_at(self, runner: Runner, plan: Plan, first: int, count: int) -> Tally:
        if not plan.against or _variant(plan.format) is DUEL:
            _deal(cast(Table, runner.table), first, count)
        return runner.play(first, count)

    def deal(self, plan: Plan, first: int, count: int) -> Tally:
        """A goldfish's opening hands, land drops and on-curve counts, without its games."""
        self.check(plan)
        table = lay_out(plan)
        _deal(table, first, count)
        return Tally.of(table.counts)

    def runner_for(self, plan: Plan) -> Runner:
        return _variant(plan.format).runner_for(plan)

    def replay(self, plan: Plan, game: int, *, boards: bool = False) -> Replay:
        return _variant(plan.format).retold(super().replay(plan, game, boards=boards))

    def details(self, plan: Plan, tally: Tally) -> Json:
        if not plan.against:
            return reporting.details(plan, tally)
        variant = _variant(plan.format)
        hands = reporting.hands(plan, tally) if variant is DUEL else {}
        return variant.details(plan, tally) | hands | {"rules": plan.format}

    def sections(self, report: Json) -> list[Section]:
        if "duel" in report:
            return _variant(report["rules"]).sections(report)
        return self.goldfish_sections(report)

    def goldfish_sections(self, report: Json) -> list[Section]:
        return reporting.sections(report)

    def cards_seen(self, format: Format, turn: int, on_the_draw: bool) -> int:
        draws_first = on_the_draw or format.setup_as(MagicSetup).first_player_draws
        return HAND_SIZE + (turn if draws_first else max(0, turn - 1))

    def mixes(self, plan: Plan) -> list[Mix]:
        return mana_base.mixes(plan)

    def colors_of(self, card: CardFacts) -> tuple[str, ...]:
        return mana_base.colors_of(cast(MagicCard, card))

    def warm_up(self) -> None:
        """The grid takes as long to compile as all the rest, so that waits for its first game."""
        from simulator.games.old_mtg.game import play_games

        _deal(new(Table), 0, 0)
        play_games(new(Table), 0, 0)


def _variant(format_id: str) -> Variant:
    return VARIANTS.get(format_id, DUEL)


def _deal(table: Table, first: int, count: int) -> None:
    from simulator.games.old_mtg.curve import deal_games  # Numba takes a second to import.

    deal_games(table, first, count)
