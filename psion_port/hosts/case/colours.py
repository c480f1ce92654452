"""The colours of the case. They follow the LCD's three shades in the palette."""

# The first stands at the index that sprites use for clear. The second is Pyxel's own surround.
COLOURS = (
    *(0x000000, 0x202224, 0x121214, 0x2E2D33, 0x4A4850, 0x66646E, 0x3C3A49),
    *(0xCFCACC, 0xEEEBEA, 0x96919A, 0xEDBE3C, 0xB9CDB4, 0x76896F),
)
BACKDROP, SHADOW, DARK, BODY, SHEEN, BEZEL, KEY, KEY_LIGHT, KEY_SHADE, YELLOW, PALE_GREEN, GREEN = range(
    4, 16
)
