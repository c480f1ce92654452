"""Which releases of Pyxel a page can load."""

# The newest Pyxel whose web build we can get and so test. Code in the cart keeps to what it has.
PINNED = "2.6.2"

# The last release in each series, from the first that can play the cart's sounds.
_LAST_PATCH = {"2.4": 10, "2.5": 13, "2.6": 9, "2.7": 12, "2.8": 10, "2.9": 9}
_WITHOUT_WHEEL = "2.6.3"

_RELEASES = [f"{series}.{patch}" for series, last in _LAST_PATCH.items() for patch in range(last + 1)]
WEB_BUILDS = [release for release in _RELEASES if release != _WITHOUT_WHEEL]
RANGE = f"a release from {WEB_BUILDS[0]} to {WEB_BUILDS[-1]}, but not {_WITHOUT_WHEEL}"
