"""The log comes on by itself at the first use of anything beyond plain solo Yahtzee."""

from contextlib import suppress

from psion_port.machine.drive import Drive
from psion_port.shell.services import Services


def start_log(shell: Services) -> bool:
    """Switches the log on unless the player has switched it off. Says whether it has just come on."""
    settings = shell.saved_settings
    if settings.log or settings.log_chosen:
        return False
    if settings.log_chosen is None and _has_a_log(shell.machine.drive):
        # Under an earlier version the log had been on, so its "off" was a choice.
        shell.change_settings(log_chosen=True)
        return False
    shell.change_settings(log=True, log_chosen=False)
    return True


def _has_a_log(drive: Drive) -> bool:
    with suppress(OSError):
        return any(name.endswith(".log") for name in drive.names())
    return False
