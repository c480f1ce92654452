"""The cart's rules, coaches and save code inside Pyodide give the bytes that they give here."""

import subprocess
import zipfile

from tests import needs

PLAY = """
from psion_port.games.farkle import computer
from psion_port.apps.farkle import save as farkle_save
from psion_port.games.farkle.game import Game as Farkle
from psion_port.games.seats import Level, seat
from psion_port.games.yahtzee import coach
from psion_port.apps.yahtzee import save as yahtzee_save
from psion_port.games.yahtzee.game import Game, Move
from psion_port.apps.shared.saved import Play
from psion_port.apps.yahtzee.costs import RunningCosts
from psion_port.machine.charset import fit_name
from psion_port.machine.dice import DiceCup

throw, files = DiceCup(7).throw, []

def keep(form, saved):
    files.append(form.encode(saved))
    assert form.decode(files[-1]) == saved

game, costs = Game.start(throw), RunningCosts()
while not game.over:
    game, costs = game.roll(throw), costs.after_move(game, Move())
    box = next(move.box for move, _ in coach.rank(game) if move.box is not None)
    game, costs = game.score(box, throw), costs.after_move(game, Move(box))
    play = yahtzee_save.SoloPlay(game, costs=costs)
    keep(yahtzee_save.FORMAT, yahtzee_save.Saved(owner=fit_name("Zoë Dvořák", 16), play=play))

game = Farkle.start(seat(["computer", "computer"]), 4000)
while game.winner is None:
    game = game.play(computer.decide(game, Level.PERFECT), throw)
    keep(farkle_save.FORMAT, farkle_save.Saved(play=Play(game)))

result = b"".join(files).hex()
"""

NODE = """
const [folder, cart, code] = process.argv.slice(1);
require(folder).loadPyodide().then((pyodide) => {
  pyodide.mountNodeFS("/cart", cart);
  // Nothing here draws.
  pyodide.registerJsModule("pyxel", { Image: null });
  console.log(pyodide.runPython("import sys; sys.path.insert(0, '/cart')\\n" + code + "result"));
}).catch((error) => console.error(error.message));
"""


@needs.thorough
def test_whole_games_save_the_same_bytes_in_pyodide(built, tmp_path):
    with zipfile.ZipFile(built[0]) as cart:
        cart.extractall(tmp_path)
    command = [needs.program("node"), "-e", NODE, needs.folder(needs.PYODIDE), tmp_path / "psion-port", PLAY]
    there = subprocess.run(command, capture_output=True, text=True, timeout=300)
    here = {}
    exec(PLAY, here)
    assert len(here["files"]) > 20
    assert there.stdout.strip() == here["result"], there.stderr[-900:]
