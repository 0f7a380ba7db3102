import pytest

from emotion_model.reader import MessageReader


@pytest.fixture(scope="session")
def reader():
    return MessageReader()


@pytest.fixture(scope="session")
def follow(reader):
    """Takes texts, or pairs of speaker and text, and gives what was understood of each."""

    def run(*turns):
        found = []
        for turn in turns:
            speaker, text = ("", turn) if isinstance(turn, str) else turn
            found.append(
                reader.conversation.follow(reader.read(text), [each.trace for each in found], speaker)
            )
        return found

    return run
