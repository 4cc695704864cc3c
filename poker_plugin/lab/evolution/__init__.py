"""Breeding genomes."""
