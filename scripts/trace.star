"""Show the route between two ports, with each link's rate and error counters.

The exit status is 1 if the route does not arrive.
"""

load("stdlib/plural.star", "count")
load("stdlib/routes.star", "route_text", "routes_from_files")

def _errors(counters):
    """Returns a port's error counters that are not zero, or None if it did not answer."""
    return counters.errors if counters else None

def _errors_text(counters):
    if not counters:
        return "unknown"
    texts = ["%s=%d%s" % (name, n, " (saturated)" if name in counters.saturated else "") for name, n in counters.errors.items()]
    return ", ".join(texts) or "none"

def _outcome(route):
    endings = {
        "arrives": "arrives over " + count(len(route.hops), "link"),
        "missing route": "missing route: %s has no entry for the LID" % route.last,
        "dead end": "dead end: %s sends it to port %s, which has no link" % (route.last, route.entry),
        "misdelivered": "misdelivered to %s" % route.last,
        "forwarding loop": "forwarding loop: it comes back to %s" % route.last,
        "inactive link": "inactive link: %s/%s is up but not Active" % (route.last, route.entry),
        "unknown": "unknown beyond %s" % route.last,
    }
    return route_text(route) + ": " + endings[route.outcome]

def main(
        source = arg(help = "a name, LID or GUID"),
        dest = arg(help = "likewise"),
        counters = arg(True, help = "do not read the error counters at the ends of each link"),
        from_ = arg(None, file = "dir", metavar = "FOLDER", help = "read a folder of OpenSM's dump files, not the fabric"),
        subnet = arg(None, short = "s", file = "read", help = "opensm-subnet.lst, or any other topology file"),
        fdb = arg(None, short = "f", file = "read", help = "opensm.fdbs, opensm-lfts.dump, or the output of dump_fts or ibroute")):
    offline = from_ or subnet or fdb
    route = trace_route(source, dest, routes_from_files(from_, lanes = False, topology = subnet, lfts = fdb) if offline else None)
    hops = [{"hop": i + 1, "from": p, "to": p.peer, "width": p.width, "speed": p.speed} for i, p in enumerate(route.hops)]
    rows = [dict(hop) for hop in hops]
    if counters and not offline:
        read = get_counters([end for p in route.hops for end in (p, p.peer)])
        ok(read)  # says which ports did not answer
        for hop, row, near, far in zip(hops, rows, read[0::2], read[1::2]):
            hop.update(from_errors = _errors(near), to_errors = _errors(far))
            row.update(from_errors = _errors_text(near), to_errors = _errors_text(far))
    text = (render(table(rows), style = "text") if rows else "") + _outcome(route)
    data = dict(source = route.source, dest = route.dest, dlid = route.dlid, outcome = route.outcome, last = route.last, hops = hops)
    return report(text, data, 0 if route.outcome in ("arrives", "unknown") else 1)
