"""Teaches the verdict what remains after the engine has done its work."""
