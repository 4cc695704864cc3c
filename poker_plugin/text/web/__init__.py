"""The table as HTML, for Evennia's web client."""
