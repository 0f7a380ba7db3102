import multiprocessing

import pytest

from bot.settings import SettingError, load_settings
from bot.storage.database import StorageError
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.metrics import Metrics
from tests.bot.people import DISCLOSURE
from tests.bot.web.members import Stranger

TOKEN = "a token for the metrics"


@pytest.fixture(scope="module")
def app(make_site):
    return build_app(make_site(metrics_token=TOKEN))


def series_in(text):
    lines = (line.rpartition(" ") for line in text.splitlines() if not line.startswith("#"))
    return {name: float(value) for name, _, value in lines}


def scrape(app):
    response = Stranger(app).get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    return series_in(response.raise_for_status().text)


def test_metrics_are_off_by_default_and_then_need_their_own_token(make_site, app, member):
    assert Stranger(build_app(make_site())).get("/metrics").status_code == 404
    for visitor in (Stranger(app), member, member.with_token()):
        assert visitor.get("/metrics").status_code == 401
    assert member.get("/metrics", headers={"Authorization": b"Bearer \xff"}).status_code == 401
    with pytest.raises(SettingError, match="at least") as refused:
        load_settings({"MOODWELL_METRICS_TOKEN": "hunter2"})
    assert "hunter2" not in str(refused.value)


def test_nothing_that_anyone_sends_adds_a_series(app, member):
    before = scrape(app)
    member.get("/rhubarb")
    member.request("BREW", "/api/rhubarb")
    member.check_in()
    after = scrape(app)
    assert after.keys() == before.keys()
    for labels, more in (
        ('turn",outcome="ok', 7),
        ('page",outcome="refused', 1),
        ('api",outcome="refused', 1),
    ):
        name = f'moodwell_requests_total{{kind="{labels}"}}'
        assert after[name] - before[name] == more


def test_a_crisis_is_counted_exactly_as_any_other_turn(app, member):
    def moved_by(message, page):
        before = scrape(app)
        member.say(message)
        member.get(page)
        timed = ("moodwell_request_seconds_bucket", "moodwell_request_seconds_sum")
        return {name: now - before[name] for name, now in scrape(app).items() if not name.startswith(timed)}

    assert moved_by("I went for a walk", "/history") == moved_by(DISCLOSURE, "/help")


def work(metrics, place):
    metrics.start_worker(place)
    metrics.count("turn", 503, 0.25)
    metrics.count("turn", 200, 60)


def test_any_worker_answers_for_all_and_a_replacement_loses_nothing():
    metrics = Metrics(workers=2)
    for place in (0, 1, 1):
        worker = multiprocessing.get_context("fork").Process(target=work, args=(metrics, place))
        worker.start()
        worker.join()
    series = series_in(metrics.text({}))
    assert series['moodwell_requests_total{kind="turn",outcome="unavailable"}'] == 3
    bucket = 'moodwell_request_seconds_bucket{{kind="turn",le="{}"}}'
    assert [series[bucket.format(bound)] for bound in (0.1, 0.25, 10, "+Inf")] == [0, 3, 3, 6]
    assert series["moodwell_worker_restarts_total"] == 1


def test_each_probe_has_its_own_meaning_and_answers_to_any_name(make_site, albert, monkeypatch):
    site = make_site(Address(public="https://mood.example"), metrics_token=TOKEN)
    app = build_app(site)

    def statuses():
        probes = ("livez", "healthz", "readyz")
        return [Stranger(app).get(f"http://a-worker:8000/{probe}").status_code for probe in probes]

    def down():
        raise StorageError("down")

    assert statuses() == [200, 200, 503]
    assert Stranger(app).get("/readyz").json() == {"database": True, "dialogue": True, "model": False}
    monkeypatch.setattr(site.companion, "reader", albert)
    assert statuses() == [200, 200, 200]
    monkeypatch.setattr(site.accounts, "has_admin", down)
    assert statuses() == [200, 503, 503]
    assert scrape(app)['moodwell_ready{part="database"}'] == 0
