"""`build --offline` and `build --site`: where they get the runtime, and what they make of it."""

import gzip
import hashlib
import io
import json
import re
import zipfile

import pytest
from PIL import Image

from psion_port.cli.packager import pages, runtime
from psion_port.cli.packager.cart import make_zip
from psion_port.cli.packager.packing import pack_runtime
from psion_port.cli.packager.runtime import (
    LIBRARY,
    PYODIDE,
    PYXEL,
    WHEEL,
    NoRuntime,
    Origin,
    Part,
    read_runtime,
)
from psion_port.cli.packager.sources import source
from tests import needs
from tests.command import run
from tests.server import Server

NOTICES = ("pyxel/LICENSE", "Mozilla Public", "PYTHON SOFTWARE FOUND", "bzip2", "libffi", "HACL*", "hiwire")
PARTS = {"first.js": b"one" * 50_000, "second.wasm": b"two" * 50_000}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "_cache", lambda: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "served").mkdir()
    for name, data in PARTS.items():
        (tmp_path / "served" / name).write_bytes(data)
    with Server(tmp_path / "served") as server:
        yield server


def origins(server):
    parts = (Part(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in PARTS.items())
    return (Origin("test-1.0", "TEST_RUNTIME", server.address, tuple(parts)),)


def test_it_is_downloaded_once_with_progress_and_a_damaged_copy_is_fetched_again(server, capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert read_runtime(origins(server)) == PARTS
    assert "Downloading first.js: 44%" in capsys.readouterr().err
    assert read_runtime(origins(server)) == PARTS
    assert server.asked == ["/first.js", "/second.wasm"]
    (runtime.folder_of(*origins(server)) / "second.wasm").write_bytes(b"tw")
    assert read_runtime(origins(server)) == PARTS
    assert server.asked[2:] == ["/second.wasm"]


FAULTS = {
    "Not Found|not found": lambda server, file: file.unlink(),
    "sum is wrong": lambda server, file: file.write_bytes(b"owt" * 50_000),
    "SHA-256": lambda server, file: file.write_bytes(file.read_bytes() * 9),
    "cut short": lambda server, file: server.cut_short.add(file.name),
    "refused": lambda server, file: server.stop(),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_failed_or_wrong_download_gets_one_line_and_leaves_nothing(server, tmp_path, words):
    FAULTS[words](server, server.folder / "second.wasm")
    with pytest.raises(NoRuntime, match=f"^cannot download .*({words}).* set TEST_RUNTIME .*$"):
        read_runtime(origins(server))
    assert not (tmp_path / "cache").exists()


def test_a_cache_that_cannot_be_written_does_not_stop_the_build(server, tmp_path, capsys):
    (tmp_path / "cache").write_text("a file in the way")
    assert read_runtime(origins(server)) == PARTS
    assert "cannot be kept" in capsys.readouterr().err


@pytest.fixture
def folders(tmp_path):
    """Returns the two variables, naming a stand-in for the runtime."""
    for part in (*PYXEL.parts, *PYODIDE.parts):
        (tmp_path / part.path).parent.mkdir(exist_ok=True)
        (tmp_path / part.path).write_text(part.name)
    with zipfile.ZipFile(tmp_path / "wasm" / WHEEL, "w") as wheel:
        for name in ("pyxel/LICENSE", "pyxel/__init__.py", "pyxel/examples/big.ttf"):
            wheel.writestr(name, f"The text of <{name}>")
    library = {"random.py": b"import bisect", "bisect.py": b"", "ftplib.py": b""}
    (tmp_path / LIBRARY).write_bytes(make_zip(library))
    return dict.fromkeys((PYXEL.variable, PYODIDE.variable), str(tmp_path))


def test_both_builds_take_the_given_folders_and_carry_the_licences(folders, tmp_path):
    result = run("build", "--offline", "--site", "--out", tmp_path / "out", **folders)
    assert result.returncode == 0
    assert "differs from the tested file" in result.stderr
    site = tmp_path / "out" / "psion-port-site"
    for carrier in (site / "licences.txt", site / "index.html", tmp_path / "out" / "psion-port-offline.html"):
        text = carrier.read_text(encoding="utf-8")
        assert [words for words in NOTICES if words not in text] == []

    def names_in(part):
        packed = next(site.glob(f"runtime-*/{part}.bin")).read_bytes()
        return zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))).namelist()

    assert names_in("pyxel-wheel") == ["pyxel/LICENSE", "pyxel/__init__.py"]
    assert names_in("python-stdlib-zip") == ["bisect.py", "random.py"]


def test_the_notices_name_every_rust_crate_that_has_left_its_name_in_pyxel_s_wheel():
    with zipfile.ZipFile(needs.web_runtime()[0] / "wasm" / WHEEL) as wheel:
        code = wheel.read("pyxel/pyxel_wrapper.abi3.so").decode("latin-1")
    crates = set(re.findall(r"registry/src/[^/]+/([\w-]+?)-\d+\.\d", code))
    named = set(re.findall(r"([\w-]+)\s+\(", source("notices.txt", pyxel="")))
    assert len(crates) > 50
    assert crates - named == set()


def test_the_site_s_worker_lists_every_file_and_changes_with_the_cart(folders, monkeypatch):
    for variable, folder in folders.items():
        monkeypatch.setenv(variable, folder)
    packed = pack_runtime(read_runtime(), make_zip({}))
    files = pages.site(b"a cart", packed)
    # The page holds the licences too.
    unlisted = {name for name in files if name.encode() not in files["worker.js"]}
    assert unlisted == {"worker.js", "licences.txt"}
    assert files == pages.site(b"a cart", pack_runtime(read_runtime(), make_zip({})))
    assert files["worker.js"] != pages.site(b"another cart", packed)["worker.js"]
    for icon in json.loads(files["manifest.json"])["icons"]:
        picture = Image.open(io.BytesIO(files[icon["src"]]))
        assert icon["sizes"] == f"{picture.width}x{picture.height}"
        assert len(picture.getcolors()) == 3


def test_a_packed_part_has_a_header_that_no_version_of_python_changes(folders, monkeypatch):
    for variable, folder in folders.items():
        monkeypatch.setenv(variable, folder)
    headers = {part[:10].hex() for part in pack_runtime(read_runtime(), make_zip({})).parts.values()}
    # It has no name and no time, and its system is "unknown".
    assert headers == {"1f8b08000000000002ff"}


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("--offline", 1, "PYXEL_WEB_RUNTIME must be a folder with wasm/pyxel.js"),
        ("--site --pyxel-version 2.9.9", 2, "always carry Pyxel 2.6.2"),
        *(
            (f"--pyxel-version {version}", 2, "no known web build")
            for version in ("1.4.3", "2.6.3", "2.6.10")
        ),
    ],
)
def test_a_build_that_cannot_be_made_gets_one_line_and_writes_nothing(
    folders, tmp_path, words, status, cause
):
    (tmp_path / "wasm" / "pyxel.js").unlink()
    result = run("build", *words.split(), "--out", tmp_path / "out", **folders)
    assert (result.returncode, len(result.stderr.splitlines())) == (status, 1)
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()
