"""A position that `quick` plays."""

from dataclasses import replace

from simulator.core.codes import NONE, Ask, Kind, Zone
from simulator.core.interpreter import apply
from simulator.games.mtg.codes import Step
from simulator.games.mtg.policy.hints import write_hints
from simulator.games.mtg.policy.quick import choose
from tests.simulator.games.mtg.cards import creature
from tests.simulator.games.mtg.positions import ME, THEM, Position


def vanilla(name, size):
    """It costs as much as it is big."""
    return replace(creature(name, size, size, cost=f"{{{size}}}"), cost=size)


BEAR, OGRE, GIANT = vanilla("Bear", 2), vanilla("Ogre", 3), vanilla("Giant", 5)


class Quick(Position):
    """Each player's deck is all the cards that they are given. `played` lists my plays."""

    def __init__(self, life=20, their_life=20, **zones):
        super().__init__(**zones)
        game, self.played = self.game, []
        game.now.seats[ME].life, game.now.seats[THEM].life = life, their_life
        for thing in game.objects[: game.now.made]:
            deck = game.setup.decks[thing.owner]
            if thing.kind == Kind.CARD and self.linker.definitions[thing.card].name != "Filler":
                deck.cards[deck.count], deck.count = thing.card, deck.count + 1
        write_hints(game, self.linker)

    def think(self):
        """Answer one question."""
        now, index = self.game.now, choose(self.game)
        thing = self.game.options[index].thing
        if now.question == Ask.ACT and now.asked == ME and thing != NONE:
            self.played.append(self.name(thing))
        apply(self.game, index)

    def think_until(self, step=Step.END, player=ME):
        now = self.game.now
        while not now.over and (now.active, now.phase) != (player, step):
            self.think()
        assert not now.outgrown
        return self.played

    def think_it_through(self):
        """Until the stack is empty."""
        while self.game.piles[Zone.STACK].count and not self.game.now.over:
            self.think()
