"""The SA's copies of the tables that nodes hold, compared with the nodes' own answers."""

load("stdlib/osmtest/fabric.star", "ask_node")
load("stdlib/osmtest/subnet.star", "in_batches", "sample", "trusted")
load("stdlib/sa.star", "FIRST_MLID", "PERMISSIVE_LID")
load("stdlib/testing.star", "suite")

# Unless exhaustive, one check reads about this many blocks from nodes.
_BLOCKS = 2000

_MASTER = 3

def check_copies(t, kind, key, owners, blocks_each, check, **always):
    """Calls check(owner, records) with the records that each owner's LID finds.

    If no owner is left out, the whole table must be these records together.
    """
    chosen = sample(t, owners, _BLOCKS // blocks_each, "ports")
    whole = len(owners) * blocks_each <= _BLOCKS
    together = []

    def check_owner(owner):
        records = sa_query(kind, lid = owner.lid, **always)
        strays = [r for r in records if r.lid != owner.lid]
        t.records(strays, [], key, source = "asked for LID %d" % owner.lid)
        if len(owner.lids) > 1:
            t.records(sa_query(kind, lid = owner.lids[-1], **always), records, key, source = "asked for LID %d" % owner.lids[-1])
        check(owner, [r for r in records if r.lid == owner.lid])
        if whole:
            together.extend(records)

    in_batches(check_owner, chosen)
    if whole:
        # Partitions may hide a switch's port 0, and so its LID, while its other ports show.
        hidden = set([p.endport_lid for p in t.subnet.ports()]) - set([e.lid for e in t.subnet.ends()])
        t.records([r for r in sa_query(kind, **always) if r.lid not in hidden], together, key, source = "asked for the whole table")

def switches(t):
    """The switches' ports 0. Without any, the check is skipped."""
    return [e for e in t.subnet.ends() if e.is_switch] or t.skip("the SA shows the local port no switch")

def _check_entries(t, name, blocks, field, expected, empty):
    """Compares a table that the SA has in blocks with the node's; entries past the end of either are empty."""
    got = {}
    for block in blocks:
        entries = getattr(block, field)
        t.true(block.block_num * len(entries) not in got, "%s block_num=%d: repeated" % (name, block.block_num))
        got.update(enumerate(entries, block.block_num * len(entries)))
    for i in range(max([len(expected)] + [i + 1 for i in got])):
        want = expected[i] if i < len(expected) and expected[i] != None else empty
        if got.get(i, empty) != want:
            t.fail("%s: %s[%d]: expected %s, got %s" % (name, field, i, hex(want), hex(got[i]) if i in got else "none"))

def test_switch_info(t):
    """Each switch has a SwitchInfoRecord with its SwitchInfo."""

    def check(switch, records):
        expected = expect_record("SwitchInfoRecord", ask_node(t, get_switchinfo, switch.lid), lid = switch.lid)
        t.records(records, [expected], ["lid"], ["port_state_change", "multicast_fdb_top"])

    check_copies(t, "SwitchInfoRecord", ["lid"], switches(t), 1, check)

def test_unicast_routes(t):
    """Each switch's LFTRecords hold its linear forwarding table."""

    def check(switch, records):
        _check_entries(t, "LFTRecord lid=%d" % switch.lid, records, "ports", ask_node(t, get_lft, switch.lid), 255)

    check_copies(t, "LFTRecord", ["lid", "block_num"], switches(t), t.subnet.ends()[-1].lid // 64 + 1, check)

def test_multicast_routes(t):
    """Each switch's MFTRecords hold its multicast forwarding table."""

    def routes(records):
        found = {}
        for r in records:
            for i, mask in enumerate(r.port_masks):
                ports = [16 * r.position + bit for bit in range(16) if mask >> bit & 1] if mask else []
                if ports:
                    found.setdefault(FIRST_MLID + 32 * r.block_num + i, []).extend(ports)
        return {mlid: sorted(ports) for mlid, ports in found.items()}

    def check(switch):
        # Hosts join and leave groups all the time, and the SM takes a moment to route them.
        for pause in [0, 0.2, 1]:
            sleep(pause)
            got, expected = routes(sa_query("MFTRecord", lid = switch.lid)), ask_node(t, get_mft, switch.lid)
            wrong = [mlid for mlid in set(got.keys() + expected.keys()) if got.get(mlid, []) != list(expected.get(mlid, []))]
            if not wrong:
                return
        for mlid in wrong:
            t.equal("MFTRecord lid=%d: ports of MLID %s" % (switch.lid, hex(mlid)), got.get(mlid, []), list(expected.get(mlid, [])))

    pmap(check, sample(t, switches(t), 16, "switches"))

def test_guids(t):
    """Each end port's GUIDInfoRecords hold its GUID table."""

    def check(end, records):
        _check_entries(t, "GUIDInfoRecord lid=%d" % end.lid, records, "guids", ask_node(t, get_guids, end.lid), 0)

    check_copies(t, "GUIDInfoRecord", ["lid", "block_num"], t.subnet.ends(), 4, check)

def test_partitions(t):
    """To a trusted requester, each end port's PKeyTableRecords hold its P_Key table."""

    def check(end, records):
        own = [r for r in records if r.port_num == end.port.port_num]
        if len(own) > 1 and sorted([r.block_num for r in own]) == [i << 8 for i in range(len(own))]:
            t.departs("the two bytes of a PKeyTableRecord's block number are swapped")
            own = [r.replace(block_num = r.block_num >> 8) for r in own]
        _check_entries(t, "PKeyTableRecord lid=%d" % end.lid, own, "p_keys", ask_node(t, get_pkeys, end.lid), 0)

    check_copies(t, "PKeyTableRecord", ["lid", "port_num", "block_num"], t.subnet.ends(), 4, check, **trusted(t))

def test_one_master_sm(t):
    """The SMInfoRecords name one master, which is the SM that the local port knows."""
    lid = t.subnet.local.sm_lid
    expected = [expect_record("SMInfoRecord", lid = lid, guid = e.node.port_guid) for e in t.subnet.ends() if lid in e.lids]
    t.records([sm for sm in sa_query("SMInfoRecord") if sm.sm_state == _MASTER], expected, ["lid"])

def test_sm_fields_select(t):
    """SMInfoRecords can be asked for by LID, GUID, priority and state."""
    managers = sa_query("SMInfoRecord")
    queries = [(field, getattr(sm, field) + offset) for sm in managers for field in ["lid", "guid"] for offset in [0, 1 << 8]]
    queries += [("priority", n) for n in range(16)] + [("sm_state", n) for n in range(1, 4)]

    def check(query):
        field, value = query
        expected = [sm for sm in managers if getattr(sm, field) == value]
        t.records(sa_query("SMInfoRecord", **{field: value}), expected, ["lid"], ["act_count"], "asked for %s=%d" % query)

    pmap(check, queries)

def test_nothing_for_an_unknown_lid(t):
    """Every table is empty for a LID that no port has."""
    kinds = ["NodeRecord", "SwitchInfoRecord", "LFTRecord", "MFTRecord", "GUIDInfoRecord", "SMInfoRecord", "SLToVLTableRecord", "VLArbitrationTableRecord"]
    queries = [(kind, "lid") for kind in kinds] + [("PortInfoRecord", "endport_lid"), ("LinkRecord", "from_lid"), ("LinkRecord", "to_lid")]

    def check(query):
        kind, field = query
        keywords = t.subnet.trust() if kind == "PKeyTableRecord" else {}
        if keywords == None:
            return
        reply = catch(lambda: [sa_query(kind, **dict(keywords, **{field: PERMISSIVE_LID}))])
        if not reply and reply.status == SA_NO_RECORDS:
            t.departs("a %s table for an unknown LID is refused with NO_RECORDS, where the other tables are just empty" % kind)
        else:
            t.equal("%ss for %s 0xffff" % query, len(reply[0]) if reply else throw(reply), 0)

    pmap(check, queries + [("PKeyTableRecord", "lid")])

def test_no_switch_tables_for_an_adapter(t):
    """An adapter's LIDs have no SwitchInfoRecord, LFTRecord or MFTRecord."""
    for end in [e for e in t.subnet.ends() if e.is_ca][:1] or t.skip("the subnet has no adapter"):
        for kind in ["SwitchInfoRecord", "LFTRecord", "MFTRecord"]:
            for lid in set([end.lids[0], end.lids[-1]]):
                t.equal("%ss for LID %d" % (kind, lid), len(sa_query(kind, lid = lid)), 0)

TABLES = suite("tables", functions("test_"))
