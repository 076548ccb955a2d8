import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.encodings import decode
from deckwright.errors import UserError

RUSSIAN = ["3 Кочевник\n3 Лёккен\n", "Орк", "3 Ёж", "3x Ост", "Кoчевник", "Count,Name\n3,Орк"]
WESTERN = ["4 Lim-Dûl's Vault", "Æther Vial", "Shock ×4", "Shock×4", "Déjà Vu", "1 Urza’s", "Ação"]


@pytest.mark.parametrize("text", RUSSIAN + WESTERN)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_read_with_or_without_its_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", RUSSIAN)
def test_one_russian_word_is_enough_for_windows_1251(text):
    assert decode(text.encode("cp1251")) == text


@pytest.mark.parametrize("text", WESTERN)
def test_one_accent_is_enough_for_windows_1252(text):
    assert decode(text.encode("cp1252")) == text


def test_lines_pasted_from_two_files_keep_their_own_encodings():
    assert decode("3 Орк\n".encode() + "3 Ост\n".encode("cp1251")) == "3 Орк\n3 Ост\n"


def test_a_cut_off_letter_spoils_only_itself():
    assert decode("3 Кочевник".encode()[:-1]) == "3 Кочевни\ufffd"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)), "binary data"),
        (bytes(100), "binary data"),
        (b"PK\x03\x04 and so on", "zip archive"),
        (b"%PDF-1.7", "PDF"),
        (codecs.BOM_UTF16_LE + b"4\0 \0S", "UTF-16 text, but is cut off"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(UserError, match=cause):
        decode(data)


@given(st.binary())
def test_any_bytes_give_storable_text_or_a_clear_error(data):
    try:
        text = decode(data)
    except UserError:
        return
    assert b"\0" not in text.encode()
