import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.forecast import cases_of, errors_by_method, rms
from emotion_model.conversation.check_in_forecast import FEWEST_RATINGS, WEIGHTS, forecast


@given(st.lists(st.floats(0, 1), max_size=120), st.sampled_from(sorted(WEIGHTS)))
def test_a_forecast_needs_a_few_ratings_and_lies_inside_its_interval_and_the_scale(ratings, dimension):
    ahead = forecast(ratings, WEIGHTS[dimension])
    assert (ahead is None) == (len(ratings) < FEWEST_RATINGS)
    assert ahead is None or 0 <= ahead.low <= ahead.expected <= ahead.high <= 1


def test_a_steady_person_gets_a_narrower_interval():
    steady, swinging = (forecast(ratings * 10, WEIGHTS["valence"]) for ratings in ([0.5, 0.6], [0.2, 0.9]))
    assert steady.high - steady.low < (swinging.high - swinging.low) / 2


@pytest.mark.parametrize("dimension", WEIGHTS)
def test_it_beats_both_baselines_on_people_that_it_was_not_fitted_to(corpora, dimension):
    errors = errors_by_method(cases_of(corpora, "test", dimension), WEIGHTS[dimension])
    assert min(errors, key=lambda method: rms(errors[method])) == "Forecast"
