import hashlib
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from data_merge.errors import MoodwellError
from data_merge.fetch import NRC_MEMBER, fetch
from data_merge.nrc import NRC_FILE, NRC_TERMS
from data_merge.sources import SOURCES, Source

CONTENT = b"text\nsynthetic\n" * 10_000
SHA256 = hashlib.sha256(CONTENT).hexdigest()


def quiet(done, total):
    pass


@pytest.fixture
def site(tmp_path):
    root = tmp_path / "site"
    root.mkdir()
    (root / "rows.csv").write_bytes(CONTENT)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield root, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_download_reports_progress_and_is_not_repeated(site, tmp_path):
    source, seen = Source("toy/rows.csv", SHA256, f"{site[1]}/rows.csv"), []
    assert fetch(source, tmp_path, None, lambda *progress: seen.append(progress)) == "downloaded"
    assert seen[0][0] < len(CONTENT) and seen[-1] == (len(CONTENT), len(CONTENT))
    assert fetch(source, tmp_path, None, quiet) == "already here"
    (tmp_path / source.file).write_bytes(b"cut short")
    assert fetch(source, tmp_path, None, quiet) == "downloaded"
    assert (tmp_path / source.file).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("name", "sha256", "cause"), [("rows.csv", "0" * 64, "damaged or changed"), ("gone", SHA256, "404")]
)
def test_a_bad_download_leaves_nothing(site, tmp_path, name, sha256, cause):
    with pytest.raises(MoodwellError, match=cause):
        fetch(Source("toy/rows.csv", sha256, f"{site[1]}/{name}"), tmp_path, None, quiet)
    assert not list((tmp_path / "toy").iterdir())


def test_nrc_is_unpacked_and_checked_by_content(site, tmp_path):
    with zipfile.ZipFile(site[0] / "nrc.zip", "w") as archive:
        archive.writestr(NRC_MEMBER, "".join(f"word{n}\t0.1\t0.2\t0.3\r\n" for n in range(NRC_TERMS)))
    assert fetch(Source(NRC_FILE, "", f"{site[1]}/nrc.zip"), tmp_path, None, quiet) == "downloaded"
    assert (tmp_path / NRC_FILE).read_text().startswith("word0\t")


def test_an_extract_needs_a_folder(tmp_path):
    assert "--from" in fetch(Source("toy/rows.csv", SHA256, ""), tmp_path, None, quiet)


def test_every_source_is_taken_from_a_folder(corpora, tmp_path):
    assert {fetch(source, tmp_path, corpora, quiet) for source in SOURCES} == {"copied"}
