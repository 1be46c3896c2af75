"""Challenges: five seeded rounds and a score."""
