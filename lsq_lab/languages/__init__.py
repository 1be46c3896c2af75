"""From a translator's .po file to the files that a page fetches."""
