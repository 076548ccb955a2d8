"""Answers a question by running the simulator's own combat kernels, as plain Python."""

from base.words import _
from cards.lookup import Catalogue
from simulator.calculator import assigning, objections
from simulator.calculator.lineup import Lineup
from simulator.calculator.shapes import (
    FIRST,
    REGULAR,
    Answer,
    DamageStep,
    Fate,
    Objection,
    Outcome,
    Question,
)
from simulator.games.mtg.combat import state, steps
from simulator.games.mtg.combat.attacking import declare_attackers
from simulator.games.mtg.combat.requirements import block_as_required
from simulator.games.mtg.policy.combat.blocks import choose_blocks


def calculate(question: Question, catalogue: Catalogue, *, lenient: bool = False) -> Answer:
    """A `lenient` answer drops the blocks, orders and assignments that no longer fit.

    A page needs that, since it sends its earlier choices along with each edit of the creatures.
    """
    lineup = Lineup(question, catalogue)
    steps.advance(lineup.combat)
    wrong = list(objections.to_attack(lineup))
    declare_attackers(lineup.combat)
    steps.advance(lineup.combat)
    wrong += _block(lineup, question, lenient)
    for label, order in question.orders.items():
        fits = label in lineup.labels and sorted(order) == sorted(_foes(lineup, label))
        if fits or not lenient:
            lineup.announce(label, order)
    blocks, every = lineup.blocks(lineup.blockers), lineup.blocks(range(lineup.combat.count))
    fought, wrong = ([], wrong) if wrong else _fight(lineup, question, lenient)
    unproven = _("There are too many ways to block to be sure that none meets more requirements.")
    return Answer(
        legal=not wrong,
        violations=wrong,
        warnings=[] if lineup.combat.proven else [unproven],
        attackers=lineup.combatants(lineup.attackers),
        blockers=lineup.combatants(lineup.blockers),
        blocks=blocks,
        orders={label: foes for label, foes in every.items() if len(foes) > 1 and question.ordered},
        steps=fought,
        outcome=None if wrong else _outcome(lineup),
    )


def _foes(lineup: Lineup, label: str) -> list[str]:
    return lineup.foes(lineup.labels.index(label))


def _block(lineup: Lineup, question: Question, lenient: bool) -> list[Objection]:
    most = block_as_required(lineup.combat)
    example, blocks = lineup.blocks(lineup.blockers), question.blocks
    if blocks is None:
        choose_blocks(lineup.combat)
        blocks = lineup.blocks(lineup.blockers)
    elif lenient:
        attackers, blockers = (
            lineup.labels[: lineup.blockers.start],
            lineup.labels[lineup.blockers.start :],
        )
        blocks = {b: [a for a in attackers if a in blocks.get(b, ())] for b in blockers}
    lineup.declare(blocks)
    found = {each.message: each for each in objections.to_blocks(lineup)}
    return [*found.values(), *objections.to_shirking(lineup, most, example)]


def _fight(
    lineup: Lineup, question: Question, lenient: bool
) -> tuple[list[DamageStep], list[Objection]]:
    combat, fought = lineup.combat, list[DamageStep]()
    for index, creature in enumerate(lineup.creatures):
        if "removed" in creature.states:
            steps.remove(combat, index)
    while not _has_lost(lineup) and steps.advance(combat) != state.END_OF_COMBAT:
        step = FIRST if combat.step == state.FIRST_DAMAGE else REGULAR
        those, asked = assigning.assigners(lineup), question.assignments.get(step, {})
        if not lenient:
            assigning.check_labels(those, asked)
        wrong = assigning.assign(lineup, those, asked)
        while wrong and lenient:
            asked = {
                label: each for label, each in asked.items() if label not in wrong[0].creatures
            }
            wrong = assigning.assign(lineup, those, asked)
        if wrong:
            return fought, wrong
        alive = [index for index in range(combat.count) if combat.fighters[index].present]
        choices = assigning.deal(lineup, those)
        died = [lineup.labels[index] for index in alive if combat.fighters[index].dead]
        fought.append(DamageStep(step, choices, died))
    if not lenient:
        for step in question.assignments.keys() - {each.step for each in fought}:
            assigning.check_labels([], question.assignments[step])
    return fought, []


def _has_lost(lineup: Lineup) -> bool:
    player = lineup.combat.targets[state.PLAYER]
    return bool(player.life <= 0 or player.poison >= state.LETHAL_POISON)


def _outcome(lineup: Lineup) -> Outcome:
    combat, player = lineup.combat, lineup.combat.targets[state.PLAYER]
    fates = [
        Fate(
            lineup.labels[index],
            dead=bool((it := combat.fighters[index]).dead),
            removed="removed" in creature.states,
            tapped=bool(it.tapped),
            damage=int(it.damage),
            counters=creature.stats[1] - int(it.toughness),
        )
        for index, creature in enumerate(lineup.creatures)
    ]
    loyalties = [max(int(combat.targets[n].life), 0) for n in range(1, combat.target_count)]
    lives = int(player.life), int(player.poison), int(combat.life)
    return Outcome(*lives, loyalties, _has_lost(lineup), fates)
