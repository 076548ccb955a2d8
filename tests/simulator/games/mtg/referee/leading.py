"""Phase's engine plays a trial, and says what it chose and what came of it."""

from contextlib import suppress
from dataclasses import dataclass, field

import phase
from msgspec import json
from phase.gen import process_group

from simulator.games.mtg.text.parser import atomic_faces
from tests.simulator.games.mtg.positions import ME, THEM
from tests.simulator.games.mtg.referee.facts import KEYWORDS, Names, permanent_facts
from tests.simulator.games.mtg.referee.trials import (
    POOL,
    Attack,
    NextTurn,
    Play,
    Refill,
    View,
    label,
)

MOST_WAYS = 8  # of one play
MOST_YESES = 4  # to like questions in one step
MOST_ACTIONS = 200  # in one step
MANA = ("White", "Blue", "Black", "Red", "Green", "Colorless")
_PASS = {"type": "PassPriority"}
_NEVER = {"CancelCast", "Concede", "TapLandForMana", "UntapLandForMana", "BackToManaPayment"}
_SOURCES = ("object_id", "source_id", "equipment_id", "vehicle_id", "spacecraft_id", "mount_id")
_THINGS = ("cards", "targets", "target", "new_targets", "target_id", "keep", "pile_a")
_THINGS += ("creature_ids", "creature_id")
_PAYMENTS = ("PhyrexianPayment", "ManaPayment")  # we have one way to pay, by design
_NUMBERS = {"ChooseX": "value", "SubmitPayAmount": "amount"}
_LIKED = ("Elf", "Green", "Forest", "Creature", "Doom")  # when something is to be named
_KEPT = ("Spark", "Cub", "Forest", "Doom", "Musing")  # for later steps


class StuckError(Exception):
    """Phase cannot go on, or asks what this driver cannot answer."""


class WithdrawnError(StuckError):
    """Phase offered a play that then turned out to be impossible."""


@dataclass
class Line:
    """One way through a step."""

    play: str = ""  # the card that was played
    chosen: list = field(default_factory=list)
    prompts: list = field(default_factory=list)
    view: View = field(default_factory=View)
    then: "Stage | None" = None


@dataclass
class Stage:
    step: object
    lines: list
    stuck: str = ""


def _unlisted(prompt):
    """Answers to the prompts for which phase lists none."""
    kind, data = prompt["type"], prompt["data"]
    if kind == "PayCost":
        return [{"type": "SelectCards", "data": {"cards": data["choices"][: data["count"]]}}]
    if kind == "ChooseFromZoneChoice":
        return [{"type": "SelectCards", "data": {"cards": data["cards"][:1]}}]
    if kind == "ManaSourceSelection":
        return [{"type": "ActivateManaSource", "data": {"selection": e}} for e in data["options"]]
    if kind == "TargetSelection" and (legal := data["selection"]["current_legal_targets"]):
        return [{"type": "ChooseTarget", "data": {"target": each}} for each in legal]
    is_dead_end = kind in ("ModeChoice", "ChooseXValue", "ManaPayment")
    raise (WithdrawnError if is_dead_end else StuckError)(f"no answer to {kind}")


_faces = {}


def _faces_of(card):
    if card.name not in _faces:
        shared = {"identifiers": {"scryfallOracleId": card.name}}  # which joins a card's faces
        faces = [face | shared for face in atomic_faces(card)]
        faces = [f if f["manaCost"] else f | {"colorIndicator": f["colors"]} for f in faces]
        process_group(faces, _faces.setdefault(card.name, {}))
    return _faces[card.name]


