"""Check the routing for credit loops, live or from OpenSM's dumps.

With no files it reads the fabric. The exit status is 1 for a loop or a broken route, and 3 if the input is incomplete.
"""

load("stdlib/plural.star", "count")
load("stdlib/routes.star", "broken_text", "check_live", "namer", "route_text", "routes_from_files")

def _numbers(name, numbers):
    return "%s %s" % (name if len(numbers) == 1 else name + "s", ", ".join([str(n) for n in numbers]))

def _coverage(routes, v, live, switch_paths, multicast):
    lines = ["Checked %s between %s through %s." % (
        count(v.routes, "route"),
        count(v.hosts, "host port") + (" and the switches" if switch_paths else ""),
        count(v.switches, "switch", "switches"),
    )]
    if multicast:
        assumed = ", taking %d to use SL 0" % v.groups_without_sl if routes.has_sls and v.groups_without_sl else ""
        lines.append("Checked %s%s." % (count(v.groups, "multicast group"), assumed))
    if not routes.has_sls:
        why = "The SLs were not read" if live else "The files give no SLs"
        outlook = "SLs may well break this loop: give them with -c and -d, or check the live fabric" if v.loop else "a routing that is free of loops on one VL is so on any"
        lines.append("%s, so one VL was assumed%s." % (why, "" if v.missing or live and v.loop else "; " + outlook))
    elif v.vls:
        assumed = "" if routes.has_vls else ", taking each SL to be its own VL: give the SL-to-VL tables with -d"
        lines.append("The routes use %s on %s%s." % (_numbers("SL", v.sls), _numbers("VL", v.vls), assumed))
    if v.ambiguous and v.loop:
        lines.append("The psl file does not tell the ports of %s apart, so the loop may be a false alarm: check the path dump or the live fabric." % count(v.ambiguous, "adapter"))
    skipped = [
        (v.without_lid, count(len(v.without_lid), "host port") + " without a LID"),
        (v.unrouted, count(v.unrouted, "route") + " from or to switches that the tables leave out"),
        (v.no_path, count(v.no_path, "route") + " that the SA offers no path for"),
        (live and not routes.has_sls, "SLs without a VL (--lanes)"),
        (not switch_paths, "routes from and to switches (-a)"),
        (not multicast, "multicast (-M)"),
        (True, "adaptive routing, which the static tables do not show"),
    ]
    lines.append("Not covered: %s." % "; ".join([text for applies, text in skipped if applies]))
    return lines + (["The fabric is simulated."] if routes.fabric.simulated else [])

def _loop_text(routes, v):
    name = namer(routes.fabric)
    rows = [(name(s.port), name(s.peer), s.vl, route_text(s, name) + (" on SL %d" % s.sl if routes.has_sls else "")) for s in v.loop]
    return [
        "Credit loop of %s%s. Each waits for the next, and the last for the first:" % (
            count(len(v.loop), "link"),
            ", if all routes share one VL" if not routes.has_sls else "" if routes.has_vls else ", if each SL is its own VL",
        ),
        render(table(rows, "from", "to", "VL", "because of the route"), style = "text"),
    ]

def main(
        folder = arg(None, positional = True, file = "dir", help = "a folder of OpenSM's dump files"),
        subnet = arg(None, short = "s", file = "read", help = "opensm-subnet.lst, or any other topology file"),
        fdb = arg(None, short = "f", file = "read", help = "opensm.fdbs, opensm-lfts.dump, or the output of dump_fts or ibroute"),
        mcfdb = arg(None, short = "m", file = "read", help = "opensm.mcfdbs"),
        psl = arg([], short = "c", file = "read", help = "a psl file, or OpenSM's path dump; twice for the compact pair"),
        slvl = arg(None, short = "d", file = "read", help = "a slvl file, or opensm-sl2vl.dump"),
        all = arg(False, short = "a", help = "include the routes from and to switches"),
        multicast = arg(False, short = "M", help = "include multicast"),
        lmc = arg(0, short = "l", choices = list(range(8)), help = "the hosts' LMC; by default the tables tell"),
        lanes = arg(False, help = "live: read SLs and VLs even if the routing is free of loops without them")):
    live = not (folder or subnet or fdb or mcfdb or psl or slvl)
    if live:
        routes, v = check_live(all, multicast, lanes)
    else:
        routes = routes_from_files(folder, multicast, lmc = lmc, topology = subnet, lfts = fdb, mfts = mcfdb, path_sls = psl, slvl = slvl)
        v = credit_loops(routes, all, multicast)

    if v.loop and live and not routes.has_sls:
        verdict, lines = "unknown", ["No verdict: the routes form a loop unless their SLs break it, and the SLs could not be read.", ""]
    elif v.loop:
        verdict, lines = "loop", _loop_text(routes, v)
    elif v.missing:
        verdict, lines = "unknown", ["No verdict: the input is incomplete.", ""]
    else:
        verdict, lines = "none", ["No credit loops%s." % (" among the routes that arrive" if v.broken else ""), ""]
    coverage = _coverage(routes, v, live, all, multicast)
    data = {"verdict": verdict, "one_vl_assumed": not routes.has_sls, "simulated": routes.fabric.simulated, "coverage": coverage}
    data.update({name: getattr(v, name) for name in dir(v)})
    return report("\n".join(lines + broken_text(routes.fabric, v.broken) + coverage), data, 1 if v.loop or v.broken else 0)
