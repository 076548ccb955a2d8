"""Keywords that stand for whole sentences, and the English in which a user may write effects."""

from simulator.games.berserk.reading.splitting import pattern

# By the glossary (lines 727 to 785) or, for the newer «рывок» and «заряд», the cards' reminders.
_KEYWORDS = {
    r"рывок": "при атаке может переместиться на соседнюю клетку не по диагонали (1 раз за ход)",
    r"заряд": "в начале вашего хода получить {counter}. при движении потерять {counter}",
    r"ловкость": "когда получает раны может переместиться на соседнюю клетку (1 раз за ход)",
    r"угасание #": r"в начале вашего хода, если открыт, раниться на \1",
    r"жажда #": "до начала вашего хода, если закрыт, не открывается в свой следующий ход. "
    r"до начала вашего хода, если закрыт, может ранить стоящее рядом небестелесное существо на \1; "
    "открыться",
    r"ловец душ #": r"при гибели существа получить {counter}. максимум \1 {counter}",
    r"ярость #": r"в конце вашего хода, если не атаковал в этот ход, получить {counter}. "
    r"максимум \1 {counter}. при атаке может потерять {counter}, при этом открыться",
    r"щит архааля #": r"-1 от немагических атак за каждое стоящее рядом отравленное существо "
    r"(максимум \1)",
    r"({tap}: .+) \((\+\d к [^()]+)\)": r"\1. \2",
    r"в начале боя может объявить простой безответный удар по карте противника, "
    r"не закрываясь при этом": "авангард",
    r"начинает (?:бой|игру) с (.+)": r"в начале боя получить \1",
    r"имеет [\"«] ?([^\"«»]+?) ?[\"»]": r"\1",
    r"отпор: [\"«] ?([^\"«».]+?) ?[\"»]": r"отпор: \1",
    r"отпор: «([^«».]+)\. ([^«».]+)»": r"отпор: \1. отпор: \2",
}
_POWER = r"(?:for )?(\d{1,3}(?:-\d{1,3}-\d{1,3})?)"
_ATTACKS = {
    r"sho(?:o)?t": "выстрел",
    r"throw": "метание",
    r"discharge": "разряд",
    r"magic strike": "магический удар",
    r"special strike": "особый удар",
    r"strike across a row": "{uchr}",
    r"finish": "добивание",
    r"wound(?: a creature)?": "ранить существо",
    r"heal(?: a creature)?": "излечить существо",
}
_ENGLISH = {
    **{rf"(?:tap: )?{en} {_POWER}": rf"{{tap}}: {ru} на \1" for en, ru in _ATTACKS.items()},
    **{
        rf"(?:tap: )?{en} {_POWER},? range #": rf"{{tap}}: {ru} на \1, дальность \2"
        for en, ru in _ATTACKS.items()
    },
    r"\+# (?:to )?strikes?": r"+\1 к {strike}",
    r"-# from strikes": r"-\1 от {strike}",
    r"-# from ranged attacks": r"-\1 от дальних атак",
    r"(?:strikes poison for|poison) #": r"при {strike} атакованный получает отравление на \1",
    r"\+# moves?": r"+\1 к {move}",
    r"jump,? (?:range )?#": r"прыжок, дальность \1",
    r"teleport(?:ation)?": "телепортация",
    r"attack experience #": r"{ova} \1",
    r"defen[cs]e experience #": r"{ovz} \1",
    r"shooting experience #": r"{ovs} \1",
    r"armou?r #": r"{armor} \1",
    r"regeneration #": r"{regen} \1",
    r"incarnation #": r"инкарнация \1",
    r"direct(?:ed)? strike": "{direct}",
    r"unanswered strike": "безответный удар",
    r"vampirism": "вампиризм",
    r"corpse[ -]eating": "трупоедство",
    r"vanguard": "авангард",
    r"dash": "рывок",
    r"horde": "орда",
    r"formation: (.+)": r"строй: \1",
    r"protection from shots": "{zov}",
    r"protection from throws": "{zot}",
    r"protection from discharges": "{zor}",
    r"protection from magic": "{zom}",
    r"protection from spells": "{zoz}",
    r"protection from poison": "{zoo}",
    r"protection from flyers": "{zoal}",
}
_MEANINGS = [(pattern(words), meaning) for words, meaning in (_KEYWORDS | _ENGLISH).items()]


def expand(text: str) -> list[str] | None:
    for words, meaning in _MEANINGS:
        if match := words.fullmatch(text):
            return match.expand(meaning).split(". ")
    return None
