"""Bringing a picture to a session: from a link, the menu, a file or the tab's own history."""
