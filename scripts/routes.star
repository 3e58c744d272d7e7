"""Print the forwarding tables, or tell where the routes between hosts go.

With no arguments it prints every switch's table as `dump_fts -n` does. A route is a source port and a destination LID.
"""

load("stdlib/plural.star", "count")
load("stdlib/routes.star", "broken_text", "routes_from_files")

def _text(value):
    return render(value, style = "text")

def _balance(loads):
    """Returns, for each switch and direction, how evenly destinations spread over the links."""
    by_switch = {}
    for link in loads:
        by_switch.setdefault((link.port.node, link.direction), []).append(link)
    return [
        dict(
            switch = switch,
            direction = direction,
            links = len(own),
            unused = len([l for l in own if not l.lids]),
            min_lids = min([l.lids for l in own]),
            max_lids = max([l.lids for l in own]),
            max_routes = max([l.routes for l in own]),
        )
        for (switch, direction), own in by_switch.items()
    ]

def _summary(routes, limit = 10):
    survey = survey_routes(routes)
    hops = [dict(links = n, routes = total) for n, total in enumerate(survey.hops) if total]
    balance = sorted(_balance(survey.loads), key = lambda b: (b["min_lids"] - b["max_lids"], -b["unused"], -b["max_routes"]))
    lines = ["%s between %s%s." % (
        count(survey.routes, "route arrives", "routes arrive"),
        count(survey.hosts, "host port"),
        "" if survey.broken or survey.without_lid or survey.missing else ": every host reaches every other",
    ), ""] + broken_text(routes.fabric, survey.broken)
    if survey.without_lid:
        lines += ["Without a LID, and so out of reach: " + ", ".join([p.name for p in survey.without_lid]), ""]
    if hops:
        lines += ["Length:", _text(table(hops))]
    if balance:
        shown = ", the %d least even of %d" % (limit, len(balance)) if len(balance) > limit else ""
        lines += ["Destination LIDs on the links between switches%s:" % shown, _text(table(balance[:limit]))]
    data = dict(hosts = survey.hosts, routes = survey.routes, hops = hops, balance = balance, broken = survey.broken, without_lid = survey.without_lid, missing = survey.missing)
    return report("\n".join(lines), data, 1 if survey.broken or survey.without_lid else 0)

def _through(routes, port, limit = 3):
    crossings = routes_through(routes, port)
    rows = []
    for c in crossings:
        sources = c.sources
        more = " and %d more" % (len(sources) - limit) if len(sources) > limit else ""
        rows.append((c.port, c.dest, c.dlid, len(sources), ", ".join([s.name for s in sources[:limit]]) + more))
    total = "The link carries %s between hosts." % count(sum([row[3] for row in rows]), "route")
    return report((_text(table(rows, "leaving", "dest", "dlid", "routes", "sources")) if rows else "") + total, crossings)

def main(
        switches = arg([], positional = True, help = "only these switches"),
        summary = arg(False, help = "reachability, route lengths and balance; exit 1 if a route is broken"),
        balance = arg(False, help = "the destinations and routes on each link between switches"),
        link = arg(None, metavar = "PORT", help = "the routes that use this port's cable"),
        multicast = arg(False, short = "M", help = "the multicast tables, as in opensm.mcfdbs"),
        from_ = arg(None, file = "dir", metavar = "FOLDER", help = "read a folder of OpenSM's dump files, not the fabric"),
        subnet = arg(None, short = "s", file = "read", help = "opensm-subnet.lst, or any other topology file"),
        fdb = arg(None, short = "f", file = "read", help = "opensm.fdbs, opensm-lfts.dump, or the output of dump_fts or ibroute"),
        mcfdb = arg(None, short = "m", file = "read", help = "opensm.mcfdbs")):
    if len([mode for mode in (summary, balance, link, multicast) if mode]) > 1:
        usage_error("give only one of --summary, --balance, --link and --multicast")
    if switches and (summary or link):
        usage_error("--summary and --link cover the whole fabric, and take no switches")
    analyse = summary or balance or link
    if from_ or subnet or fdb or mcfdb:
        routes = routes_from_files(from_, multicast, lanes = False, topology = subnet, lfts = fdb, mfts = mcfdb)
        if switches and not analyse:
            routes = routes.only(switches)
        elif not analyse:
            for line in routes.missing:
                incomplete(line)
    else:
        routes = get_routes(discover() if analyse else switches or None, multicast)

    if summary:
        return _summary(routes)
    if balance:
        wanted = [routes.switch(name).node for name in switches]
        return table([l for l in survey_routes(routes).loads if not wanted or l.port.node in wanted], "port", "peer", "direction", "lids", "routes")
    if link:
        return _through(routes, link)
    return routes.multicast if multicast else routes.switches
