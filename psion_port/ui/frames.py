"""Borders and buttons. Each is a small picture whose middle row and column stretch."""

from functools import cached_property
from itertools import groupby

from psion_port.machine.canvas import CLEAR, Canvas
from psion_port.machine.geometry import Box


class Frame:
    def __init__(self, art: str, halo: int = 0) -> None:
        self._art, self._halo = art, halo

    @cached_property
    def _sprite(self) -> Canvas:
        return Canvas.from_art(self._art)

    @cached_property
    def _bands(self) -> list[list[tuple[int, int, int]]]:
        """The offset, thickness and shade of each band of the top, bottom, left and right edges."""
        pget, corner = self._sprite.image.pget, self._sprite.box.width // 2
        near, far = range(corner), range(corner + 1, 2 * corner + 1)
        edges = [[pget(corner, y) for y in side] for side in (near, far)]
        edges += [[pget(x, corner) for x in side] for side in (near, far)]
        runs = ([list(run) for _, run in groupby(enumerate(edge), lambda p: p[1])] for edge in edges)
        return [[(run[0][0], len(run), run[0][1]) for run in edge if run[0][1] != CLEAR] for edge in runs]

    def draw(self, canvas: Canvas, box: Box) -> None:
        source, rect = self._sprite.image, canvas.image.rect
        corner = source.width // 2
        x, y, width, height = box.inset(-self._halo, -self._halo)
        far_x, far_y = x + width - corner, y + height - corner
        width, height = width - 2 * corner, height - 2 * corner
        top, bottom, left, right = self._bands
        for edge_y, bands, v in ((y, top, 0), (far_y, bottom, corner + 1)):
            canvas.image.blt(x, edge_y, source, 0, v, corner, corner, CLEAR)
            canvas.image.blt(far_x, edge_y, source, corner + 1, v, corner, corner, CLEAR)
            for offset, thickness, shade in bands:
                rect(x + corner, edge_y + offset, width, thickness, shade)
        for edge_x, bands in ((x, left), (far_x, right)):
            for offset, thickness, shade in bands:
                rect(edge_x + offset, y + corner, thickness, height, shade)
        if (middle := source.pget(corner, corner)) != CLEAR:
            rect(x + corner, y + corner, width, height, middle)


DIALOG = Frame(
    """
    ~~~~~.............~~~~~
    ~~~...###########...~~~
    ~~..##+++++++++++##..~~
    ~..#.++++++++++++++#..~
    ~.#+..++++++++++++###.~
    ..#++..++++++++++####..
    .#++++..+.......+#####.
    .#+++++...###....#####.
    .#+++++.##...##..#####.
    .#++++..#.....#..#####.
    .#++++.#.......#.#####.
    .#++++.#.......#.#####.
    .#++++.#.......#.#####.
    .#++++..#.....#..#####.
    .#+++++.##...##.######.
    .#+++++...###...######.
    .#+++++##.....########.
    ..#++################..
    ~.#+#################.~
    ~..#################..~
    ~~..###############..~~
    ~~~...###########...~~~
    ~~~~~.............~~~~~
    """,
    halo=1,
)

MENU = Frame(
    """
    ~~~...........~~~
    ~~..#########..~~
    ~..#+++++++++#..~
    ..#.++++++++++#..
    .#++.+.....++###.
    .#+++..###..####.
    .#++..#...#..###.
    .#++.#.....#.###.
    .#++.#.....#.###.
    .#++.#.....#.###.
    .#++..#...#..###.
    .#+++..###..####.
    .#++##.....#####.
    ..#############..
    ~..###########..~
    ~~..#########..~~
    ~~~...........~~~
    """,
    halo=1,
)

BUTTON = Frame(
    """
    ~#####~
    #....##
    #.+++##
    #.+++##
    #.+++##
    #######
    ~#####~
    """
)

INVERTED_PANEL = Frame(
    """
    ~###~
    #####
    #####
    #####
    ~###~
    """
)

PANEL = Frame(
    """
    ~###~
    #...#
    #...#
    #...#
    ~###~
    """
)

WINDOW = Frame(
    """
    ...###...
    .##~~~##.
    .#~~~~~#.
    #~~~~~~~#
    #~~~~~~~#
    #~~~~~~~#
    .#~~~~~#.
    .##~~~##.
    ...###...
    """
)

# For a screen whose background is grey, where a grey face would vanish.
BOX_BUTTON = Frame(
    """
    ~#######~
    #......##
    #.....+##
    #.....+##
    #.....+##
    #.....+##
    #.+++++##
    #########
    ~#######~
    """
)
