"""Drawings of what belongs in a picture. Each puts its coverage on a blank, square canvas."""
