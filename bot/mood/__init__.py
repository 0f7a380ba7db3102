"""The mood history, as a person sees it."""
