"""Horde Magic: the plan's own deck is the Horde, and the results are the survivors'."""

from msgspec.structs import replace

from base.errors import UserError
from base.words import _, later
from decks.decklist import Zone
from decks.formats import Format
from decks.formats.games.mtg import CASUAL
from simulator.engine import duels
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.loading import once_per_plan
from simulator.engine.plan import Plan
from simulator.engine.records import new
from simulator.engine.replays import Replay, Turn
from simulator.engine.runner import Runner
from simulator.engine.sections import Figure, Section
from simulator.engine.simulation import Setting
from simulator.engine.state import MOST_CARDS, MOST_TURNS
from simulator.engine.tally import Tally
from simulator.games.old_mtg.layout import DAMAGE_ORDER, seat_players
from simulator.games.old_mtg.state import HORDE, SURVIVORS, Table
from simulator.games.old_mtg.variant import Variant, check_seat, runner_at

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


class Horde(Variant):
    most_opponents = len(USUAL_CARDS)
    settings = (CARDS, LIFE, HEAD_START, WAVES, DAMAGE_ORDER)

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
        _lay_out(plan)

    def runner_for(self, plan: Plan) -> Runner:
        return runner_at(_lay_out(plan), plan, _names)

    def retold(self, replay: Replay) -> Replay:
        turns = tuple(replace(turn, title=_title(turn)) for turn in replay.turns)
        verdicts = {"won": _("The survivors won on turn {turn}."), "lost": _("The Horde won.")}
        verdict = verdicts.get(replay.result, _("Drawn.")).format(turn=replay.win_turn)
        return replace(replay, turns=turns, verdict=verdict)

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


@once_per_plan
def _lay_out(plan: Plan) -> Table:
    table = new(Table)
    seat_players(table, plan)
    rules, horde = table.horde, table.seats[HORDE]
    rules.on, rules.cards, table.starting_life = True, _cards(plan), _life(plan)
    rules.head_start, rules.waves = HEAD_START.of(plan), WAVES.of(plan)
    horde.is_horde = horde.at_random = True
    for seat in range(SURVIVORS, table.players):
        table.seats[seat].team, table.seats[seat].foe = SURVIVORS, HORDE
    return table


def _names(seats: int) -> list[str]:
    return [_("Horde"), *(_("Survivor {number}").format(number=n) for n in range(1, seats))]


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
        return _("Survivor {number}'s set-up").format(number=turn.seat)
    title = _("The Horde's turn {turn}") if turn.seat == HORDE else _("The survivors' turn {turn}")
    return title.format(turn=turn.number)
