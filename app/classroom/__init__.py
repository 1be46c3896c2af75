"""A live class: the presenter's page and the students' phones. Loaded on demand."""
