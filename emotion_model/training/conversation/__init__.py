"""Fits and measures the conversation model, on a frozen encoder."""
