"""Borders and buttons. Each is a small picture whose middle row and column stretch."""

from functools import cached_property, lru_cache
from itertools import groupby

from psion_port.machine.canvas import CLEAR, Canvas
from psion_port.machine.geometry import Rect

# Where a corner goes and where it is in the picture, and the arguments of a `rect`.
_Corner = tuple[int, int, int, int]
_Fill = tuple[int, int, int, int, int]


class Frame:
    def __init__(self, art: str, halo: int = 0) -> None:
        """The halo is how much of the art lies outside the area, to part it from what is behind."""
        self._art, self._halo = art, halo

    @cached_property
    def _sprite(self) -> Canvas:
        return Canvas.from_art(self._art)

    @cached_property
    def _bands(self) -> list[list[tuple[int, int, int]]]:
        """Returns the offset, thickness and shade of each band of the top, bottom, left and right edges."""
        pget, corner = self._sprite.image.pget, self._sprite.area.width // 2
        near, far = range(corner), range(corner + 1, 2 * corner + 1)
        edges = [[pget(corner, y) for y in side] for side in (near, far)]
        edges += [[pget(x, corner) for x in side] for side in (near, far)]
        runs = ([list(run) for _, run in groupby(enumerate(edge), lambda p: p[1])] for edge in edges)
        return [[(run[0][0], len(run), run[0][1]) for run in edge] for edge in runs]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        source, blt, rect = self._sprite.image, canvas.image.blt, canvas.image.rect
        corner = source.width // 2
        corners, fills = self._pieces(area)
        for x, y, u, v in corners:
            blt(x, y, source, u, v, corner, corner, CLEAR)
        for fill in fills:
            rect(*fill)

    @lru_cache(maxsize=64)  # noqa: B019 (frames are constants, so keeping them alive costs nothing)
    def _pieces(self, area: Rect) -> tuple[list[_Corner], list[_Fill]]:
        corner = self._sprite.area.width // 2
        outer = area.inset(-self._halo, -self._halo)
        x, y, width, height = outer.inset(corner, corner)
        top, bottom, left, right = self._bands
        rows, columns = ((outer.y, top), (y + height, bottom)), ((outer.x, left), (x + width, right))
        corners = [
            (edge_x, edge_y, column * (corner + 1), row * (corner + 1))
            for row, (edge_y, _) in enumerate(rows)
            for column, (edge_x, _) in enumerate(columns)
        ]
        fills = [(x, y, width, height, self._sprite.image.pget(corner, corner))]
        fills += [(x, edge + at, width, size, shade) for edge, bands in rows for at, size, shade in bands]
        fills += [(edge + at, y, size, height, shade) for edge, bands in columns for at, size, shade in bands]
        return corners, [fill for fill in fills if fill[-1] != CLEAR]


DIALOG = Frame(
    """
    ...........................
    ......###############......
    ....##+++++++++++++++##....
    ...#+++++++++++++++++++#...
    ..#+.++++++++++++++++++##..
    ..#++.++++++++++++++++###..
    .#++++.++++.....+++++#####.
    .#+++++.+...###...++######.
    .#++++++..##...##..#######.
    .#+++++..#.......#..######.
    .#+++++.#.........#.######.
    .#++++..#.........#..#####.
    .#++++.#...........#.#####.
    .#++++.#...........#.#####.
    .#++++.#...........#.#####.
    .#++++..#.........#..#####.
    .#+++++.#.........#.######.
    .#+++++..#.......#..######.
    .#++++++..##...##..#######.
    .#++++++#...###...########.
    .#+++++####......#########.
    ..#+++###################..
    ..#++####################..
    ...#####################...
    ....###################....
    ......###############......
    ...........................
    """,
    halo=1,
)

# A window loses its bevel while another lies over it.
COVERED_DIALOG = Frame(
    """
    ...........................
    ......###############......
    ....##...............##....
    ...#...................#...
    ..#.....................#..
    ..#.....................#..
    .#.......................#.
    .#..........###..........#.
    .#........##...##........#.
    .#.......#.......#.......#.
    .#......#.........#......#.
    .#......#.........#......#.
    .#.....#...........#.....#.
    .#.....#...........#.....#.
    .#.....#...........#.....#.
    .#......#.........#......#.
    .#......#.........#......#.
    .#.......#.......#.......#.
    .#........##...##........#.
    .#..........###..........#.
    .#.......................#.
    ..#.....................#..
    ..#.....................#..
    ...#...................#...
    ....##...............##....
    ......###############......
    ...........................
    """,
    halo=1,
)

HELP = Frame(
    """
    ...................
    ...#############...
    ..#+++++++++++++#..
    .#+.++++++++++++##.
    .#++.++++++++++###.
    .#+++.++++++++####.
    .#++++.+...++#####.
    .#+++++..#..######.
    .#++++..#.#..#####.
    .#++++.#...#.#####.
    .#++++..#.#..#####.
    .#+++++..#..######.
    .#+++++#...#######.
    .#++++############.
    .#+++#############.
    .#++##############.
    ..###############..
    ...#############...
    ...................
    """,
    halo=1,
)

COVERED_HELP = Frame(
    """
    ...................
    ...#############...
    ..#.............#..
    .#...............#.
    .#...............#.
    .#...............#.
    .#...............#.
    .#.......#.......#.
    .#......#.#......#.
    .#.....#...#.....#.
    .#......#.#......#.
    .#.......#.......#.
    .#...............#.
    .#...............#.
    .#...............#.
    .#...............#.
    ..#.............#..
    ...#############...
    ...................
    """,
    halo=1,
)

MENU_BAR = Frame(
    """
    ...............
    ...#########...
    ..#+++++++++#..
    .#+.++++++++##.
    .#++.+...++###.
    .#+++..#..####.
    .#++..#.#..###.
    .#++.#...#.###.
    .#++..#.#..###.
    .#+++..#..####.
    .#+++#...#####.
    .#++##########.
    ..###########..
    ...#########...
    ...............
    """,
    halo=1,
)

# A card has no top bevel, so the top three rows of its area are left alone.
MENU_CARD = Frame(
    """
    ~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~
    .####+...#####.
    .#+++..#..####.
    .#++..#.#..###.
    .#++.#...#.###.
    .#++..#.#..###.
    .#+++..#..####.
    .#+++#...#####.
    .#++##########.
    ..###########..
    ...#########...
    ...............
    """,
    halo=1,
)

PICK_LIST = Frame(
    """
    .............
    ...######....
    ..#......#...
    .#........#..
    .#........#..
    .#........##.
    .#........##.
    .#........##.
    .#........##.
    ..#......###.
    ...########..
    .....#####...
    .............
    """,
    halo=1,
)

BUTTON = Frame(
    """
    ~####~~
    #....#~
    #.+++##
    #.+++##
    #.+++##
    ~######
    ~~####~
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

SYSTEM_WINDOW = Frame(
    """
    .....#.....
    ...##~##...
    ..#~~~~~#..
    .#~~~~~~~#.
    .#~~~~~~~#.
    #~~~~~~~~~#
    .#~~~~~~~#.
    .#~~~~~~~#.
    ..#~~~~~#..
    ...##~##...
    .....#.....
    """
)

STATUS_WINDOW = Frame(
    """
    ..#..
    .#~#.
    #~~~#
    .#~#.
    ..#..
    """
)

# For a screen whose background is grey, where a grey face would vanish.
PALE_BUTTON = Frame(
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
