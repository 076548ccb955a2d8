"""Our conditions, finishes and languages, and the words that people and apps have for them."""

from collections.abc import Mapping

from cards.names import name_key

CONDITIONS = {  # best first
    "mint": "Mint",
    "near_mint": "Near mint",
    "lightly_played": "Lightly played",
    "moderately_played": "Moderately played",
    "heavily_played": "Heavily played",
    "damaged": "Damaged",
}
FINISHES = {"nonfoil": "Non-foil", "foil": "Foil", "etched": "Etched foil"}
LANGUAGES = {  # by Scryfall's codes, which the catalogue uses
    "en": "English",
    "de": "German",
    "fr": "French",
    "it": "Italian",
    "es": "Spanish",
    "pt": "Portuguese",
    "ja": "Japanese",
    "ko": "Korean",
    "ru": "Russian",
    "zhs": "Simplified Chinese",
    "zht": "Traditional Chinese",
    "hu": "Hungarian",
    "he": "Hebrew",
    "la": "Latin",
    "grc": "Ancient Greek",
    "ar": "Arabic",
    "sa": "Sanskrit",
    "ph": "Phyrexian",
    "qya": "Quenya",
}


def by_word(ladder: Mapping[str, str], **others: str) -> dict[str, str]:
    """Each id under the `name_key` of itself, of its label, and of its other words."""
    return {
        name_key(word): step
        for step, label in ladder.items()
        for word in (step, label, *others.get(step, "").split(","))
        if word
    }


# Europe's ladder has seven steps and reuses America's words for worse cards: its Light Played
# is two steps below Excellent, which is America's Lightly Played.
_CONDITION_WORDS = by_word(
    CONDITIONS,
    mint="m,mt,new",
    near_mint="nm,nm/m,m/nm,near mint/mint,идеальное",
    lightly_played="lp,sp,ex,excellent,slightly played,good (lightly played),отличное",
    moderately_played="mp,gd,good,light played,played,хорошее",
    heavily_played="hp,pl,heavy played",
    damaged="d,dmg,po,poor,плохое",
)
_FINISH_WORDS = by_word(
    FINISHES,
    nonfoil="normal,regular,no,n,false,0,-,nf,none,nein,falsch,нет,ложь,обычная",
    foil="f,yes,y,x,true,1,premium,holo,ja,wahr,да,истина,фойл,фойла,фольга",
    etched="e,foil etched",
)
_LANGUAGE_WORDS = by_word(
    LANGUAGES,
    en="eng,englisch,английский,англ",
    de="ger,deu,deutsch,немецкий",
    fr="fra,fre,français,französisch,французский",
    it="ita,italiano,italienisch,итальянский",
    es="sp,spa,español,spanisch,испанский",
    pt="por,pt-br,português,portuguese (brazil),португальский",
    ja="jp,jpn,japanisch,日本語,японский",
    ko="kr,kor,корейский",
    ru="rus,russisch,русский,рус",
    zhs="cs,cn,zh,zh-cn,zh-hans,chinese,chinese simplified,chinese (s),s-chinese,китайский",
    zht="ct,tw,zh-tw,zh-hant,chinese traditional,chinese (t),t-chinese",
    hu="hun,magyar",
)


def condition_named(word: str) -> str | None:
    # TCGplayer's price lists put the finish after the condition.
    return _CONDITION_WORDS.get(name_key(word).removesuffix("foil"))


def finish_named(word: str) -> str | None:
    """Any special treatment, such as "Surge Foil", is a foil."""
    key = name_key(word)
    if key in _FINISH_WORDS:
        return _FINISH_WORDS[key]
    return "etched" if "etched" in key else "foil" if key.endswith("foil") else None


def language_named(word: str) -> str | None:
    return _LANGUAGE_WORDS.get(name_key(word))
