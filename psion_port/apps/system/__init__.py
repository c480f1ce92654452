"""The System screen and the settings of the machine."""
