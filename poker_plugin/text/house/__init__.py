"""The words of the games against the house."""
