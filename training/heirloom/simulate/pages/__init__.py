"""Scans and snapshots of whole prints: on a lid, in an album or on a table."""
