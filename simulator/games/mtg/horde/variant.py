"""Horde Magic among Magic's ways to play: its settings, its report and its replays."""

from typing import cast

from msgspec.structs import replace

from base.errors import UserError
from base.words import _, later
from cards.games.mtg import MagicCard
from decks.decklist import Zone
from decks.formats import Format
from decks.formats.games.mtg import CASUAL
from simulator.core import codes
from simulator.core.objects import pile_of
from simulator.effects.linking import Linker
from simulator.effects.tree import Node, w
from simulator.engine import duels
from simulator.engine.boards import Side
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.plan import Plan
from simulator.engine.replays import Event, Replay, Turn
from simulator.engine.sections import Figure, Section
from simulator.engine.simulation import Setting
from simulator.engine.state import MOST_CARDS, MOST_TURNS
from simulator.engine.tally import Tally
from simulator.games.mtg.horde.course import course, rules
from simulator.games.mtg.replays.narration import Narrator
from simulator.games.mtg.replays.picture import Painter
from simulator.games.mtg.rules.formats.horde import FIRST_SURVIVOR, HORDE
from simulator.games.mtg.running.seating import DAMAGE_ORDER, lines_of
from simulator.games.mtg.running.variant import Variant, check_seat
from simulator.games.mtg.state import Skill, Table

USUAL_CARDS = (45, 60, 75, 100)  # against one to four survivors

CARDS = Setting(
    "horde_cards",
    later("Cards that the Horde plays with (0: 45, 60, 75 or 100, by the survivors)"),
    0,
    most=MOST_CARDS,
)
LIFE = Setting("life", later("Life that each survivor brings"), 20, least=1, most=200)
HEAD_START = Setting(
    "head_start", later("The survivors' turns before the Horde's first"), 3, most=20
)
WAVES = Setting(
    "waves", later("Cards other than tokens that the Horde reveals each turn"), 1, least=1, most=10
)


class HordeNarrator(Narrator):
    def sentence(self, event: Event) -> str:
        if event.what == codes.Event.MOVES and event.more[1] == codes.Zone.HAND:
            thing = self.names.game.objects[event.card]
            if thing.owner == HORDE and thing.was_in == codes.Zone.LIBRARY:
                return ""  # it has just been revealed
        return super().sentence(event)

    def by(self, player: int, event: Event, line: str) -> str:
        """Survivors who share a turn are always named."""
        is_shared = player != HORDE and len(self.names.players) > 2
        return super().by(player, replace(event, seat=-1) if is_shared else event, line)

    def totals(self) -> str:
        game = self.names.game
        return _("The survivors' life: {life}. Cards left to the Horde: {cards}.").format(
            life=game.now.seats[FIRST_SURVIVOR].life,
            cards=pile_of(game, codes.Zone.LIBRARY, HORDE).count,
        )


class HordePainter(Painter):
    def side(self, player: int) -> Side:
        side, cards = super().side(player), pile_of(self.game, codes.Zone.LIBRARY, player).count
        return replace(side, figures=((_("Cards left"), cards),)) if player == HORDE else side


class Horde(Variant):
    most_opponents = len(USUAL_CARDS)
    settings = (CARDS, LIFE, HEAD_START, WAVES, DAMAGE_ORDER)
    narrator, painter = HordeNarrator, HordePainter

    def opposing_format(self, format: Format) -> Format:
        return CASUAL

    def check(self, plan: Plan) -> None:
        if not plan.against:
            raise UserError(_("A Horde is not played alone: give one to four survivors' decks."))
        if plan.keep is not None:
            raise UserError(_("A Horde has no opening hand, so it takes no keep rule."))
        if CARDS.of(plan) > (size := plan.size(Zone.MAIN)):
            message = _("The Horde cannot play with {cards} cards: its deck has {size}.")
            raise UserError(message.format(cards=CARDS.of(plan), size=size))
        for seat in plan.seats:
            check_seat(seat, has_commanders=False)

    def course(self, plan: Plan) -> Node:
        return course(_cards(plan), WAVES.of(plan), _tokens(plan))

    def rules(self, plan: Plan, linker: Linker) -> list[Node]:
        return rules(HEAD_START.of(plan), _tokens(plan))

    def lay_out(self, table: Table, plan: Plan) -> Linker:
        linker, setup = super().lay_out(table, plan), table.setup
        setup.life, setup.counted = _life(plan), FIRST_SURVIVOR
        setup.habits[HORDE].player = Skill.RANDOM
        setup.starter = FIRST_SURVIVOR if HEAD_START.of(plan) else HORDE
        return linker

    def player_names(self, seats: int) -> list[str]:
        return [_("Horde"), *(_("Survivor {number}").format(number=n) for n in range(1, seats))]

    def retold(self, replay: Replay) -> Replay:
        turns = tuple(replace(turn, title=_title(turn)) for turn in replay.turns)
        verdicts = {"won": _("The survivors won on turn {turn}."), "lost": _("The Horde won.")}
        verdict = verdicts.get(replay.result, _("Drawn.")).format(turn=replay.win_turn)
        return replace(replay, turns=turns, verdict=replay.verdict or verdict)

    def details(self, plan: Plan, tally: Tally) -> Json:
        horde = {"cards": _cards(plan), "survivors": len(plan.against), "life": _life(plan)}
        return {"horde": horde}

    def sections(self, report: Json) -> list[Section]:
        result, turns, *coverage = duels.sections(report, [])
        turns = replace(turns, title=_("Won by the survivors by each turn"))
        return [_result(report, result), turns, *coverage]


def _cards(plan: Plan) -> int:
    return CARDS.of(plan) or min(USUAL_CARDS[len(plan.against) - 1], plan.size(Zone.MAIN))


def _life(plan: Plan) -> int:
    return LIFE.of(plan) * len(plan.against)


def _tokens(plan: Plan) -> Node:
    cards = (cast(MagicCard, line.card) for line in lines_of(plan))
    return w.any_of(*(w.named(card.front.name) for card in cards if card.token))


def _result(report: Json, usual: Section) -> Section:
    duel, games = report["duel"], report["games"]
    note = _(
        "Wins and losses are the survivors': the higher the rate, the easier the Horde. "
        "The survivors play {survivors} and share {life} life. The Horde plays {cards} cards of "
        "{deck}. A game that neither side has won after {turns} turns is a draw, and not a win."
    )
    survivors = ", ".join(each["deck"] for each in report["against"])
    facts = report["horde"] | {"survivors": survivors, "deck": report["deck"], "turns": MOST_TURNS}
    return replace(
        usual,
        title=_("The survivors' win rate"),
        note=note.format(**facts),
        figures=(
            duels.win_rate(_("The survivors' win rate"), duel),
            Figure(_("Games"), games),
        ),
        bars=(
            figure(_("The survivors won"), share_of(duel["wins"], games)),
            figure(_("The Horde won"), share_of(duel["losses"], games)),
            figure(_("Drawn"), share_of(duel["draws"], games)),
        ),
    )


def _title(turn: Turn) -> str:
    if not turn.number:
        return _("Set-up")
    title = (
        _("The Horde's turn {turn}") if turn.seat + 1 == HORDE else _("The survivors' turn {turn}")
    )
    return title.format(turn=turn.number)
