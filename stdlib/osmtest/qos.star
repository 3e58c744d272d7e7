"""The SA's copies of the VL arbitration and SL-to-VL tables."""

load("stdlib/osmtest/fabric.star", "ask_node")
load("stdlib/osmtest/tables.star", "check_copies")
load("stdlib/testing.star", "suite")

_ARBITRATION_KEY = ["lid", "output_port_num", "block_num"]
_SL_TO_VL_KEY = ["lid", "input_port_num", "output_port_num"]
_NEVER_READ = "the SA's %s tables are all zeros, unlike the ports': OpenSM reads them only when QoS is on"

def _ports_by_lid(t):
    """The PortInfoRecords of each end port, or of all the ports of its switch."""
    ports = {}
    for port in t.subnet.ports():
        ports.setdefault(port.endport_lid, []).append(port)
    return ports

def _most_ports(t):
    """The number of ports of the largest node, port 0 included."""
    return max([e.node.num_ports for e in t.subnet.ends()] + [0]) + 1

def test_vl_arbitration(t):
    """Each port has VLArbitrationTableRecords, which hold its arbitration table."""
    ports = _ports_by_lid(t)

    def check(end, records):
        blocks = {(r.output_port_num, r.block_num): r for r in records}
        t.equal("VLArbitrationTableRecord lid=%d: different blocks" % end.lid, len(blocks), len(records))
        pmap(lambda port: _check_arbitration(t, port, blocks), [p for p in ports[end.lid] if p.port_state != PORT_DOWN and p.port_num])

    check_copies(t, "VLArbitrationTableRecord", _ARBITRATION_KEY, t.subnet.ends(), _most_ports(t), check)

def _check_arbitration(t, port, blocks):
    """Compares both priorities of one port's table."""
    if port.vl_cap <= 1:  # a single VL needs no arbitration
        return
    own = ask_node(t, get_vlarb, port.endport_lid, port.port_num)
    for priority, first_block in [("low", 1), ("high", 3)]:
        name = "VLArbitrationTableRecord lid=%d output_port_num=%d: %s priority" % (port.endport_lid, port.port_num, priority)
        expected = [(e.vl, e.weight) for e in getattr(own, priority)]
        held = [blocks.get((port.port_num, first_block + i)) for i in range((len(expected) + 31) // 32)]
        if not t.true(all(held), name + ": missing"):
            continue
        got = [(e.vl, e.weight) for block in held for e in block.entries][:len(expected)]
        if got != expected and set(got) == set([(0, 0)]):
            t.departs(_NEVER_READ % "VL arbitration")
        else:
            t.equal(name, got, expected)

def test_sl_to_vl(t):
    """Each way through a node has an SLToVLTableRecord, which holds its map."""
    ports = _ports_by_lid(t)

    def check(end, records):
        held = {(r.input_port_num, r.output_port_num) if end.is_switch else None: list(r.vls) for r in records}
        t.equal("SLToVLTableRecord lid=%d: different ways" % end.lid, len(held), len(records))
        up = [p.port_num for p in ports[end.lid] if p.port_state != PORT_DOWN]
        for out_port in [p for p in up if p][:2 if not t.subnet.exhaustive else None]:
            for row in ask_node(t, get_sl2vl, end.lid, out_port):
                if not end.is_switch or row.in_port in up:
                    _check_map(t, end, row, held.get((row.in_port, row.out_port) if end.is_switch else None))
        if len(up) > 3 and not t.subnet.exhaustive:
            t.note("compared two output ports of each switch; --exhaustive takes all")

    check_copies(t, "SLToVLTableRecord", _SL_TO_VL_KEY, t.subnet.ends(), 2 * _most_ports(t), check)

def _check_map(t, end, row, got):
    """Compares the map of one way."""
    if got and got != list(row.vls) and not any(got):
        t.departs(_NEVER_READ % "SL-to-VL")
    else:
        t.equal("SLToVLTableRecord lid=%d input_port_num=%s output_port_num=%s: vls" % (end.lid, row.in_port, row.out_port), got, list(row.vls))

QOS = suite("qos", functions("test_"))

def qos_text(ends):
    """The SA's tables of these ports, in the form of stock osmtest's qos.txt."""
    parts = []
    for tables in pmap(lambda e: (sa_query("VLArbitrationTableRecord", lid = e.lid), sa_query("SLToVLTableRecord", lid = e.lid)), ends, 16):
        parts += [_arbitration_text(r) for r in tables[0]] + [_map_text(r) for r in tables[1]]
    return "".join(parts)

def _block_text(title, fields, rows):
    """One block: named values, then rows of cells."""
    lines = [title] + [sprintf("%-24s0x%X", name, value) for name, value in fields]
    return "\n".join(lines + [heading + "|" + "|".join(cells) + "|" for heading, cells in rows] + ["END", "", ""])

def _arbitration_text(r):
    """One VLArbitrationTableRecord."""
    return _block_text("VL_ARBITRATION_TABLE", [("lid", r.lid), ("port_num", r.output_port_num), ("block", r.block_num)], [
        ("       ", [sprintf(" %-2d ", i) for i in range(32)]),
        ("VL:    ", [sprintf("0x%02X", e.vl) for e in r.entries]),
        ("WEIGHT:", [sprintf("0x%02X", e.weight) for e in r.entries]),
    ])

def _map_text(r):
    """One SLToVLTableRecord."""
    return _block_text("SLtoVL_MAP_TABLE", [("lid", r.lid), ("in_port_num", r.input_port_num), ("out_port_num", r.output_port_num)], [
        ("SL:", [sprintf(" %-2d  ", i) for i in range(16)]),
        ("VL:", [sprintf(" 0x%X ", vl) for vl in r.vls]),
    ])
