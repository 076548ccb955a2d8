"""Berserk at the table: a deal, a squad recruited from it, its deployment, and the battle."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from base.errors import UserError
from base.words import _, later, ngettext
from decks.decklist import DeckList, Entry, Zone
from decks.squads import SquadVerdict, best_squad, check_squad
from decks.squads.terms import DEAL, Terms
from simulator.playtest.dealer import Area, Command, Dealer, Gesture
from simulator.playtest.games import berserk_field as field
from simulator.playtest.table import DECK, GRAVEYARD, OPENING, PLAYING, Piece

DEALT, SQUAD, BESIDE = "dealt", "squad", "beside"
DEPLOYING = "deploying"

_STAND_BESIDE = ("Flyer", "Terrain")
_SYMBIOTES = ("Companion", "Parasite")


class BerserkDealer(Dealer):
    AREAS = (
        Area(DEALT, later("Deal")),
        Area(SQUAD, later("Squad")),
        Area(BESIDE, later("Beside the field"), in_play=True),
        Area(GRAVEYARD, later("Graveyard"), pile=True),
        Area(DECK, later("Deck"), pile=True, face_down=True),
        *(Area(cell, cell, in_play=True, cell=True) for cell in field.CELLS),
    )
    TEMPLATE = "playtest/berserk.html"

    def start_of(self, entry: Entry) -> str | None:
        return DECK if entry.zone is Zone.MAIN else None

    def deal(self) -> None:
        self.table.best = None
        self.deal_anew(DEAL, DEALT, gathered_from=(DEALT, SQUAD))
        self._sort(DEALT)

    def played_to(self, piece: Piece) -> str:
        return BESIDE

    def commands(self) -> list[Command]:
        if self.table.stage == OPENING:
            if self.table.best is None:
                best = Command("best", _("Compare with the best squad"), self.compare, key="B")
            else:
                best = Command("take-best", _("Take the best squad"), self.take_best, key="B")
            return [
                Command("deploy", _("Deploy"), self.begin_deploying, key="N", primary=True),
                Command("mulligan", _("Mulligan"), self.mulligan, key="M"),
                best,
            ]
        if self.table.stage == DEPLOYING:
            return [
                Command("battle", _("Start the battle"), self.begin_battle, key="N", primary=True),
                Command("fill", _("Deploy the rest for me"), self.deploy_the_rest, key="D"),
            ]
        return [
            Command("turn", _("Next turn"), self.next_turn, key="N", primary=True),
            Command("roll", _("Roll a die"), self.roll, key="D"),
        ]

    def advice(self) -> str:
        if self.table.stage == OPENING:
            return _("Click cards into the squad, and out of it again.")
        if self.table.stage == DEPLOYING:
            return _("Click a card and then one of the cells that light up, or drag it there.")
        return _("Click a card and then a cell to move it. Click it twice to close or open it.")

    def alarm(self) -> str:
        return self._fault_of(self.table.areas[SQUAD]) if self.table.stage == OPENING else ""

    def gesture(self, piece: Piece, area: Area) -> Gesture | None:
        if self.table.stage == OPENING:
            return Gesture("move", targets[0]) if (targets := self.targets(piece)) else None
        if area.cell or area.id == SQUAD:
            return Gesture("carry")
        return Gesture("tap") if area.in_play and self.table.stage == PLAYING else None

    def targets(self, piece: Piece) -> list[str]:
        area = self.table.area_of(piece)
        if self.table.stage == OPENING:
            return {DEALT: [SQUAD], SQUAD: [DEALT]}.get(area, [])
        if self.table.stage == PLAYING:
            return [*self._cells_for(piece, field.CELLS), BESIDE, GRAVEYARD, DECK]
        if area != SQUAD and area not in field.CELLS:
            return []
        zone = field.deployment_zone(self._held() - {area}, self.table.second)
        return [*self._cells_for(piece, zone), *([SQUAD] if area != SQUAD else [])]

    def move(self, piece: Piece, to: str, *, bottom: bool = False) -> None:
        """A creature takes its symbiote along."""
        source = self.table.area_of(piece)
        carries = source in field.CELLS and self.kind(piece) not in _SYMBIOTES
        for each in self.table.pieces(source) if carries else [piece]:
            self.put(each, to, bottom=bottom)
        if to in (DEALT, SQUAD):
            self._sort(to)

    def note_on(self, piece: Piece) -> str:
        best = self.table.stage == OPENING and piece.id in (self.table.best or ())
        return _("★ Best") if best else ""

    def hindrance(self, piece: Piece) -> str:
        if self.table.stage != OPENING or piece not in self.table.areas[DEALT] or self.alarm():
            return ""
        return self._fault_of([*self.table.areas[SQUAD], piece])

    def context(self) -> dict[str, Any]:
        if self.table.stage != OPENING:
            return {}
        verdict, best = self.verdict(self.table.areas[SQUAD]), self.table.best
        return {
            "verdict": verdict,
            "gold": verdict.gold.budget - verdict.gold.spent,
            "silver": verdict.silver.budget - verdict.silver.spent,
            "element_gold": self._terms().element_gold[len(verdict.elements)],
            "best": None if best is None else self.verdict(map(self.table.find, best)),
        }

    # Recruiting

    def verdict(self, squad: Iterable[Piece]) -> SquadVerdict:
        return check_squad(self._list(squad), self._terms())

    def mulligan(self) -> None:
        self.table.mulligans += 1
        self._terms()  # refuses one that cannot be paid for
        self.deal()

    def compare(self) -> None:
        table = self.table
        offered = table.pieces(SQUAD, DEALT)
        best = best_squad(self._list(offered), self._terms())
        wanted = Counter({entry.card.key: entry.count for entry in best.squad if entry.card})
        table.best = []
        for piece in offered:  # of several copies, those that the player has taken come first
            if wanted[piece.key]:
                wanted[piece.key] -= 1
                table.best.append(piece.id)
        table.said = ngettext(
            "The best squad spends {count} crystal.",
            "The best squad spends {count} crystals.",
            best.crystals,
        ).format(count=best.crystals)

    def take_best(self) -> None:
        for piece in self.table.pieces(SQUAD, DEALT):
            self.move(piece, SQUAD if piece.id in (self.table.best or ()) else DEALT)
        self.table.said = _("The best squad is yours.")

    # Deployment and the battle

    def begin_deploying(self) -> None:
        squad = self.table.pieces(SQUAD)
        if not squad:
            raise UserError(_("Recruit at least one card first."))
        if fault := self._fault_of(squad):
            raise UserError(fault)
        for piece in self.table.pieces(DEALT):
            self.put(piece, DECK)
        self.table.shuffle()
        for piece in squad:
            if self.kind(piece) in _STAND_BESIDE:
                self.put(piece, BESIDE)
        self.table.stage = DEPLOYING
        self.table.said = _("The rest of the deal goes back into the deck.")

    def deploy_the_rest(self) -> None:
        """The toughest cards in front, and the symbiotes once their hosts stand."""

        def order(piece: Piece) -> tuple[bool, int]:
            return self.kind(piece) in _SYMBIOTES, -(getattr(self.card(piece), "life", 0) or 0)

        for piece in sorted(self.table.areas[SQUAD], key=order):
            if cells := self.targets(piece):
                self.put(piece, cells[0])
        self.table.said = _("The squad is deployed.")

    def begin_battle(self) -> None:
        """A symbiote may stay behind: its host may be the opponent's."""
        for piece in self.table.areas[SQUAD]:
            if self.kind(piece) not in _SYMBIOTES:
                raise UserError(_("Deploy “{name}” first.").format(name=piece.name))
        if gaps := field.gaps(self._held(), self.table.second):
            gap = _("Cards stand at the edge only once the middle is full, and {cell} is empty.")
            raise UserError(gap.format(cell=gaps[0]))
        self.next_turn()

    def next_turn(self) -> None:
        self.table.stage = PLAYING
        self.table.turn += 1
        self.untap_all()
        self.table.said = _("All your cards are open.")

    def roll(self) -> None:
        self.table.said = _("The die shows {pips}.").format(pips=self.table.chance().randint(1, 6))

    def _cells_for(self, piece: Piece, cells: Iterable[str]) -> list[str]:
        """The empty ones of these cells or, for a symbiote, any with a lone plain creature."""
        if self.kind(piece) not in _SYMBIOTES:
            return [cell for cell in cells if not self.table.areas[cell]]
        kinds = {cell: list(map(self.kind, self.table.areas[cell])) for cell in field.CELLS}
        return [cell for cell in kinds if kinds[cell] == ["Creature"]]

    def _fault_of(self, squad: Iterable[Piece]) -> str:
        return next((fault.message for fault in self.verdict(squad).violations), "")

    def _held(self) -> set[str]:
        return {cell for cell in field.CELLS if self.table.areas[cell]}

    def _terms(self) -> Terms:
        return Terms.of(self.format, self.table.second, self.table.mulligans)

    def _list(self, pieces: Iterable[Piece]) -> DeckList:
        entries = (Entry(name=piece.name, count=1, card=self.card(piece)) for piece in pieces)
        return DeckList().with_entries(entries)

    def _sort(self, area: str) -> None:
        def order(piece: Piece) -> tuple[bool, int, str, int]:
            card = self.card(piece)
            cost = (card and card.cost) or 0
            return not getattr(card, "elite", False), -cost, piece.name, piece.id

        self.table.areas[area].sort(key=order)
