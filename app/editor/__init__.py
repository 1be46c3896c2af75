"""Writing a lesson in the page, opening a lesson's file, and giving a lesson out."""
