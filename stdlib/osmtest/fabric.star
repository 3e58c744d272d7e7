"""The records that the SA should hold, made from what the nodes themselves say to SMPs."""

load("stdlib/osmtest/subnet.star", "end_ports", "shared")

def fabric_records(t):
    """The fabric as .nodes, .ports, .links and .ends, and its .port_at each LID; .whole is false if part of it is silent or has no LID."""
    return t.given(shared, t, _read_fabric)

def _read_fabric():
    """Discovers the fabric and makes its records."""
    fabric = discover()
    ends = [p for p in fabric.end_ports if p.lid]
    physical = [p for p in fabric.ports if p.lid and p.state]
    up = [p for p in physical if p.state != "Down"] + [end for end in ends if end.number == 0]
    node_infos, port_infos = get_nodeinfo(ends), get_portinfo(up)

    # A switch's local_port_num is whichever port the question came in by.
    nodes = [
        expect_record("NodeRecord", info, lid = end.lid, local_port_num = end.number or None, description = end.node.description)
        for end, info in zip(ends, node_infos)
        if info
    ]
    ports = [expect_record("PortInfoRecord", info, endport_lid = p.lid, port_num = p.number) for p, info in zip(up, port_infos) if info]

    # Of a port that is down only the state counts: the rest changes as it polls.
    ports += [expect_record("PortInfoRecord", endport_lid = p.lid, port_num = p.number, port_state = PORT_DOWN) for p in physical if p.state == "Down"]
    links = [
        expect_record("LinkRecord", from_lid = p.lid, from_port = p.number, to_port = p.peer.number, to_lid = p.peer.lid)
        for p in physical
        if p.peer and p.peer.lid
    ]
    whole = not fabric.unreachable and len(ends) == len(fabric.end_ports) and all(node_infos) and all(port_infos)
    port_at = {lid: p for p in ends for lid in range(p.lid, p.lid + (1 << p.lmc))}
    return struct(nodes = nodes, ports = ports, links = links, ends = end_ports(nodes, ports), end_ports = ends, port_at = port_at, whole = whole)

def ask_node(t, get, lid, *args):
    """Returns get(lid, *args). A switch that routing gives the local port no way to is asked by directed route."""
    answer = catch(lambda: [get(lid, *args)])
    if answer:
        return answer[0]
    port = fabric_records(t).port_at.get(lid) if answer.kind == "timeout" else None
    return t.given(get, port, *args) if port else t.cannot(answer.message)

def _share_a_partition(t, a, b):
    """Whether the ports at two LIDs may talk, by their own P_Key tables. The SA hides what may not."""
    tables = t.given(shared, t, _read_partitions, fabric_records(t).end_ports)
    if a not in tables or b not in tables:
        return True
    return any([key & 0x8000 and key & 0x7fff == other & 0x7fff for x, y in [(a, b), (b, a)] for key in tables[x] for other in tables[y]])

def _read_partitions(ends):
    """The P_Keys of every LID that tells them."""
    tables = {}
    for port, keys in zip(ends, get_pkeys(ends)):
        for lid in range(port.lid, port.lid + (1 << port.lmc)) if keys else []:
            tables[lid] = [key for key in keys if key & 0x7fff]
    return tables

def unexplained(t, differences, pairs_of):
    """The differences from the fabric that are the SA's fault.

    An unexpected record may belong to a silent part of the fabric. A missing one may be hidden by partitions:
    pairs_of gives the pairs of LIDs that must share one, with each other and with the local port, for it to show.
    """
    if not fabric_records(t).whole:
        differences = [d for d in differences if d.problem != "unexpected"]
    local = t.subnet.local.lid

    def visible(record):
        return all([_share_a_partition(t, x, y) for a, b in pairs_of(record) for x, y in [(a, b), (local, a), (local, b)]])

    kept = [d for d in differences if d.problem != "missing" or visible(d.record)]
    if len(kept) < len(differences):
        t.note("partitions hide some records, which were not compared")
    return kept

def need_whole_fabric(t):
    """Ends a comparison that could not cover the whole fabric, so that it does not count as passed."""
    if not fabric_records(t).whole:
        t.cannot("part of the fabric is silent or has no LID, and was not compared; see ibsh health")