class Leader:
    def __init__(self, subject, trial):
        self.names = Names(subject)
        cards = [card for cards in trial.zones.values() for card in cards]
        faces = {key: face for card in cards for key, face in _faces_of(card).items()}
        self.engine = phase.Engine.from_json(json.encode(faces).decode())
        self._set_up(trial.zones)

    def _set_up(self, zones):
        decks = [[], []]
        for key, cards in zones.items():
            decks[key.startswith("their_")] += [card.front.name for card in cards]
        self.game = self.engine.new_game(*decks, first_player=0)
        while self.game.phase != "PreCombatMain":
            self.game.apply(self._asked(self.game.waiting_for()), self.game.actions()[0])
        envelope = self.game.state()
        state = envelope["state"]
        unplaced = list(state["objects"].values())
        if len(unplaced) != sum(map(len, decks)):
            raise StuckError("it does not know the card")
        for player in state["players"]:
            player["hand"], player["library"] = [], []
        for key, cards in zones.items():
            seat, zone = int(key.startswith("their_")), key.removeprefix("their_")
            for card in cards:
                it = next(o for o in unplaced if (o["owner"], o["name"]) == (seat, card.front.name))
                unplaced.remove(it)
                it["zone"], it["timestamp"] = zone.capitalize(), state["next_timestamp"]
                state["next_timestamp"] += 1
                if zone == "battlefield":
                    it["entered_battlefield_turn"] = 0
                (state if zone == "battlefield" else state["players"][seat])[zone].append(it["id"])
        for record in ("zone_changes_this_turn", "resolved_rules_journal"):  # of the opening hands
            del state[record]
        self._saved, self.game = envelope, None

    # A game is loaded or saved only when it must be, since either takes long.

    def save(self):
        self._saved = self._saved or self.game.state()
        return self._saved

    def restore(self, saved):
        if saved is not self._saved or self.game is None:
            self._saved, self.game = saved, self.engine.load_game(json.encode(saved).decode())

    def apply(self, action):
        self._saved, seat = None, self._asked(self.game.waiting_for())
        try:
            self.game.apply(seat, action)
        except (ValueError, RuntimeError) as error:
            if "Wrong player" not in str(error):
                is_dead_end = "Cannot pay" in str(error) or "No legal targets" in str(error)
                raise (WithdrawnError if is_dead_end else StuckError)(error) from None
            self.game.apply(1 - seat, action)  # who controls that player

    def lead(self, steps):
        """The stage of the first step, whose lines lead on to the others."""
        if not steps:
            return None
        step, rest = steps[0], steps[1:]
        if isinstance(step, Refill):
            unit = {"source_id": 0, "snow": False, "restrictions": []}
            pool = [unit | {"color": color} for color in MANA for _ in range(POOL)]
            self.save()["state"]["players"][0]["mana_pool"]["mana"] = pool
            self.game = None
            return Stage(step, [Line(then=self.lead(rest))])
        if self.game is None:
            self.restore(self._saved)
        if self.game.waiting_for()["type"] == "GameOver":
            return None
        if isinstance(step, Play) and step.needs and not self._has(step.needs):
            return self.lead(rest)
        try:
            lines = self._plays(step, rest) if isinstance(step, Play) else [self._line(step)]
        except (StuckError, ValueError, RuntimeError) as error:
            return Stage(step, [], stuck=str(error))
        if not isinstance(step, Play):
            lines[0].then = self.lead(rest)
        return Stage(step, lines)

    def _has(self, name):
        return any(self.names.card(it["name"]) == name for it in self.game.battlefield())

    def _plays(self, step, rest):
        """A line that plays nothing says that there was nothing to play."""
        if self._asked(self.game.waiting_for()) != step.player - 1:
            self.apply(_PASS)
        if not step.in_every_way:
            line = self._plain_line(step)
            line.then = self.lead(rest) if line.play or step.player == ME else None
            return [line]
        plays = [each for each in self._actions() if self._source(each).startswith(step.card)]
        saved, lines = self.save() if plays else None, []
        for play in plays:
            for line in self._ways(step, play, saved):
                if all(line.view != other.view for other in lines):
                    line.then = self.lead(rest if not lines else (NextTurn(),) * bool(rest))
                    lines.append(line)
        if plays and not lines:
            self.restore(saved)
        return lines or [Line(then=self.lead(rest))]

    def _plain_line(self, step):
        """A card in the hand is simply tried, since listing all actions takes long."""
        for it in self.game.hand(step.player - 1):
            if it["name"] == step.card:
                data = {"object_id": it["id"], "card_id": it["card_id"]}
                is_land = "Land" in it["card_types"]["core_types"]
                cast = {"type": "CastSpell", "data": data | {"targets": []}}
                play = {"type": "PlayLand", "data": data} if is_land else cast
                with suppress(StuckError):
                    return self._line(step, play)
        plays = [each for each in self._actions() if self._source(each) == step.card]
        return self._line(step, plays[0]) if plays else Line()

    def _ways(self, step, play, saved):
        """With the favourite answers, and then with one other answer at a time."""
        ways = [{}]
        for way in ways:
            self.restore(saved)
            try:
                line = self._line(step, play, way)
            except WithdrawnError:
                line = None
            if not way:
                ways += [{n: k} for n, more in enumerate(self._others) for k in more][:MOST_WAYS]
            if line:
                yield line

    def _source(self, action):
        """The card of a play that is no mana ability."""
        data = action.get("data") or {}
        source = next((data[key] for key in (*_SOURCES, "source") if key in data), None)
        if source is None:
            return ""
        it = self.game.object(source)
        if "ability_index" in data and data["ability_index"] < len(it["abilities"]):
            ability = it["abilities"][data["ability_index"]]
            if ability.get("is_mana_ability"):
                return ""
        return self.names.card(it["name"])

    def _actions(self):
        return [each.to_dict() for each in self.game.actions() if each.kind not in _NEVER]

    def _line(self, step, play=None, way=None):
        """`way` has, for some prompts by their number, the rank of the answer to give."""
        line, turn, self._others = Line(), self.game.turn, []
        if play:
            line.play = self._source(play)
            self.apply(play)
        for _ in range(MOST_ACTIONS):
            prompt = self.game.waiting_for()
            if prompt["type"] == "GameOver" or self._is_done(step, prompt, turn):
                self._look(line.view)
                return line
            if prompt["type"] == "Priority":
                self.apply(_PASS)
            elif prompt["type"] in ("DeclareAttackers", "DeclareBlockers"):
                self._declare(step, prompt, line)
            else:
                self._answer(step, prompt, line, (way or {}).get(len(self._others), 0))
        raise StuckError(f"no end of {prompt['type']}")

    def _is_done(self, step, prompt, turn):
        game = self.game
        if prompt["type"] != "Priority":
            return False
        if isinstance(step, Attack) and game.phase != "PostCombatMain" and game.turn == turn:
            return False
        if isinstance(step, NextTurn) and (game.turn == turn or game.phase != "PreCombatMain"):
            return False
        if isinstance(step, Play) and step.is_held:
            return self._asked(prompt) == 0
        return not game.stack()

    def _asked(self, prompt):
        data = prompt.get("data", {})
        if "player" in data:
            return data["player"]
        return data["pending"][0]["player"] if "pending" in data else self.game.priority_player()

    def _declare(self, step, prompt, line):
        data, facts = prompt["data"], line.view.facts
        if prompt["type"] == "DeclareAttackers":
            foes = data.get("valid_attack_targets_by_attacker") or {}
            able = [it for it in data["valid_attacker_ids"] if foes.get(str(it), True)]
            facts |= {f"{self._label(it)} may attack": 1 for it in able}
            foe = {"type": "Player", "data": 1 - data["player"]}
            wish = {"attacks": [[it, foe] for it in able if isinstance(step, Attack)]}
        else:
            pairs = [(int(a), b) for a, foes in data["valid_block_targets"].items() for b in foes]
            pairs = [(a, b) for a, b in pairs if self._has_enough(b, pairs)]
            named = [(self._label(a), self._label(b)) for a, b in pairs]
            facts |= {f"{a} may block {b}": 1 for a, b in named}
            ours = [
                p
                for p, n in sorted(zip(pairs, named, strict=True), key=lambda e: e[1])
                if self.names.front in str(n)
            ]
            wish = {"assignments": ours[:1]}
        action = {"type": prompt["type"], "data": wish}
        try:
            self.apply(action)
        except StuckError:
            action = self._actions()[0]
            self.apply(action)
        line.chosen += [self._label(it) for it, _ in action["data"].get("attacks", [])]
        blocks = action["data"].get("assignments", [])
        line.chosen += [f"{self._label(a)} blocks {self._label(b)}" for a, b in blocks]

    def _has_enough(self, attacker, pairs):
        """Phase lists a lone blocker for an attacker with menace, and then refuses it."""
        blockers = sum(foe == attacker for _, foe in pairs)
        return blockers > ("Menace" in self.game.object(attacker)["keywords"])

    def _answer(self, step, prompt, line, rank):
        kind, actions = prompt["type"], self._actions() or _unlisted(prompt)
        if kind == "ManaPayment" and _PASS in actions:
            actions = [_PASS]
        if line.prompts.count(f"{kind}: yes") >= MOST_YESES and kind.startswith("Optional"):
            rank = 1  # or a loop would never end
        answers = [(self._choices(action), action) for action in actions]
        aim = getattr(step, "aim", "")
        answers.sort(key=lambda answer: self._dislike(answer[0], aim))
        things = {c for choices, _ in answers for c in choices if c.startswith(("my ", "their "))}
        if kind.endswith(("TargetSelection", "Retarget", "RetargetChoice")) and len(things) > 1:
            line.view.facts |= {f"{each} may be targeted": 1 for each in things}
        if kind in ("SearchChoice", "RevealChoice") and len(things) > 1:
            line.view.picks.append(things)
        last = len(answers) - 1
        is_a_pick = things or kind in ("NamedChoice", "OrderTriggers", "ChooseXValue")
        others = [last][:last] if is_a_pick else range(1, last + 1)
        self._others.append(() if kind in _PAYMENTS else others)
        choices, action = answers[min(rank, last)]
        line.prompts.append(f"{kind}: {', '.join(choices) or action.get('data', action['type'])}")
        if kind not in ("ScryChoice", "SurveilChoice"):
            line.chosen += choices
        self.apply(action)

    def _dislike(self, choices, aim):
        """Say yes, take as much as there is, and aim at them before me."""
        if aim in choices or set(choices) & {*_LIKED, "yes", "number 2"}:
            return (0,)
        kept = sum(c.partition(" ")[2] in (*_KEPT, self.names.front) for c in choices)
        return 1, "no" in choices, -len(choices), kept, [(c.startswith("my"), c) for c in choices]

    def _choices(self, action):
        """In the words in which our engine's options are labelled too."""
        kind, data = action["type"], action.get("data") or {}
        if kind in _NUMBERS:
            return [f"number {data[_NUMBERS[kind]]}"]
        if kind == "SelectModes":
            return [f"mode {index + 1}" for index in data["indices"]]
        if kind == "ChooseBranch":
            return [f"mode {data['index'] + 1}"]
        if kind == "ChooseOption":
            return [data["choice"]]
        if kind in ("DecideOptionalEffect", "DecideOptionalCost", "PayUnlessCost"):
            return ["yes" if True in data.values() else "no"]
        things = []
        for key in _THINGS:
            given = data.get(key)
            things += given if isinstance(given, list) else [given] * (given is not None)
        return [self._label(it) for it in things]

    def _label(self, it):
        if isinstance(it, dict):
            if "Player" in it:
                return label(it["Player"] + 1, "player")
            it = it["Object"]
        for entry in self.game.stack():
            if entry["id"] == it and entry["source_id"] != it:
                return label(entry["controller"] + 1, "ability")
        thing = self.game.object(it)
        seat = thing["controller" if thing["zone"] in ("Battlefield", "Stack") else "owner"]
        return label(seat + 1, self._name(thing))

    def _name(self, thing):
        if thing["face_down"] and thing["zone"] == "Battlefield":
            return "face-down"
        return self.names.card(thing["name"])

    def _look(self, view):
        game, facts = self.game, view.facts
        if (prompt := game.waiting_for())["type"] == "GameOver":
            facts.clear()
            winner = prompt["data"]["winner"]
            facts.update(label(seat + 1, "game is lost") for seat in (0, 1) if seat != winner)
            return
        for player in (ME, THEM):
            seat = game.player(player - 1)
            numbers = {
                "life": seat["life"],
                "mana": len(seat["mana_pool"]["mana"]),
                "poison": seat["poison_counters"],
                "energy": seat["energy"],
            }
            facts.update(label(player, f"{what} is {n}") for what, n in numbers.items())
            for zone in ("hand", "graveyard", "library"):
                names = [self._name(game.object(it)) for it in seat[zone]]
                facts.update(f"{label(player, name)} in {zone}" for name in names)
            view.libraries[player] = names
        for it in game.exile():
            if not it.get("is_token") and not it.get("is_copy"):
                facts[f"{label(it['owner'] + 1, self._name(it))} in exile"] += 1
        for it in game.battlefield():
            if it.get("phase_status", {}).get("status", "PhasedIn") == "PhasedIn":
                facts.update(self._permanent(it))

    def _permanent(self, it):
        host = it["attached_to"]
        if host:
            host = self._label({host["type"]: host["data"]})
        keywords = {each.lower() for each in it["keywords"] if isinstance(each, str)}
        return permanent_facts(
            label(it["controller"] + 1, self._name(it)),
            types={each.lower() for each in it["card_types"]["core_types"]},
            colors={each.lower() for each in it["color"]},
            size=(it["power"], it["toughness"]),
            damage=it["damage_marked"],
            is_tapped=it["tapped"],
            counters={_COUNTERS.get(kind, kind.lower()): n for kind, n in it["counters"].items()},
            keywords={each for each in KEYWORDS if each.replace(" ", "") in keywords},
            host=host,
        )


_COUNTERS = {"P1P1": "+1/+1", "M1M1": "-1/-1"}
