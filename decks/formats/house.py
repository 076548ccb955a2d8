"""House formats: a built-in format with a group's own changes, made without code."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from msgspec import Struct, structs

from cards.names import name_key
from decks.formats import wording
from decks.formats.format import Format, Rule
from decks.formats.rules.bans import DatedBans, HouseBans, PoolWithBans
from decks.formats.rules.copies import CopyLimit
from decks.formats.rules.pools import SearchPool
from decks.formats.rules.sizes import Size, bounds
from decks.formats.setups import Crystals, Purse, Setup
from decks.lists import Zone
from deckwright.errors import UserError

MOST_CARDS = 1000
MOST_CRYSTALS = 99


class HouseRules(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a house format changes. A setting left at its default keeps the base's rule."""

    main_min: int | None = None
    main_max: int | None = None
    side_min: int | None = None
    side_max: int | None = None
    copies: int | None = None
    sets: tuple[str, ...] = ()  # codes or names; a card printed in any of them is in the pool
    pool: str = ""  # a search query
    banned: tuple[str, ...] = ()
    restricted: tuple[str, ...] = ()
    base_bans: bool = True
    first_gold: int | None = None
    first_silver: int | None = None
    second_gold: int | None = None
    second_silver: int | None = None


@dataclass(frozen=True)
class HouseField:
    """One setting of `HouseRules`, described for a form."""

    name: str
    label: str
    kind: Literal["number", "lines", "query", "switch"]  # "lines" is a list, one item a line
    base: int | None = None  # a number's value in the base, where it has one
    least: int = 0
    most: int = MOST_CARDS


def house_fields(base: Format) -> tuple[HouseField, ...]:
    """The settings that apply to this base, in the order to show them."""
    fields = []
    for rule in base.rules:
        if isinstance(rule, Size) and rule.zone in {Zone.MAIN, Zone.SIDE}:
            zone, where, least = rule.zone, wording.place(rule.zone), int(rule.zone is Zone.MAIN)
            fields += [
                HouseField(f"{zone}_min", f"Fewest cards in {where}", "number", rule.least, least),
                HouseField(f"{zone}_max", f"Most cards in {where}", "number", rule.most, least),
            ]
        elif isinstance(rule, CopyLimit):
            fields.append(HouseField("copies", "Copies of a name", "number", rule.copies, least=1))
    fields += [
        HouseField("sets", "Sets", "lines"),
        HouseField("pool", "Card pool, as a search", "query"),
        HouseField("banned", "Banned cards", "lines"),
        HouseField("restricted", "Cards restricted to 1", "lines"),
    ]
    if any(isinstance(rule, DatedBans | PoolWithBans) for rule in base.rules):
        fields.append(HouseField("base_bans", f"Keep the bans of {base.name}", "switch"))
    if isinstance(base.setup, Crystals):
        for seat, purse in (("first", base.setup.first), ("second", base.setup.second)):
            for metal, amount in (("gold", purse.gold), ("silver", purse.silver)):
                name, label = f"{seat}_{metal}", f"The {seat} player's {metal}"
                fields.append(HouseField(name, label, "number", amount, most=MOST_CRYSTALS))
    return tuple(fields)


def derive(base: Format, id: str, name: str, rules: HouseRules) -> Format:
    """The house format. The pool's query is not parsed here: run it as a search to check it."""
    if base.house is not None:
        raise UserError(f"“{base.name}” is a house format itself; start from a built-in one.")
    if not name.strip():
        raise UserError("A house format needs a name.")
    _check_settings(base, rules)
    _check_names(rules)
    kept = [
        _changed(rule, rules)
        for rule in base.rules
        if rules.base_bans or not isinstance(rule, DatedBans)
    ]
    return replace(
        base,
        id=id,
        given_name=name.strip(),
        changes=partial(_summary, base, kept, rules),
        rules=(*kept, *_added(rules)),
        setup=_setup(base.setup, rules),
        house=rules,
        derived_from=base.id,
    )


