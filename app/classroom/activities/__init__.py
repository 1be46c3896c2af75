"""What a class can do together. Each activity has a side for the projector and one for a phone."""
