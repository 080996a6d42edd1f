"""Draws synthetic pictures of cards, and trains the two networks that read them. See docs/camera-model.md."""
