import gzip
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from tools.art import IMG, png
from tools.art.__main__ import files
from tools.art.svg import pair, whole

CODES = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
BACKS = [f"back-{name}.svg" for name in ("ruby", "ocean", "forest", "midnight")]
BUDGETS = {"cards.svg": 22_000, "icon.svg": 1_000} | dict.fromkeys(BACKS, 1_500)


def elements(name):
    return list(ElementTree.parse(IMG / name).iter())


def kind(element):
    return element.tag.rpartition("}")[2]


@pytest.fixture(scope="module")
def sprite():
    return {element.get("id"): element for element in elements("cards.svg")}


def parts(sprite, name):
    """The ids of everything that a face draws, however indirectly."""
    direct = {child.get("href")[1:] for child in sprite[name].iter() if child.get("href")}
    return direct.union(*(parts(sprite, part) for part in direct))


def test_committed_files_match_the_source():
    built = files()
    assert built.keys() == BUDGETS.keys()
    stale = [name for name, text in built.items() if (IMG / name).read_text("utf-8") != text]
    assert not stale, "run python -m tools.art"


def test_every_face_shows_its_own_rank_and_suit_and_no_other(sprite):
    for code in CODES:
        for face in ("", "-compact", "-fan"):
            drawn = parts(sprite, code + face)
            assert {part for part in drawn if re.fullmatch("r.", part)} == {"r" + code[0]}
            assert drawn & set("CDHS") == {code[1]}


def test_plain_suits_exist(sprite):
    for suit in "CDHS":
        assert parts(sprite, f"suit-{suit}") == {suit}


def test_number_cards_have_the_right_number_of_pips(sprite):
    for count, rank in enumerate("23456789T", start=2):
        for suit in "CDHS":
            pips = [use for use in sprite[rank + suit] if use.get("href").startswith("#pip")]
            places = {(pip.get("x"), pip.get("y"), pip.get("transform")) for pip in pips}
            assert len(pips) == len(places) == count


@pytest.mark.parametrize("name", BUDGETS)
def test_ids_are_unique_and_references_resolve(name):
    text = (IMG / name).read_text("utf-8")
    ids = re.findall(r' id="([^"]+)"', text)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]+)', text)) <= {f"#{id_}" for id_ in ids}


@pytest.mark.parametrize("name", BUDGETS)
def test_files_need_no_styles_or_fonts(name):
    for element in elements(name):
        assert kind(element) not in {"style", "script", "text"}
        assert "style" not in element.attrib


def test_sprite_uses_only_what_works_from_an_external_file():
    plain = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle"}
    assert {kind(element) for element in elements("cards.svg")} <= plain


@pytest.mark.parametrize(("name", "budget"), BUDGETS.items())
def test_gzipped_size(name, budget):
    assert len(gzip.compress((IMG / name).read_bytes())) <= budget


@pytest.mark.parametrize(
    ("name", "size", "budget"),
    [
        ("icon-180.png", (180, 180), 10_000),
        ("icon-192.png", (192, 192), 10_000),
        ("icon-512.png", (512, 512), 30_000),
        ("icon-maskable-512.png", (512, 512), 30_000),
        ("preview.png", (1200, 630), 120_000),
    ],
)
def test_pictures(name, size, budget):
    with Image.open(IMG / name) as picture:
        assert picture.size == size
    assert (IMG / name).stat().st_size <= budget


def test_a_palette_keeps_flat_colours_and_transparency_exactly():
    rgba = bytes([13, 77, 50, 255, 0, 0, 0, 0, 250, 246, 235, 128] * 2)
    assert Image.open(io.BytesIO(png.encode(rgba, 3, 2, 3))).convert("RGBA").tobytes() == rgba


def test_half_a_shape_is_completed_by_its_reflection():
    assert whole("M0 0Q4 1 5 6") == "M0 0Q4 1 5 6L-5 6Q-4 1 0 0Z"


def test_relative_commands_are_not_reflected():
    with pytest.raises(ValueError, match="cannot reflect"):
        pair("M0 0l1 1")
