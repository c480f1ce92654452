"""Yahtzee's shareware terms. The original's file holds the registration for all three apps."""

from psion_port.apps.shared.shareware import Terms
from psion_port.apps.yahtzee import save

TERMS = Terms(
    save.FORMAT,
    version="1.01",
    credit="The original is by Lieuwe de Vries, 1996",
    opening_nag=(
        "Many evenings went into this game. If you play it,",
        "be a sport and register! You will gain undo,",
        "and never see this screen again.",
        "Good news from the future: registering is now free.",
    ),
)
