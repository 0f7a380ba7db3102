"""Listening and speaking, for the browser and the terminal."""