def _check_settings(base: Format, rules: HouseRules) -> None:
    fields = {field.name: field for field in house_fields(base)}
    defaults = structs.asdict(HouseRules())
    for name, value in structs.asdict(rules).items():
        if value == defaults[name]:
            continue
        if name not in fields:
            raise UserError(f"{base.name} has no “{name}” setting for a house format to change.")
        field = fields[name]
        if field.kind == "number" and not field.least <= value <= field.most:
            raise UserError(
                f"“{field.label}” must be from {field.least} to {field.most}, not {value}."
            )


def _check_names(rules: HouseRules) -> None:
    lists = {"sets": rules.sets, "banned cards": rules.banned, "restricted cards": rules.restricted}
    for label, names in lists.items():
        if len(names) > MOST_CARDS:
            raise UserError(f"A house format may list {MOST_CARDS} {label}, not {len(names)}.")
        if not all(name.strip() for name in names):
            raise UserError(f"One of the {label} has no name.")
    for each in rules.sets:
        if '"' in each:
            raise UserError(f"A set's name cannot have a double quote; give the code of {each}.")
    banned = set(map(name_key, rules.banned))
    if both := [name for name in rules.restricted if name_key(name) in banned]:
        raise UserError(f"{wording.named(both)} cannot be both banned and restricted.")


def _changed(rule: Rule, rules: HouseRules) -> Rule:
    match rule:
        case Size(zone=Zone.MAIN):
            return _resized(rule, rules.main_min, rules.main_max)
        case Size(zone=Zone.SIDE):
            return _resized(rule, rules.side_min, rules.side_max)
        case CopyLimit() if rules.copies is not None:
            return replace(rule, copies=rules.copies)
        case PoolWithBans():
            return replace(rule, bans=rules.base_bans)
    return rule


def _resized(size: Size, least: int | None, most: int | None) -> Size:
    least, most = _or(least, size.least), size.most if most is None else most
    if most is not None and least > most:
        raise UserError(
            f"{wording.place(size.zone).capitalize()} cannot have at least {least} cards and at "
            f"most {most}; set both the fewest and the most."
        )
    return replace(size, exactly=None, at_least=least, at_most=most)


def _added(rules: HouseRules) -> list[Rule]:
    added: list[Rule] = []
    if rules.sets:
        query = " or ".join(f'set:"{each.strip()}"' for each in rules.sets)
        added.append(SearchPool(query, f"was not printed in {wording.named(rules.sets, 'or')}"))
    if pool := rules.pool.strip():
        added.append(SearchPool(pool, f"does not match “{pool}”"))
    if rules.banned or rules.restricted:
        added.append(HouseBans(rules.banned, rules.restricted))
    return added


def _setup(base: Setup | None, rules: HouseRules) -> Setup | None:
    if not isinstance(base, Crystals):
        return base
    return replace(
        base,
        first=_purse(base.first, rules.first_gold, rules.first_silver),
        second=_purse(base.second, rules.second_gold, rules.second_silver),
    )


def _purse(base: Purse, gold: int | None, silver: int | None) -> Purse:
    return Purse(_or(gold, base.gold), _or(silver, base.silver))


def _or(setting: int | None, base: int) -> int:
    """Not `or`: zero is a setting."""
    return base if setting is None else setting


def _summary(base: Format, kept: list[Rule], rules: HouseRules) -> str:
    before = {rule.zone: (rule.least, rule.most) for rule in base.rules if isinstance(rule, Size)}
    changes = [
        f"{bounds(rule.least, rule.most)} in {wording.place(rule.zone)}"
        for rule in kept
        if isinstance(rule, Size) and (rule.least, rule.most) != before[rule.zone]
    ]
    others = {
        f"at most {rules.copies} of a name": rules.copies,
        f"cards from {wording.named(rules.sets)}": rules.sets,
        f"cards that match “{rules.pool.strip()}”": rules.pool.strip(),
        "none of its own bans": not rules.base_bans,
        f"{wording.cards(len(rules.banned))} banned": rules.banned,
        f"{wording.cards(len(rules.restricted))} restricted": rules.restricted,
        "other crystals": _setup(base.setup, rules) != base.setup,
    }
    changes += [words for words, applies in others.items() if applies]
    return f"{base.name} with {wording.joined(changes) or 'no changes'}."
