import wave
from array import array
from collections import Counter
from itertools import pairwise

import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from psion_port.hosts.shared import speaker
from psion_port.machine.buzzer import LOUD, QUIET, Note
from psion_port.machine.canvas import BLACK, PAPER, Canvas
from psion_port.machine.charset import CHARACTERS, fit_name
from psion_port.machine.clock import Clock
from psion_port.machine.dice import DiceCup
from psion_port.machine.keys import Key, Keyboard
from psion_port.ui import font


def chi_square(items, kinds):
    counts, expected = Counter(items), len(items) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("seed", range(3))
def test_the_dice_are_fair_singly_and_in_pairs(seed):
    faces = DiceCup(seed).throw(120_000)
    # The 0.1% points for 5 and 35 degrees of freedom.
    assert chi_square(faces, 6) < 20.52
    assert chi_square(list(zip(faces[::2], faces[1::2], strict=True)), 36) < 66.62


def test_given_faces_come_before_the_seeded_stream():
    assert DiceCup(5, [6, 6]).throw(12) == (6, 6, *DiceCup(5).throw(10))


@pytest.mark.parametrize(("name", "repeats"), [("left", 12), ("x", 12), ("enter", 0), ("esc", 0), ("tab", 0)])
def test_keys_repeat_after_three_quarters_of_a_second_sixteen_times_a_second(name, repeats):
    clock, seen = Clock(), []
    keyboard = Keyboard(clock)
    keyboard.hold(Key(name), "finger")
    for frame in range(1, 120):
        if frame == 88:
            keyboard.release("finger")
        clock.now = frame / 60
        if keyboard.take_repeat():
            seen.append(frame)
    assert len(seen) == repeats
    assert all(frame >= 45 for frame in seen)


@pytest.mark.parametrize(
    ("typed", "fitted"),
    [
        ("Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Łukáš Œ", "Lukás OE"),
        ("Иван B", "???? B"),
        ("  a \t b\n", "a b"),
        ("Alexander the Great", "Alexander"),
    ],
)
def test_names_are_fitted_to_the_machine(typed, fitted):
    assert fit_name(typed, 10) == fitted


@given(st.text())
def test_any_name_fits_and_stays_as_it_is(text):
    name = fit_name(text, 10)
    assert set(name) <= CHARACTERS
    assert len(name.encode("cp850")) <= 10
    assert fit_name(name, 10) == name


@pytest.mark.parametrize(
    "face", [font.SWISS13, font.SWISS11, font.SWISS8, font.MONO8], ids=lambda each: each.face
)
def test_each_face_has_code_page_850_at_its_height(face):
    assert set(face.glyphs) >= CHARACTERS
    assert all(len(rows) == face.height and len(set(map(len, rows))) == 1 for rows in face.glyphs.values())
    accented = [face.glyphs[letter] for letter in "eèéêëAÀÁÂÃÄÅ"]
    assert len(set(accented)) == len(accented)


def test_swiss_13_has_the_measured_advances():
    advances = {
        **{3: " !',.;il|", 4: ":", 5: "I[]_j", 6: '"()-frt', 7: "<=>{}~"},
        **{8: "0123456789$/?EFJL\\^abcdeghknopqsuvxyz", 9: "#*+ABCDHOPQRSTUVXYZ", 10: "&@GKN", 11: "%MWmw"},
    }
    for advance, characters in advances.items():
        assert {font.SWISS13.width(character) for character in characters} == {advance}


def test_the_speaker_plays_the_buzzers_pitch_length_and_volume(tmp_path):
    def record(volume):
        sound = pyxel.Sound()
        sound.mml(speaker.to_mml((Note(640, 16),), volume))
        sound.save(str(tmp_path / "note"), 0.5)
        with wave.open(str(tmp_path / "note.wav")) as file:
            return sound.total_sec(), array("h", file.readframes(file.getnframes()))

    seconds, samples = record(LOUD)
    level = max(samples) // 2
    signs = [sample > 0 for sample in samples if abs(sample) > level]
    assert seconds == pytest.approx(0.5, abs=0.01)
    assert sum(one < other for one, other in pairwise(signs)) == pytest.approx(512_000 / 640 * 0.5, rel=0.02)
    assert max(record(QUIET)[1]) == pytest.approx(max(samples) / 4, rel=0.05)


def test_the_two_dots_of_a_bold_letter_stay_apart():
    canvas = Canvas(12, 13, PAPER)
    font.write(canvas, "ë", canvas.area, font.SWISS13_BOLD)
    assert bytes([BLACK, PAPER, BLACK]) in bytes(canvas.pixels()[:12])
