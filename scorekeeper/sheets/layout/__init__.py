"""Boxes, text and pens: what every printed page is made from."""
