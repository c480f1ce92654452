"""House rules in the page, which cannot solve them but can be given their solution."""

from tests.files.zips import zip_of
from tests.play.test_house_solving import NAME, RULES, coached
from tests.solve import solved


def test_a_zip_brings_a_house_game_and_then_its_solution(open_tab, tmp_path):
    tab, drive = open_tab("#farkle").start(), coached().drive

    def load():
        (tmp_path / "saves.zip").write_bytes(zip_of(drive))
        tab.click("#open-saves")
        tab.page.set_input_files("#picker", tmp_path / "saves.zip")
        tab.until("document.querySelector('#saves label')").click("#load-zip")

    def coach_says(words):
        return tab.press("diamond diamond").says(words)

    load()
    tab.reload().press("enter")
    assert coach_says("is an estimate")
    drive.write(NAME, solved.packed(RULES))
    load()
    assert coach_says("chance of winning")
    tab.reload().press("enter")
    assert coach_says("chance of winning")
