"""Heroes behind the interface that all games share."""

from cards.games.heroes import HEROES
from decks.formats import Format
from decks.lists import Zone
from deckwright.errors import UserError
from simulator.engine.boards import Board
from simulator.engine.coverage import Unplayed
from simulator.engine.estimates import Json
from simulator.engine.loading import once_per_plan
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.records import new
from simulator.engine.replays import Event
from simulator.engine.sections import Section
from simulator.engine.simulation import KeepAdvice, Phrase, Simulation
from simulator.engine.sitting import Sitting
from simulator.engine.tally import Tally
from simulator.games.heroes import layout, reporting, state
from simulator.games.heroes.compiler import compile_card, kind_of
from simulator.games.heroes.state import OPENING_HAND, Table

_SENTENCES = {
    state.OPENS_WITH: "Is dealt {card}.",
    state.PUTS_BACK: "Puts {card} on the bottom of the deck.",
    state.DRAWS: "Draws {card}.",
    state.FINDS_NO_CARD: "Has no card to draw ({amount} of 3).",
    state.HAS_COINS: "Coins: {amount}.",
    state.PLAYS: "Plays {card} for {amount}.",
    state.USES: "Uses {card} for {amount}.",
    state.ATTACKS: "{card} strikes the hero for {amount}.",
    state.FIGHTS: "{card} strikes a creature for {amount}.",
    state.DEFENDS: "A defender steps in against {card}.",
    state.LEAVES_PLAY: "{card} goes to the graveyard.",
    state.DAMAGES: "{card} wounds the other hero for {amount}.",
    state.HEALS: "{card} heals its own hero for {amount}.",
    state.SUFFERS: "{card} wounds its own hero for {amount}.",
    state.GAINS_ATTACK: "{card} gets +{amount} attack.",
}

_lay_out = once_per_plan(layout.goldfish_table)


class Heroes(Simulation):
    game = HEROES
    chunk_games = 40_000
    phrases = (
        Phrase("Charge", "Charge."),
        Phrase("Damage when played", "When played, deal {n} damage to the enemy hero."),
        Phrase("Draw when played", "When played, draw {n} cards."),
        Phrase("Coins when played", "When played, gain {n} closed coins."),
        Phrase("Strengthen a creature", "When played, a creature gets +{n} attack."),
        Phrase("Rally this turn", "When played, your creatures get +{n} attack this turn."),
        Phrase("Strengthen the others", "Your other creatures have +{n} attack."),
        Phrase("Damage each turn", "At the start of your turn, deal {n} damage to the enemy hero."),
        Phrase("Draw each turn", "At the start of your turn, draw {n} cards."),
        Phrase("Close for damage", "Tap: deal {n} damage to the enemy hero."),
    )
    keep_rule = KeepAdvice(reporting.DEFAULT_RULE, ("(cost<=2 t:creature)>=2", "cost>=5<=0"))

    def check_deck(self, plan: Plan) -> None:
        for line in plan.cards:
            is_hero = kind_of(layout.card_in(line)) == state.HERO
            if line.zone != (Zone.HERO if is_hero else Zone.MAIN):
                home = "the hero's zone" if is_hero else "the main deck"
                raise UserError(f"“{line.card.name}” can only be played from {home}.")
        if (heroes := plan.size(Zone.HERO)) != 1:
            raise UserError(f"A deck is played with exactly one hero, and this one has {heroes}.")
        if (size := plan.size(Zone.MAIN)) < OPENING_HAND:
            raise UserError(f"A hand is {OPENING_HAND} cards, and this deck has only {size}.")

    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        return compile_card(layout.card_in(line), line.as_text).unplayed

    def sit(self, plan: Plan) -> Sitting:
        from simulator.games.heroes.rules import play_games  # Numba is slow to import.

        cards = [line.card for line in layout.rows_of(plan)]

        def sentence(event: Event) -> str:
            return _SENTENCES[event.what].format(card=cards[event.card].name, amount=event.amount)

        keys = [card.key for card in cards]
        return Sitting(_lay_out(plan), play_games, keys, sentence, lambda: Board(()))

    def details(self, plan: Plan, tally: Tally) -> Json:
        return reporting.details(plan, tally)

    def goldfish_sections(self, report: Json) -> list[Section]:
        return reporting.sections(report)

    def cards_seen(self, format: Format, turn: int, on_the_draw: bool) -> int:
        return OPENING_HAND + (turn if on_the_draw else max(turn - 1, 0))

    def most_opponents(self, format_id: str) -> int:
        return 0

    def warm_up(self) -> None:
        from simulator.games.heroes.rules import play_games

        play_games(new(Table), 0, 0)
