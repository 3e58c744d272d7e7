"""Routes from files or from the fabric, and the verdict on credit loops."""

load("stdlib/plural.star", "count")

def _first(folder, *names):
    paths = [folder + "/" + name for name in names]
    found = [path for path in paths if file_exists(path)]
    return found[0] if found else None

def dump_files(folder):
    """Returns the files in an OpenSM dump folder, by load_routes' names for them and "topology".

    A psl or slvl file there is passed over: OpenSM does not renew it when it reroutes.
    """
    folder = folder.rstrip("/")
    paths = _first(folder, "opensm-path-records.dump")
    pair = [_first(folder, "opensm-sw2sw-path-records.dump"), _first(folder, "opensm-peer-paths.dump")]
    return {
        "topology": _first(folder, "opensm-subnet.lst"),
        "lfts": _first(folder, "opensm.fdbs", "opensm-lfts.dump"),
        "mfts": _first(folder, "opensm.mcfdbs"),
        "path_sls": [paths] if paths else [path for path in pair if path],
        "slvl": _first(folder, "opensm-sl2vl.dump"),
    }

def routes_from_files(folder = None, multicast = False, lanes = True, lmc = 0, **named):
    """Loads routes from a dump folder, from files named as in dump_files, or from both; the named ones win.

    Of a folder, it reads the multicast tables only if multicast is set, and SLs and VLs only if lanes is.
    """
    if folder and not file_exists(folder):
        fail("%s: no such folder" % folder)
    files = dump_files(folder) if folder else {}
    for name, wanted in [("mfts", multicast), ("path_sls", lanes), ("slvl", lanes)]:
        if not wanted:
            files.pop(name, None)
    files.update({name: path for name, path in named.items() if path})
    needed = [("topology", "opensm-subnet.lst", "-s"), ("lfts", "opensm.fdbs", "-f")]
    for name, usual, flag in needed + ([("mfts", "opensm.mcfdbs", "-m")] if multicast else []):
        if not files.get(name) and folder:
            fail("%s has no %s; OpenSM writes it when run with -D 0x43" % (folder, usual))
        if not files.get(name):
            usage_error("the files lack %s; give it with %s, or name the dump folder" % (usual, flag))
    return load_routes(load_fabric(files.pop("topology")), lmc = lmc, **files)

def check_live(switch_paths = False, multicast = False, always_lanes = False):
    """Returns the fabric's routes and their verdict. It asks for SLs and VLs only if they can change the verdict.

    If those cannot be read the run is incomplete, and a loop in the verdict holds only for one VL.
    """
    routes = get_routes(discover(), multicast)
    verdict = credit_loops(routes, switch_paths, multicast)
    if not verdict.loop and not always_lanes:
        return routes, verdict
    with_lanes = catch(get_lanes, routes)
    if not with_lanes:
        incomplete(with_lanes.message)
        return routes, verdict
    return with_lanes, credit_loops(with_lanes, switch_paths, multicast)

def namer(fabric):
    """Returns a function that names a node or a port as a target: by GUID where nodes share a name, as factory names are."""
    uses = {}
    for node in fabric.nodes:
        uses[node.name] = uses.get(node.name, 0) + 1

    def name(v):
        node, suffix = (v.node, "/%d" % v.number) if type(v) == "port" else (v, "")
        return (node.name if uses[node.name] == 1 else hex(node.guid, 16)) + suffix

    return name

def route_text(route, name = str):
    """Returns "source -> dest (LID n)" for anything with a source, a dest and a dlid."""
    if route.dest:
        return "%s -> %s (LID %d)" % (name(route.source), name(route.dest), route.dlid)
    return name(route.source) + " -> " + ("multicast LID 0x%x" if route.dlid >= 0xc000 else "LID %d") % route.dlid

def broken_text(fabric, broken, limit = 20):
    """Returns the lines that tell of routes that do not arrive, those that affect most first."""
    if not broken:
        return []
    name = namer(fabric)
    rows = [(b.fault, name(b.switch), b.port, b.routes, route_text(b, name)) for b in broken[:limit]]
    lines = [
        "Broken: %s." % count(sum([b.routes for b in broken]), "route does not arrive", "routes do not arrive"),
        render(table(rows, "fault", "switch", "port", "routes", "for example"), style = "text").rstrip("\n"),
    ]
    if len(broken) > limit:
        lines.append("and at %d more places; --json lists all" % (len(broken) - limit))
    return lines + [""]
