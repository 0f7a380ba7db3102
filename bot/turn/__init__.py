"""The parts of one turn, which `bot.companion` puts together for every channel."""
