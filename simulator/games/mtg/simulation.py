"""Magic behind the interface that all games share."""

from typing import cast

from base.words import _
from cards.facts import CardFacts
from cards.games.mtg import MAGIC, MagicCard
from decks.decklist import Zone
from decks.formats import Format
from decks.formats.games.mtg import BATTLE_THE_FIELD, COMMANDER, HORDE
from decks.formats.setups import MagicSetup
from decks.formats.verdicts import Caution
from simulator.core import capacities
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.replays import Replay
from simulator.engine.runner import Runner
from simulator.engine.sections import Section
from simulator.engine.simulation import KeepAdvice, Mix, Setting, Simulation
from simulator.engine.tally import Tally
from simulator.games.mtg import own_scripts
from simulator.games.mtg.field.variant import BattleTheField
from simulator.games.mtg.figures import hand_report, mana_base
from simulator.games.mtg.figures.records import Job
from simulator.games.mtg.horde.variant import Horde
from simulator.games.mtg.policy.study.hindrances import needs_opponent
from simulator.games.mtg.running import report as reporting
from simulator.games.mtg.running.game import play_games
from simulator.games.mtg.running.layout import link_rules
from simulator.games.mtg.running.seating import read, resolved, sideboard_in_reach, wish_cautions
from simulator.games.mtg.running.variant import Variant
from simulator.games.mtg.state import HAND_SIZE, Table
from simulator.games.mtg.text.parser import parser_version

DUEL = Variant()
VARIANTS = {HORDE.id: Horde(), BATTLE_THE_FIELD.id: BattleTheField()}


class Magic(Simulation):
    game = MAGIC
    entries = ("game.play_games",)
    phrases = own_scripts.PHRASES
    has_scripts = True
    keep_rule = KeepAdvice(hand_report.DEFAULT_KEEP, ("t:land>=2", "t:land<=5"))
    chunk_games = 2_000
    chunk_duels = 250
    players = ("quick", "deep", "random")
    land_share = 0.4
    proven_duels = False

    def most_opponents(self, format_id: str) -> int:
        return _variant(format_id).most_opponents

    def has_pods(self, format_id: str) -> bool:
        return format_id == COMMANDER.id

    def opposing_format(self, format: Format) -> Format:
        return _variant(format.base_id).opposing_format(format)

    def settings(self, format_id: str) -> tuple[Setting, ...]:
        return _variant(format_id).settings

    def check_deck(self, plan: Plan) -> None:
        parser_version()
        _variant(plan.format).check(plan)

    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        if line.zone not in (Zone.MAIN, Zone.COMMANDER):
            reason = _("The whole card: its zone, “{zone}”, is not played.")
            return Unplayed(ignored=(reason.format(zone=line.zone.label),))
        if gaps := read(line).gaps:
            rough = _("{text} (played, but not quite by the rules)")
            texts = (rough.format(text=gap.text) if gap.is_played else gap.text for gap in gaps)
            return Unplayed(ignored=tuple(dict.fromkeys(texts)))
        if not duel and needs_opponent(resolved(line)):
            return Unplayed(irrelevant=tuple(line.text.splitlines()), is_played=True)
        return Unplayed()

    def own_text(self, card: CardFacts) -> str:
        return own_scripts.printed_text(card)

    def check_own_text(self, line: PlanCard) -> None:
        own_scripts.check(line)

    def own_text_help(self, line: PlanCard) -> list[Section]:
        return own_scripts.help_for(line)

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        if plan.against:
            return super().play(plan, first, count)
        self.check(plan)
        runner = self.runner_for(plan)
        _do(runner, Job.WATCH_MANA, first, count)
        return self.play_at(runner, plan, first, count)

    def count_hands(self, runner: Runner, plan: Plan, first: int, count: int) -> None:
        if not plan.against or _variant(plan.format) is DUEL:
            _do(runner, Job.DEAL, first, count)

    def deal(self, plan: Plan, first: int, count: int) -> Tally:
        """A goldfish's opening hands, land drops and on-curve counts, without its games."""
        self.check(plan)
        runner = self.runner_for(plan)
        _do(runner, Job.DEAL, first, count)
        return Tally.of(runner.table.counts)

    def runner_for(self, plan: Plan) -> Runner:
        return (_variant(plan.format) if plan.against else DUEL).runner_for(plan)

    def replay(self, plan: Plan, game: int, *, boards: bool = False) -> Replay:
        return _variant(plan.format).retold(super().replay(plan, game, boards=boards))

    def details(self, plan: Plan, tally: Tally) -> Json:
        cut_short = {"cut_short": capacities.cut_short(tally)}
        if not plan.against:
            return reporting.details(plan, tally) | cut_short
        variant = _variant(plan.format)
        hands = hand_report.hands(plan, tally) if variant is DUEL else {}
        return variant.details(plan, tally) | hands | {"rules": plan.format} | cut_short

    def sections(self, report: Json) -> list[Section]:
        usual = _variant(report["rules"]).sections if "duel" in report else self.goldfish_sections
        return [*usual(report), *capacities.sections(report)]

    def goldfish_sections(self, report: Json) -> list[Section]:
        return reporting.sections(report)

    def cards_seen(self, format: Format, turn: int, on_the_draw: bool) -> int:
        draws_first = on_the_draw or format.setup_as(MagicSetup).first_player_draws
        return HAND_SIZE + (turn if draws_first else max(0, turn - 1))

    def sideboard_in_reach(self, plan: Plan) -> tuple[PlanCard, ...]:
        return sideboard_in_reach(plan)

    def cautions(self, seat: Plan) -> list[Caution]:
        return list(wish_cautions(seat))

    def mixes(self, plan: Plan) -> list[Mix]:
        return mana_base.mixes(plan)

    def colors_of(self, card: CardFacts) -> tuple[str, ...]:
        return mana_base.colors_of(cast(MagicCard, card))

    def warm_up(self) -> None:
        """The grid takes as long to compile as all the rest, so that waits for its first game."""
        table = new(Table)
        link_rules(table)
        play_games(table, 0, 0)


def _do(runner: Runner, job: Job, first: int, count: int) -> None:
    table = cast(Table, runner.table)
    table.figures.job = job
    runner.entry(table, first, count)
    table.figures.job = Job.PLAY


def _variant(format_id: str) -> Variant:
    return VARIANTS.get(format_id, DUEL)
