"""Numbers with their nouns, for summaries."""

def count(n, noun, plural = None):
    """Returns a number with its noun: "1 route", "2 routes"."""
    return "%d %s" % (n, noun if n == 1 else plural or noun + "s")
