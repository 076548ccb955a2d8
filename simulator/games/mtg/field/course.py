"""Battle the Field's rules, in the words of cards and the grid's own."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import Lexicon
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability
from simulator.effects.tree import ALWAYS, Node, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.field import state
from simulator.games.mtg.field.state import Told
from simulator.games.mtg.lexicon import PACKAGES
from simulator.players.variables import parts_of

LEXICON = Lexicon(state.FIELD_RULES, *PACKAGES, "simulator.games.mtg.field.rules")

_FALLEN = w.player & ~w.on_grid
_THEIRS = w.controlled_by(w.other_party)


def course() -> Node:
    """The whole game."""
    return w.do(w.lay_grid, w.each_does(w.players, w.place_piece), w.play_game(turn()))


def combat() -> Node:
    """A piece strikes back at one of those that attack it."""
    assailants = w.attacking & w.is_(w.attacked_by(w.it), w.you)
    blow = w.do(
        w.choose("struck", assailants), w.damage_from(w.those("struck"), state.PIECE_POWER, w.you)
    )
    return w.combat_phase(w.meet_attackers, w.do(w.strike, w.each_does(w.players(w.on_grid), blow)))


def turn() -> Node:
    """A piece moves before its player's spells, and the creatures after them."""
    marching = w.for_each("walker", w.creature & w.yours, w.walk(w.those("walker")))
    return w.do(
        w.beginning_phase,
        w.take_step(Step.FIRST_MAIN, w.walk(w.you)),
        marching,
        w.take_phases(combat(), w.take_step(Step.SECOND_MAIN)),
        w.ending_phase,
    )


def rules(linker: Linker, home_ground: bool) -> list[Node | Ability]:
    """The abilities of the game itself."""
    settling = w.settle_grid("crowded", w.freeze(w.those("crowded")))
    return [
        w.at_once(w.when(w.state(w.unsettled), settling)),
        w.continuous(w.dropped, w.loses_all_abilities),
        *([w.continuous(w.on_home_ground, w.gets(1, 0))] if home_ground else []),
        *_fighting(),
        *_falling(),
        *_destroying(_cards_that(linker, "destroy")),
        *_countering(_cards_that(linker, "counter")),
    ]


def _cards_that(linker: Linker, word: str) -> Node:
    """They are kept from being aimed where they could do nothing."""
    faces = [each for each in linker.definitions if any(n.word == word for n in parts_of(each))]
    return w.any_of(*(w.named(name) for name in sorted({each.name for each in faces})))


def _fighting() -> list[Node | Ability]:
    spent = w.has(w.indestructible) & w.creature & (w.life_left <= 0)
    return [
        *static_rule(Act.OPEN_TO_ATTACK, w.creature),
        w.cant_be_attacked(ALWAYS, ~w.reaches(w.other_party)),
        w.at_once(w.when(w.attacks(ALWAYS, w.creature & ~w.has(w.defender)), w.tap(w.other_party))),
        *static_rule(Act.KEEPS_DAMAGE, ALWAYS),
        w.at_once(w.when(w.state(w.exists(spent)), w.put(spent, Zone.GRAVEYARD))),
    ]


def _falling() -> list[Node | Ability]:
    """A player whose piece is dead loses all their cards but their creatures, and fights on."""
    fall = w.do(
        w.topple,
        w.discard_these(w.cards(w.you, Zone.HAND)),
        w.sacrifice(w.artifact | w.enchantment | w.land),
        w.exile(w.together(w.cards(w.you, Zone.LIBRARY), w.cards(w.you, Zone.GRAVEYARD))),
    )
    has_creatures = w.exists(w.creature & w.controlled_by(w.subject))
    return [
        w.instead(w.act(Act.LOSES_GAME, w.on_grid), w.as_player(w.subject, fall)),
        w.instead(w.act(Act.LOSES_GAME, has_creatures)),
        w.instead([w.gains_life(_FALLEN), w.damaged(_FALLEN)]),
        *static_rule(Act.SHIELDED, _FALLEN),
    ]


def _destroying(destroyers: Node) -> list[Node | Ability]:
    """Another player's artifact or enchantment is destroyed only from next to it."""
    pieces = w.together(w.players, w.creature)
    near = w.where(pieces, _THEIRS & w.on_grid & (w.cells_from(w.subject) <= 1))
    is_far = (w.artifact | w.enchantment) & ~w.creature & ~_THEIRS & ~w.exists(near)
    return [
        w.instead(w.act(Act.DESTROYS, w.exists(w.other_party) & is_far)),
        *static_rule(Act.SHIELDED, w.is_(w.source(w.other_party), destroyers) & is_far),
    ]


def _countering(counterspells: Node) -> list[Node | Ability]:
    """Unless the players are close, a creature taps for it, or a tapped one is sacrificed."""

    def is_far(spell: Node) -> Node:
        apart = w.of(w.controller(w.other_party), w.cells_from(w.controller(spell)))
        return apart > state.PIECE_EARSHOT

    def listeners(spell: Node) -> Node:
        return w.creature & _THEIRS & (w.cells_from(w.controller(spell)) <= state.CREATURE_EARSHOT)

    def is_unheard(spell: Node) -> Node:
        return is_far(spell) & ~w.exists(listeners(spell))

    listener, by_spell = w.those("listener"), w.is_(w.other_party, w.is_spell)
    paying = w.do(
        w.choose("listener", listeners(w.subject)),
        w.point_out(listener, Told.PAYS_TO_COUNTER),
        w.if_(w.is_(listener, w.tapped), w.sacrifice(listener), w.tap(listener)),
    )
    countered = w.act(Act.COUNTERS_SPELL, by_spell & is_far(w.subject))
    latest = w.first(w.backwards(w.each(w.is_spell, Zone.STACK)))
    return [
        *static_rule(Act.UNCOUNTERABLE, by_spell & is_unheard(w.subject)),
        w.cant_cast(counterspells & w.instant & is_unheard(latest)),
        w.at_once(w.when(countered, w.as_player(w.other_party, paying))),
    ]
