"""A Psion Series 3a that plays Yahtzee and Farkle. The command line is the only public interface."""

__version__ = "1.0.0"
