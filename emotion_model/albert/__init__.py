"""The fine-tuned ALBERT, as it is served."""
