"""A teacher's pile of hand-ins: reading a course site's export, marking it and summing it up."""
