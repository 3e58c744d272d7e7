"""From a host name, GUID, LID or pattern, find all the others and the switch port.

    ibsh find node17
    ibsh find 0xb8cef60300100001 42 'gpu*' leaf01/7
    ibsh find --from fabric.json node17

A name that fits nothing whole is looked for within names. A switch port gives what is plugged into it.
The exit status is 1 if something was not found.
"""

load("stdlib/fabric.star", "FROM", "VIA", "get_fabric", "matcher")

def main(terms = arg([], positional = True, metavar = "WHAT", help = "names, GUIDs, GIDs, LIDs, or patterns with * and ?"), from_ = FROM, via = VIA):
    """Returns a row for each port that has an address and fits."""
    if not terms or not all([term.strip() for term in terms]):
        usage_error("say what to find")
    fabric = get_fabric(from_, via)
    ports, missing = {}, False
    for term in terms:
        fits = _search(fabric, term.strip())
        if not fits:
            warn("nothing fits", term)
            missing = True
        ports |= {port: None for port in sorted(fits, key = lambda port: port.name)}
    rows = table([_row(port) for port in ports], "name", "port", "type", "lid", "port_guid", "node_guid", "cabled_to", "rate")
    return report(rows, rows, 1 if missing else 0)

def _search(fabric, term):
    """Tries the term as a number, then as a whole name, as a port, and as a part of a name."""
    ends, number = fabric.end_ports, _number(term.lower())
    if number != None:
        fits = [p for p in ends if number in (p.guid, p.node.guid, p.node.system_guid) or p.lid and p.lid <= number and number < p.lid + (1 << p.lmc)]
        return fits or [p for p in ends if p.node.short_name == term]
    whole = matcher(term)
    fits = [p for p in ends if _is_called(p.node, whole)]
    name, _, digits = term.rpartition("/")
    if not fits and name and digits.isdigit():
        ports = [node.port(int(digits)) for node in fabric.nodes if _is_called(node, matcher(name))]
        return [p.peer if p.node.type == "switch" and p.peer else p for p in ports if p]
    return fits or [p for p in ends if re.search(whole, p.node.name) or re.search(whole, p.node.description)]

def _is_called(node, pattern):
    """Reports whether any of a node's names fits, its host's without the domain too."""
    names = set([node.name, node.description.strip(), node.short_name, node.host.split(".")[0] if node.host else node.name])
    return any([re.fullmatch(pattern, name) for name in names])

def _number(text):
    """Reads a LID, a GUID as any tool prints it, or the GUID in a GID; otherwise None."""
    groups = re.fullmatch("(?:[0-9a-f]{1,4}:[0-9a-f:]*:)?([0-9a-f]{1,4}):([0-9a-f]{1,4}):([0-9a-f]{1,4}):([0-9a-f]{1,4})", text)
    if groups:
        return int("".join([("000" + group)[-4:] for group in groups[1:]]), 16)
    if re.fullmatch("0x[0-9a-f]+|(?:[hsr]-)?[0-9a-f]{13,16}", text):
        return int(text.split("-")[-1], 16)
    return int(text) if text.isdigit() else None

def _row(port):
    """Returns all that is known of a port's identity and place."""
    node, link = port.node, port.link
    kind = "aggregation" if node.is_aggregation_node else node.type
    rate = (link.width or "") + (link.speed or "") if link else ""
    return (node.name, port.number, kind, port.lid, port.guid, node.guid, port.peer, rate or None)
