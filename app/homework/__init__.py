"""A student's summary and hand-in, and the links with which a teacher sets homework."""
