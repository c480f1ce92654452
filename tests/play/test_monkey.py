from hypothesis import given, settings
from hypothesis import strategies as st

from tests import needs
from tests.play import monkey
from tests.rig import Rig

CLICKS = st.builds("click:{},{}".format, st.integers(0, 479), st.integers(0, 159))
CHARACTERS = st.characters().filter(lambda character: not character.isspace())


@settings(max_examples=20 if needs.THOROUGH else 4)
@given(st.integers(0, 2**32))
def test_long_random_play(seed):
    monkey.play(seed, 500)


@given(
    st.sampled_from(["system", "yahtzee", "farkle"]),
    st.lists(st.sampled_from(monkey.WORDS) | CLICKS | CHARACTERS, max_size=40),
)
def test_any_keys_leave_text_in_its_box_files_whole_and_a_way_out(program, presses):
    rig = Rig(program)
    for words in presses:
        monkey.check_text(rig.press(words))
    monkey.check_files(rig)
    monkey.check_way_out(rig)
