"""Colours by what they mean. The page's CSS, the painter and exported pictures all read these."""

Palette = dict[str, str]

# role: (light, dark)
_COLOURS = {
    "paper": ("#ffffff", "#12161f"),
    "panel": ("#f2f4f8", "#1e2532"),
    "tint": ("#e8efff", "#1c2b4a"),
    "grid": ("#e7eaf0", "#252d3c"),
    "rim": ("#c3cad7", "#465168"),
    "edge": ("#7c8698", "#7d889c"),
    "muted": ("#505b6e", "#aab4c6"),
    "ink": ("#161d2b", "#f1f4f9"),
    "best": ("#1d4ed8", "#82b4ff"),
    "steered": ("#036b4e", "#55dca4"),
    "mean": ("#8420c8", "#d6a8ff"),
    "other": ("#b3125c", "#ff93c2"),
    "miss": ("#b43c06", "#ffb067"),
    "area": ("#f97f16", "#ff9a3d"),
    "group1": ("#00717f", "#4fd0e0"),
    "group2": ("#7a2a78", "#f0b0f0"),
    "group3": ("#8a6100", "#f0cd4a"),
    "group4": ("#b01f2e", "#ff9c9c"),
    "group5": ("#44700a", "#a9dc62"),
    "group6": ("#2b3a8f", "#aab6ff"),
    "group7": ("#6e4a35", "#dcb79c"),
    "group8": ("#3c4656", "#d0d6e0"),
}
# A projector washes out the quiet colours first.
_STRONG = {
    "grid": ("#d5dae4", "#333d50"),
    "rim": ("#98a2b4", "#667390"),
    "edge": ("#4a5466", "#aab4c6"),
    "muted": ("#2c3545", "#d9dfea"),
}


def palette(dark: bool, strong: bool = False) -> Palette:
    return {role: pair[dark] for role, pair in (_COLOURS | _STRONG if strong else _COLOURS).items()}


CSS_VARIABLES: Palette = {role: f"var(--{role})" for role in _COLOURS}
