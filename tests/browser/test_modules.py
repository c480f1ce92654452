"""The packager's joining of the page's JavaScript modules."""

import subprocess

import pytest

from psion_port.cli.packager.modules import join_modules
from tests import needs

MODULES = {
    "main.js": 'import "./b.js";\nimport {\n  count as n,\n} from "./a.js";\nconsole.log("main", n());\n',
    "b.js": 'import { count } from "./a.js";\nconst calls = "mine";\nconsole.log("b", count(), calls);\n',
    "a.js": 'let calls = 0;\nexport function count() {\n  return ++calls;\n}\nconsole.log("a");\n',
}


def test_the_joined_script_runs_as_the_modules_themselves_do(tmp_path):
    files = MODULES | {"package.json": '{"type": "module"}', "all.cjs": join_modules("main.js", MODULES.get)}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for script in ("main.js", "all.cjs"):
        printed = subprocess.check_output([needs.program("node"), tmp_path / script], text=True)
        assert printed.splitlines() == ["a", "b 1 mine", "main 2"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export let calls = 0;", "because of this line: export let"),
        ('import all from "./b.js";', "because of this line: import all"),
        ('import "./main.js";', "main.js imports itself, through a.js"),
    ],
)
def test_what_cannot_be_joined_truly_is_refused(line, cause):
    with pytest.raises(ValueError, match=cause):
        join_modules("main.js", (MODULES | {"a.js": line}).get)
