"""What osmtest's checks share: the SA's main tables and the fabric, each read once, when first needed."""

load("stdlib/sa.star", "EXTENDED_SPEEDS")

# What identifies a record of each kind.
NODE_KEY = ["lid"]
PORT_KEY = ["endport_lid", "port_num"]
LINK_KEY = ["from_lid", "from_port"]
PATH_KEY = ["slid", "dlid"]

_OPENSM_DEFAULT_SA_KEY = 1
_LANE_GBPS = {"SDR": 2.5, "DDR": 5, "QDR": 10, "FDR": 14, "EDR": 25, "HDR": 50, "NDR": 100, "XDR": 200}

def subnet(inventory = None, exhaustive = False):
    """The fixture that checks know as t.subnet. It fails if there is no SA to ask.

    inventory names the file to compare with; without one the SA is compared with the fabric.
    With exhaustive, nothing is sampled.
    """
    recorded = load_inventory(inventory) if inventory else None
    local = local_port()
    if local.omni_path:
        fail("osmtest checks an InfiniBand SA; this is an Omni-Path fabric")
    class_port_info = sa_get("ClassPortInfo")
    nodes = once(sa_query, "NodeRecord")
    ports = once(lambda: sa_query("PortInfoRecord", options = EXTENDED_SPEEDS))
    links = once(sa_query, "LinkRecord")
    catch(links)  # before any check, for what_moved; a check that needs them meets the error again
    numbers = [time.now().unix_nano // 1000 % (1 << 40)]

    def unique():
        numbers[0] += 1
        return numbers[0]

    return struct(
        inventory = recorded,
        inventory_file = inventory,
        exhaustive = exhaustive,
        local = local,
        class_port_info = class_port_info,
        nodes = nodes,
        ports = ports,
        links = links,
        groups = once(list_groups),
        ends = once(lambda: end_ports(nodes(), ports())),
        trust = once(_find_trust, local),
        cache = {},
        run_id = unique(),
        unique = unique,
    )

def what_moved(subnet):
    """Says how the subnet has changed since the checks began, or None. Their failures may then be no fault of the SA."""
    sm_lid = local_port().sm_lid
    if sm_lid != subnet.local.sm_lid:
        return "the master SM moved from LID %s to %s" % (subnet.local.sm_lid, sm_lid)
    if not catch(sa_get, "ClassPortInfo"):
        return "the SA no longer answers"
    for kind, before, key, fields in [("LinkRecord", subnet.links, LINK_KEY, {}), ("PortInfoRecord", subnet.ports, PORT_KEY, {"options": EXTENDED_SPEEDS})]:
        changes = catch(lambda: compare_records(before(), sa_query(kind, **fields), key))
        for change in changes or []:
            if change.field in (None, "to_lid", "to_port", "port_state"):
                return "%s is not as it was" % change.name
    return None

def shared(t, fn, *args):
    """Returns fn(*args), which is called only once in a run, however many checks ask."""
    return t.subnet.cache.setdefault(fn, once(fn, *args))()

def list_groups():
    """The multicast groups; an untrusted requester gets one record for each."""
    return sa_query("MCMemberRecord", sa_key = 0)

def end_ports(nodes, ports):
    """The ports that have an address, in order of LID, from NodeRecords and PortInfoRecords."""
    by_lid = {n.lid: n for n in nodes}
    ends = {}
    for port in ports:
        node = by_lid.get(port.endport_lid)
        if node and (node.node_type != SWITCH or port.port_num == 0) and port.port_state != PORT_DOWN:
            ends[node.lid] = struct(
                lid = node.lid,
                lids = range(node.lid, node.lid + (1 << port.lmc)),
                gid = make_gid(port.gid_prefix, node.port_guid),
                is_switch = node.node_type == SWITCH,
                is_ca = node.node_type == CA,
                node = node,
                port = port,
            )
    return [ends[lid] for lid in sorted(ends)]

def link_gbps(port):
    """An upper bound on the rate of a port's link, as PathRecords count it."""
    speeds = [port.text(name) for name in ["link_speed_active", "link_speed_ext_active", "link_speed_ext_active2"]]
    lanes = {1: 1, 16: 2, 2: 4, 4: 8, 8: 12}.get(port.link_width_active, 12)
    return lanes * max([_LANE_GBPS.get(speed, 0) for speed in speeds])

def local_end(t):
    """The local port, as the SA knows it."""
    found = [e for e in t.subnet.ends() if e.lid == t.subnet.local.lid]
    return found[0] if found else t.cannot("the SA has no NodeRecord or PortInfoRecord for the local port")

def other_ca(t):
    """An adapter's port other than the local one. Without one, the check is skipped."""
    found = [e for e in t.subnet.ends() if e.is_ca and e.lid != t.subnet.local.lid]
    return found[-1] if found else t.skip("the SA shows the local port no other adapter")

def spread(items, limit):
    """At most limit of the items, evenly spaced, with the first and the last."""
    if len(items) <= limit:
        return items
    limit = max(limit, 2)
    return [items[i * (len(items) - 1) // (limit - 1)] for i in range(min(limit, len(items)))]

def sample(t, items, limit, what):
    """Like spread, but says in the check's result what was left out."""
    chosen = items if t.subnet.exhaustive else spread(items, limit)
    if len(chosen) < len(items):
        t.note("sampled %d of %d %s; --exhaustive takes all" % (len(chosen), len(items), what))
    return chosen

def in_batches(fn, items, size = 16):
    """Like pmap for its effects, but holds only a few calls' tables in memory at a time."""
    for start in range(0, len(items), size):
        pmap(fn, items[start:start + size])

def trusted(t):
    """The keywords that make a query trusted. Without a key, the check is skipped."""
    keywords = t.subnet.trust()
    return keywords if keywords != None else t.skip("the SA's key is not OpenSM's default: pass --sa-key-file")

def _find_trust(local):
    """Tries the configured key, then OpenSM's default, on a table that needs trust."""
    for keywords in [{}, {"sa_key": _OPENSM_DEFAULT_SA_KEY}]:
        reply = catch(lambda: [sa_query("PKeyTableRecord", lid = local.lid, timeout = 1, **keywords)])
        if reply or keywords and reply.kind != "timeout":
            return keywords
    return None
