"""Writes the cart and the web page, or else a page or a site that needs no connection."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from psion_port.cli.errors import WrongCall
from psion_port.cli.options import folder
from psion_port.cli.packager import versions
from psion_port.cli.packager.versions import PINNED


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=folder, default="dist", metavar="DIR", help="where to write (default: dist)")
    add("--offline", action="store_true", help="write psion-port-offline.html, with the runtime inside")
    add("--site", action="store_true", help="write psion-port-site/, which installs as an app")
    add(
        "--pyxel-version",
        type=_version,
        default=PINNED,
        metavar="X.Y.Z",
        help=f"the Pyxel that psion-port.html loads (default: {PINNED})",
    )


def run(options: Namespace) -> None:
    from psion_port.cli.packager.build import build, build_with_runtime

    if not (options.offline or options.site):
        paths = build(options.out, options.pyxel_version)
    elif options.pyxel_version == PINNED:
        paths = build_with_runtime(options.out, options.offline, options.site)
    else:
        raise WrongCall(f"--offline and --site always carry Pyxel {PINNED}: leave out --pyxel-version")
    for path in paths:
        print(f"{path} ({path.stat().st_size:,} bytes)")


def _version(text: str) -> str:
    if text not in versions.WEB_BUILDS:
        raise ArgumentTypeError(f"Pyxel {text!r} has no known web build for this cart: give {versions.RANGE}")
    return text
