"""Playing a guide: numbered steps, their card, and the way out."""
