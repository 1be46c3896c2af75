"""Help: the gestures, the colours, a glossary and the keys. Loaded on demand."""
