"""Nodes, ports and links: the SA's tables are right, and each record can be asked for."""

load("stdlib/osmtest/fabric.star", "fabric_records", "need_whole_fabric", "unexplained")
load("stdlib/osmtest/subnet.star", "LINK_KEY", "NODE_KEY", "PORT_KEY", "local_end", "sample")
load("stdlib/sa.star", "EXTENDED_SPEEDS")
load("stdlib/testing.star", "suite")

_QUERIES = 2000  # for one check, unless exhaustive

# These depend on who asked and when, so the SA's copy need not be the port's.
_VOLATILE = ["m_key", "local_port_num", "m_key_violations", "p_key_violations", "q_key_violations", "client_reregister"]

def test_class_port_info(t):
    """The SA speaks base version 1 and class version 2."""
    t.fields(t.subnet.class_port_info, base_version = 1, class_version = 2)

def test_node_table(t):
    """There is one NodeRecord for each end port, with the right values, and no other."""
    s = t.subnet
    if s.inventory:
        t.records(s.nodes(), s.inventory.nodes, NODE_KEY)
        return
    differences = compare_records(fabric_records(t).nodes, s.nodes(), NODE_KEY)
    t.none_of(unexplained(t, differences, lambda node: [(s.local.lid, node.lid)]))
    need_whole_fabric(t)

def test_port_table(t):
    """There is one PortInfoRecord for each port, with the right values, and no other."""
    s = t.subnet
    if s.inventory:
        t.records(sa_query("PortInfoRecord", sa_key = 0), s.inventory.ports, PORT_KEY)
        return
    fabric = fabric_records(t)
    differences = compare_records(fabric.ports, s.ports(), PORT_KEY, _VOLATILE)
    peers = {(l.from_lid, l.from_port): l.to_lid for l in fabric.links} if differences else {}
    t.none_of(unexplained(t, differences, lambda p: [(s.local.lid, lid) for lid in [p.endport_lid, peers.get((p.endport_lid, p.port_num))]]))
    need_whole_fabric(t)

def test_link_table(t):
    """There is one LinkRecord for each direction of each cable, and no other."""
    s = t.subnet
    if s.inventory:
        t.records(s.links(), s.inventory.links, LINK_KEY)
        return
    differences = compare_records(fabric_records(t).links, s.links(), LINK_KEY)

    # A switch port has the P_Keys of the port that it faces, so a link shows only if each end may talk to itself.
    t.none_of(unexplained(t, differences, lambda link: [(link.from_lid, link.from_lid), (link.to_lid, link.to_lid)]))
    need_whole_fabric(t)

def test_node_by_lid(t):
    """Each of a port's LIDs finds its NodeRecord."""

    def check(end):
        for lid in set([end.lids[0], end.lids[-1]]):
            t.records(sa_query("NodeRecord", lid = lid), [end.node], NODE_KEY, source = "asked for LID %d" % lid)

    pmap(check, sample(t, t.subnet.ends(), _QUERIES, "end ports"))

def test_port_by_lid_and_number(t):
    """A Get by port number and any of the port's LIDs finds each PortInfoRecord."""
    last_lids = {e.lid: e.lids[-1] for e in t.subnet.ends() if not e.is_switch}

    def check(port):
        for lid in set([port.endport_lid, last_lids.get(port.endport_lid, port.endport_lid)]):
            got = sa_get("PortInfoRecord", endport_lid = lid, port_num = port.port_num, options = EXTENDED_SPEEDS)
            t.records([got], [port], PORT_KEY, _VOLATILE, "asked for LID %d" % lid)

    pmap(check, sample(t, t.subnet.ports(), _QUERIES, "ports"))

def test_links_by_lid(t):
    """LinkRecords can be asked for by the LID of either end, or of both."""
    ends = sample(t, t.subnet.ends(), _QUERIES // 3, "end ports")
    leaving, arriving = {e.lid: [] for e in ends}, {e.lid: [] for e in ends}
    for link in t.subnet.links():
        leaving.get(link.from_lid, []).append(link)
        arriving.get(link.to_lid, []).append(link)
    lids_per_port = len(local_end(t).lids)

    def check(expected, **query):
        got = sa_query("LinkRecord", **query)
        if expected and not got and any([getattr(expected[0], name) % lids_per_port for name in query]):
            t.departs("with LMC above 0, the links of a switch whose LID is not a multiple of 2^LMC cannot be found by that LID")
        else:
            t.records(got, expected, LINK_KEY, source = "asked for " + " ".join(["%s=%d" % item for item in query.items()]))

    def check_end(end):
        for lid in set([end.lids[0], end.lids[-1]]):
            check(leaving[end.lid], from_lid = lid)
            check(arriving[end.lid], to_lid = lid)
        for first in leaving[end.lid][:1]:
            check([l for l in leaving[end.lid] if l.to_lid == first.to_lid], from_lid = end.lid, to_lid = first.to_lid)

    pmap(check_end, ends)

def test_node_fields_select(t):
    """Each field in a NodeRecord query's mask narrows the answer."""
    fields = ["base_version", "class_version", "node_type", "num_ports", "system_image_guid", "node_guid", "port_guid"]
    fields += ["partition_cap", "device_id", "revision", "local_port_num", "vendor_id", "description"]
    _check_selection(t, "NodeRecord", t.subnet.nodes(), NODE_KEY, fields)

def test_port_fields_select(t):
    """Each field in a PortInfoRecord query's mask narrows the answer."""
    fields = ["endport_lid", "port_num", "master_sm_lid", "capability_mask", "link_width_active", "port_state", "lmc", "neighbor_mtu", "vl_cap", "mtu_cap"]
    _check_selection(t, "PortInfoRecord", t.subnet.ports(), PORT_KEY, fields, _VOLATILE, options = EXTENDED_SPEEDS)

def test_link_fields_select(t):
    """The port numbers in a LinkRecord query's mask narrow the answer."""
    _check_selection(t, "LinkRecord", t.subnet.links(), LINK_KEY, ["from_port", "to_port"])

def _check_selection(t, kind, table, key, fields, ignore = [], **always):
    """Asks for the rarest value of each field, or for another if all records agree."""
    if not table:
        t.skip("the SA has no %ss" % kind)

    def check(field):
        counts = {}
        for record in table:
            value = getattr(record, field)
            counts[value] = counts.get(value, 0) + 1
        value = min(counts, key = counts.get)
        if len(counts) == 1:
            value = "no such node" if field == "description" else value ^ 1
        got = sa_query(kind, **dict(always, **{field: value}))
        t.records(got, [r for r in table if getattr(r, field) == value], key, ignore, "asked for %s=%r" % (field, value))

    pmap(check, fields)

RECORDS = suite("records", functions("test_"))
