import pytest

from cards.names import fold, name_key


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("Lim-Dûl’s  Vault", "lim-dul's vault"),
        ("ÜBERDRAGON", "uberdragon"),
        ("Æther Vial", "aether vial"),
        ("Ёж — КОЛЮЧИЙ", "еж - колючий"),
        ("ＦＵＬＬ\u00a0width", "full width"),
    ],
)
def test_case_accents_and_typography_fold(typed, folded):
    assert fold(typed) == folded


def test_short_i_is_a_letter_of_its_own():
    assert fold("мой") != fold("мои")


def test_a_name_that_differs_in_punctuation_alone_has_the_same_key():
    assert name_key("Bronze Arm Tribe") == name_key("bronze-arm, tribe!") == "bronzearmtribe"
