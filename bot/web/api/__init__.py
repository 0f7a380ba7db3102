"""The JSON API, which the pages use too."""
