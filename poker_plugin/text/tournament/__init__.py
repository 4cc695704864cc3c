"""The words of a tournament."""
