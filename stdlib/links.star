"""Checks of the cables: their state, width and speed."""

load("stdlib/fabric.star", "finding")

EXPECT = arg(None, metavar = "RATE", help = "the least that every link should run at: 4x, HDR or 4xHDR")

RATES_UNJUDGED = "the file does not say what the ends of a link allow, so only --expect or --baseline finds narrow and slow ones"

def judges_rates(fabric):
    """Reports whether link_findings can tell a narrow or slow link by itself, which few files allow."""
    return fabric.live or any([port.widths_supported for port in fabric.ports])

def parse_rate(text):
    """Returns the width and the speed in a text such as "4xHDR"; either may be None."""
    if text == None:
        return None, None
    _, width, speed = re.fullmatch("(\\d+X)?[ ,]*(.*)", text.upper().strip())
    if not (width or speed) or speed.endswith("X") or [part for part in (width, speed) if part and not rate_rank(part)]:
        usage_error("--expect %s: want a width, a speed or both, as in 4x, HDR or 4xHDR" % text)
    return width.lower() or None, speed or None

def link_findings(fabric, expect = (None, None), baseline = None):
    """Returns one finding for each cable that is not active, is narrow or slow, or has gone since the baseline."""
    links = fabric.links
    stuck = [link for link in links if link.state not in ("Active", None)]
    unmanaged = len(links) > 1 and len(stuck) == len(links)
    found = [finding("links", None, "no link is active; is a subnet manager running?")] if unmanaged else []
    changes = diff_fabrics(baseline, fabric) if baseline else []
    degraded = {change.where: change.detail for change in changes if change.kind == "degraded"}
    for link in links:
        faults = [] if unmanaged or link.state in ("Active", None) else ["stuck in " + link.state]
        faults += _shortfall(link.width, link.best_width, expect[0]) or _held_at_1x(link)
        faults += _shortfall(link.speed, link.best_speed, expect[1])
        if faults or link.a in degraded:
            found.append(finding("links", link, "; ".join(faults) or degraded[link.a]))
    return found + [finding("links", c.where, "down; the baseline has it up", c.peer) for c in changes if c.kind == "lost"]

def _shortfall(actual, allowed, expected):
    """Compares a width or a speed with what it could be, and with what it should be."""
    if actual and allowed and actual != allowed and rate_rank(actual) < rate_rank(allowed):
        return ["%s, but both ends allow %s" % (actual, allowed)]
    if expected and not actual:
        return ["unknown whether it runs at " + expected]
    if expected and rate_rank(actual) < rate_rank(expected):
        return ["%s, but %s is expected" % (actual, expected)]
    return []

def _held_at_1x(link):
    """Other widths are chosen on purpose, for split cables, but 1x hardly ever is."""
    if link.width == "1x" and all(["4x" in (end.widths_supported or "") for end in (link.a, link.b)]):
        return ["1x as configured, but both ends support 4x"]
    return []
