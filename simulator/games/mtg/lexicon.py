"""The words in which Magic's cards and rules are written."""

from simulator.effects.lexicon import Lexicon

PACKAGES = ("simulator.games.mtg.rules", "simulator.games.mtg.words")
RULES = 0

# For the rules' procedures and for other macros: out of their place they would break a game.
RESERVED = """
    rules.casting.announcing rules.casting.pledges rules.combat.attacks rules.combat.blocks
    rules.combat.strikes rules.course.observing rules.course.priority rules.course.stack
    rules.effects.changes rules.formats.horde rules.mana.bills rules.mana.paying words.course.turns

    add_phase begin_game begin_turn clean_up excess_cards find_hand idle mulligan_debt
    skip_to_cleanup stack_triggers state_pending take_phases take_step untap_all

    anyone_fights combat_phase count_commander_damage end_combat gain_by_lifelink send_against

    aftermath copy_card face_number hides_creature show_as signal unlocked

    as_mana finish_tapping has_price make_mana pay_bill

    chosen chosen_bit create_emblem has_bits inherit name_one of_chosen proliferate_on wardless
"""

LEXICON = Lexicon(RULES, *PACKAGES, reserved=RESERVED)
