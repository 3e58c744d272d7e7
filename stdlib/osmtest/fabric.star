"""The records that the SA should hold, made from what the nodes themselves say to SMPs."""

load("stdlib/osmtest/subnet.star", "end_ports", "shared")

def fabric_records(t):
    """The fabric as .nodes, .ports, .links and .ends. If part of it is silent, the check cannot be made."""
    return t.given(shared, t, _read_fabric)

def _read_fabric():
    """Discovers the fabric and makes its records."""
    fabric = discover()
    if fabric.unreachable:
        fail("part of the fabric does not answer, so the SA cannot be compared with it; see ibsh health")
    ends, physical = fabric.end_ports, fabric.ports
    unaddressed = [end for end in ends if not end.lid]
    if unaddressed:
        fail("%s has no LID, so the SM has not yet brought the fabric up" % unaddressed[0].name)

    # A switch's local_port_num is whichever port the question came in by.
    nodes = [
        expect_record("NodeRecord", _answered(info), lid = end.lid, local_port_num = end.number or None, description = end.node.description)
        for end, info in zip(ends, get_nodeinfo(ends))
    ]

    # Of a port that is down only the state counts: the rest changes as it polls.
    ports = [expect_record("PortInfoRecord", endport_lid = p.lid, port_num = p.number, port_state = PORT_DOWN) for p in physical if p.state == "Down"]
    up = [p for p in physical if p.state != "Down"] + [end for end in ends if end.number == 0]
    ports += [expect_record("PortInfoRecord", _answered(info), endport_lid = p.lid, port_num = p.number) for p, info in zip(up, get_portinfo(up))]
    links = [expect_record("LinkRecord", from_lid = p.lid, from_port = p.number, to_port = p.peer.number, to_lid = p.peer.lid) for p in physical if p.peer]
    return struct(nodes = nodes, ports = ports, links = links, ends = end_ports(nodes, ports), end_ports = ends)

def _answered(result):
    """One of a list of results, which must not be an error."""
    return throw(result) if type(result) == "error" else result

def share_a_partition(t, a, b):
    """Whether the ports at two LIDs may talk, by their own P_Key tables. The SA hides what may not."""
    tables = t.given(shared, t, _read_partitions, fabric_records(t).end_ports)
    if a == b or a not in tables or b not in tables:
        return True
    return any([key & 0x8000 and key & 0x7fff == other & 0x7fff for x, y in [(a, b), (b, a)] for key in tables[x] for other in tables[y]])

def _read_partitions(ends):
    """The P_Keys of every LID."""
    tables = {}
    for port, keys in zip(ends, get_pkeys(ends)):
        for lid in range(port.lid, port.lid + (1 << port.lmc)):
            tables[lid] = [key for key in _answered(keys) if key & 0x7fff]
    return tables

def unless_hidden(t, differences, lids_of):
    """Drops the missing records that partitions hide from the local port. lids_of gives a record's LIDs."""
    local = t.subnet.local.lid
    kept = [d for d in differences if d.problem != "missing" or all([share_a_partition(t, local, lid) for lid in lids_of(d.record)])]
    if len(kept) < len(differences):
        t.note("partitions hide some ports from the local one; their records were not compared")
    return kept
