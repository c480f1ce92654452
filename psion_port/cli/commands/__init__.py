"""The commands. A new one is a module here and a line below.

Its docstring is its help, `declare(parser)` adds its arguments, and `run(options)` does it. Only the module
that is called for is loaded, and it imports Pyxel and NumPy inside `run`, so that `--help` needs neither.
"""

# With no command named, this one runs.
DEFAULT = "play"

COMMANDS = {
    "text": "play in a terminal, in plain lines",
    "script": "run with no window: keys in, JSON out",
    "log": "list the finished games, or switch the log on or off",
    "review": "judge every decision of a recorded game",
    "register": "register both games",
    "build": "make the cart and the web page",
    "solve": "solve your house rules, or remake the coaches' solutions",
}
