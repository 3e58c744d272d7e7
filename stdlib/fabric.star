"""What the daily jobs share: where the fabric comes from, and the form of a finding."""

load("stdlib/plural.star", "count")

FROM = arg(None, file = "read", metavar = "FILE", help = "take the topology from a snapshot, ibnetdiscover's output or a .lst file")
VIA = arg("smp", choices = ["smp", "sa"], help = "walk the fabric, or take the SM's view of it from the SA")
BASELINE = arg(None, file = "read", metavar = "FILE", help = "a topology file of the fabric as it should be")

def get_fabric(from_ = None, via = "smp"):
    """Returns the fabric in a file, or else the live one."""
    if from_ != None and via != "smp":
        usage_error("give --from or --via, not both")
    return discover(via) if from_ == None else load_fabric(from_)

def load_baseline(file):
    """Returns the fabric in a topology file or a .csv cabling plan; None without a file."""
    if file == None:
        return None
    return load_plan(file) if file.lower().endswith(".csv") else load_fabric(file)

def finding(check, where, detail, peer = None):
    """Returns a finding about a cable, a port, a node or, if where is None, the whole fabric.

    Given a cable or a port, it names the other end too.
    """
    if type(where) == "link":
        where = where.a
    node = where
    if type(where) == "port":
        node, peer = where.node, peer or where.peer
    return struct(check = check, where = where, peer = peer, detail = detail, guid = node and node.guid)

def former_peer(baseline, port):
    """Returns what a port was cabled to in the baseline, or None."""
    node = baseline and baseline.node(port.node.guid)
    was = node and node.port(port.number)
    return was and was.peer

def conclude(fabric, found, summary, **tables):
    """Returns a job's result: tables, findings and a summary, with exit status 1 if there are findings."""
    if not found and (fabric.unreachable or fabric.duplicates):
        summary += "; the scan is incomplete"
    parts = [render(rows, "text") for rows in tables.values() if rows]
    if found:
        parts.append(render(table(found, "check", "where", "peer", "detail"), "text"))
    parts.append("%s: %s%s." % (count(len(found), "finding") if found else "No findings", summary, " (simulated)" if fabric.simulated else ""))
    data = {
        "source": fabric.source,
        "simulated": fabric.simulated,
        "summary": summary,
        "findings": table(found, "check", "where", "peer", "detail", "guid"),
    }
    return report("\n".join(parts), data | tables, 1 if found else 0)

def unreachable(fabric, baseline = None):
    """Returns a finding for each port that leads to a silent node, and one for each node that answered in part."""
    found, seen = [], set()
    for gap in fabric.unreachable:
        if gap.what == "peer":
            detail = gap.cause if gap.port.state == "Down" else "link up, peer unknown: " + gap.cause
            found.append(finding("unreachable", gap.port, detail, former_peer(baseline, gap.port)))
        elif gap.node == None or gap.node not in seen:
            seen.add(gap.node)
            found.append(finding("unreachable", gap.port or gap.node, "%s: %s" % (gap.what, gap.cause)))
    return found

def shared_lids(fabric):
    """Returns the ports whose range of LIDs overlaps an earlier port's, as (port, earlier, lid)."""
    owners, clashes = {}, []
    for port in fabric.end_ports:
        lids = range(port.lid, port.lid + (1 << port.lmc)) if port.lid else []
        taken = [lid for lid in lids if owners.setdefault(lid, port) != port]
        if taken:
            clashes.append((port, owners[taken[0]], taken[0]))
    return clashes

def addressable(fabric, ports):
    """Splits ports into those that a LID-routed MAD would reach, and a dict of the rest with the reason."""
    if not fabric.live:
        return ports, {}  # a file's LIDs and states are of the past, and are looked up anew
    shared = set([end.guid for clash in shared_lids(fabric) for end in clash[:2]])
    skipped = {}
    for port in ports:
        if not port.lid:
            skipped[port] = "it has no LID"
        elif shared and port.guid in shared:
            skipped[port] = "another port has its LID"
        elif port.state not in ("Active", None) and port.node.type != "switch":
            skipped[port] = "its link is " + ("down" if port.state == "Down" else "in " + port.state)
    return [port for port in ports if port not in skipped] if skipped else ports, skipped

def matcher(pattern):
    """Returns a regular expression for a pattern in which * and ? are wild, and letter case does not count."""
    return "(?is)" + re.escape(pattern).replace("\\*", ".*").replace("\\?", ".")
