"""The colours in which the LCD's three shades are shown."""

from psion_port.shell.settings import CONTRAST_STEPS, NORMAL_CONTRAST, Settings

# Paper, grey and black. The first set is MAME's.
ORIGINAL = (0xBEDCBE, 0x99AA88, 0x4C5544)
HIGH_CONTRAST = (0xF4F8EE, 0xA9B2A0, 0x0C100A)
_DARKEST = 0x080C08


def blend(start: int, end: int, share: float) -> int:
    channels = zip(start.to_bytes(3), end.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(one + (other - one) * share) for one, other in channels))


def lcd_colours(settings: Settings) -> list[int]:
    """Returns the LCD's colours. Low contrast fades the ink and high darkens all, yet each can be read."""
    paper, grey, black = HIGH_CONTRAST if settings.high_contrast else ORIGINAL
    excess = (settings.contrast - NORMAL_CONTRAST) / (CONTRAST_STEPS - NORMAL_CONTRAST)
    if excess < 0:
        return [paper, blend(grey, paper, -0.7 * excess), blend(black, paper, -0.7 * excess)]
    return [
        blend(colour, _DARKEST, pull * excess) for colour, pull in ((paper, 0.25), (grey, 0.35), (black, 0.9))
    ]
