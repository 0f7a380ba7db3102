"""The web app. Pages only read; every change goes through the JSON API."""
