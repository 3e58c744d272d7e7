"""PathRecords and MultiPathRecords."""

load("stdlib/osmtest/fabric.star", "fabric_records", "need_whole_fabric", "unexplained")
load("stdlib/osmtest/refusals.star", "check_refusal")
load("stdlib/osmtest/subnet.star", "PATH_KEY", "in_batches", "link_gbps", "local_end", "other_ca", "sample", "shared", "spread")
load("stdlib/sa.star", "IPOIB_BROADCAST", "PERMISSIVE_LID", "slower")
load("stdlib/testing.star", "suite")

# Unless exhaustive, one check reads about this many paths in tables, and this many one by one.
_TABLE_PATHS = 500000
_SINGLE_PATHS = 10000
_TRACES = 2  # of the paths to or from switches that one source lacks

_MOST_PATHS = 127  # that numb_path can ask for
_MULTIPATH_SUPPORTED = 1 << 10  # in ClassPortInfo
_SGID_COUNT = 1 << 19  # in a MultiPathRecord's mask

def path_sources(ends, exhaustive, budget = _TABLE_PATHS):
    """The ports whose paths are read: all, or as many as have about budget paths together."""
    lids = sum([len(e.lids) for e in ends])
    return ends if exhaustive or not ends else spread(ends, budget * len(ends) // (lids * lids))

def paths_from(source, **fields):
    """Every path from a port."""
    if len(source.lids) <= 8:
        fields.setdefault("numb_path", _MOST_PATHS)
    return sa_query("PathRecord", sgid = source.gid, **fields)

def _sources(t, ends, budget = _TABLE_PATHS):
    """Like path_sources, but says in the check's result what was left out."""
    return sample(t, ends, len(path_sources(ends, False, budget)), "ports as sources of paths")

def _same_paths(t, got, expected, ignore = [], source = ""):
    """Compares two lists of paths. Their SLs count only if the SA keeps to one for each path."""
    differences = compare_records(expected, got, PATH_KEY, ignore, source)
    others = [d for d in differences if d.field != "sl"]
    t.none_of(others if len(others) < len(differences) and sls_vary(t) else differences)

def sls_vary(t):
    """Whether one query, repeated, gets different SLs. If so, the check's result says so."""
    vary = shared(t, _repeat_queries, t.subnet.ends())
    if vary:
        t.note("the SA gives a path another SL each time, as DFSSSP routing does, so SLs were not compared")
    return vary

def _repeat_queries(ends):
    """Asks for the paths of a few ports several times, and returns whether any path had two SLs."""
    first = {}
    for source in spread(ends, 4) * 3:
        for path in paths_from(source, numb_path = 1):
            if first.setdefault((path.slid, path.dlid, path.p_key), path.sl) != path.sl:
                return True
    return False

def test_table(t):
    """From each port there is one path for each pair of LIDs, with the right values, and no other."""
    if t.subnet.inventory:
        _compare_with_inventory(t)
    else:
        _compare_with_fabric(t)

def _compare_with_inventory(t):
    """Compares the paths of the usual sources, and of any others that the inventory has."""
    recorded = {}
    for path in t.subnet.inventory.paths:
        recorded.setdefault(path.slid, []).append(path)
    ends = t.subnet.ends()
    usual = {e.lid: True for e in path_sources(ends, t.subnet.exhaustive)}
    sources = [e for e in ends if e.lid in usual or e.lid in recorded]
    if len(sources) < len(ends):
        t.note("sampled %d of %d ports as sources of paths; --exhaustive takes all" % (len(sources), len(ends)))

    # Stock osmtest records one path for each pair of ports, unless run with -d4. One stray LID is an edit.
    further_lids = {lid: True for e in ends for lid in e.lids[1:]}
    one_each = further_lids and sum([len(recorded.get(lid, [])) for lid in further_lids]) <= 1
    if one_each:
        t.note("the inventory holds one path for each pair of ports, so the paths of their other LIDs were not compared")

    def check(source):
        got = paths_from(source, numb_path = 1) if one_each else paths_from(source)
        _same_paths(t, got, [path for lid in source.lids for path in recorded.pop(lid, [])])

    in_batches(check, sources)
    t.records([], [path for paths in recorded.values() for path in paths], PATH_KEY)

def _compare_with_fabric(t):
    """Expects a path between any two ports that share a partition; to or from a switch, only if there is a route."""
    ends = fabric_records(t).ends
    switches = {lid: True for e in ends if e.is_switch for lid in e.lids}
    destinations = [(e.gid, lid) for e in ends for lid in e.lids]

    def check(source):
        template = expect_record("PathRecord", sgid = source.gid, mtu_selector = "exactly", rate_selector = "exactly", packet_life_selector = "exactly")
        expected = [expect_record("PathRecord", template, slid = slid, dgid = dgid, dlid = dlid) for slid in source.lids for dgid, dlid in destinations]
        wrong, maybe_unrouted = [], []
        for d in compare_records(expected, paths_from(source), PATH_KEY):
            if d.problem == "missing" and (d.record.slid in switches or d.record.dlid in switches):
                maybe_unrouted.append(d)
            elif d.problem != "unexpected" or d.record.dgid not in t.given(shared, t, _alias_gids):
                wrong.append(d)
        t.none_of(unexplained(t, wrong, _path_ends))
        for d in unexplained(t, maybe_unrouted if t.subnet.exhaustive else spread(maybe_unrouted, _TRACES), _path_ends):
            if t.given(trace_route, fabric_records(t).port_at[d.record.slid], d.record.dlid).outcome == "arrives":
                t.none_of([d])
            else:
                t.note("some switches have no route to or from some ports, as fat-tree and up/down routing allow")

    in_batches(check, _sources(t, ends), 4)
    need_whole_fabric(t)

def _path_ends(path):
    """The pair of LIDs that must share a partition."""
    return [(path.slid, path.dlid)]

def _alias_gids():
    """The GIDs that ports have besides their own, such as those of virtual functions."""
    prefix = sa_get("PortInfoRecord", endport_lid = local_port().lid, port_num = local_port().number).gid_prefix
    return set([make_gid(prefix, guid) for r in sa_query("GUIDInfoRecord") for guid in r.guids[0 if r.block_num else 1:] if guid])

def need_small_path_table(t):
    """Skips a check that would make the SA build more paths for one answer than it can safely hold."""
    ends = t.subnet.ends()
    if len(path_sources(ends, False)) < len(ends):
        t.skip("the whole path table of this subnet is too large to ask for at once")

def test_whole_table(t):
    """A query with an empty mask gives the paths of all ports together."""
    need_small_path_table(t)
    ends = t.subnet.ends()
    gids = {e.gid: True for e in ends}
    expected = [path for paths in pmap(paths_from, ends) for path in paths]

    # The usual timeout suits the largest table, and would make one lost request cost 40 s.
    whole = sa_query("PathRecord", timeout = 5 + len(expected) // 15000)
    _same_paths(t, [path for path in whole if path.sgid in gids or path.sgid not in shared(t, _alias_gids)], expected)

def _for_sampled_pairs(t, check):
    """Calls check(source, paths) for pairs of ports, with the paths that the source's table has for the pair."""
    ends = t.subnet.ends()
    sources = _sources(t, ends, _SINGLE_PATHS)

    def check_source(source):
        by_destination = {}
        for path in paths_from(source):
            by_destination.setdefault(path.dgid, []).append(path)
        limit = _SINGLE_PATHS // len(sources) // len(source.lids)
        pmap(lambda paths: check(source, paths), sample(t, by_destination.values(), limit, "destinations of each"))

    in_batches(check_source, sources, 4)

def test_by_lid_pair(t):
    """A Get by source and destination LID gives the path that the table has."""

    def check(_, paths):
        for path in spread(paths, 4):
            # Preference ranks the paths of one answer, and an alias shares its port's LIDs.
            got = sa_get("PathRecord", slid = path.slid, dlid = path.dlid)
            aliases = [name for name in ["sgid", "dgid"] if _is_alias(t, getattr(got, name), getattr(path, name))] if got != path else []
            _same_paths(t, [got], [path], ["preference"] + aliases)

    _for_sampled_pairs(t, check)

def _is_alias(t, gid, other):
    """Whether two GIDs differ and one of them is an alias."""
    return gid != other and (gid in shared(t, _alias_gids) or other in shared(t, _alias_gids))

def test_by_gid_pair(t):
    """A query by source and destination GID gives the paths that the table has."""
    _for_sampled_pairs(t, lambda source, paths: _same_paths(t, paths_from(source, dgid = paths[0].dgid), paths))

def test_numb_path_limits_the_answer(t):
    """With numb_path 1, a pair of ports has one path."""
    t.equal("paths", len(paths_from(local_end(t), dgid = other_ca(t).gid, numb_path = 1)), 1)

def test_mtu_and_rate_fit_both_ends(t):
    """No path between adapters promises more than either one's link can carry."""
    adapters = {e.lid: e for e in t.subnet.ends() if e.is_ca}
    gbps = {lid: link_gbps(e.port) for lid, e in adapters.items()}

    def check(source):
        for path in paths_from(source, numb_path = 1):
            if path.dlid not in adapters:
                continue
            name = "PathRecord slid=%d dlid=%d" % (path.slid, path.dlid)
            cap = min(source.port.mtu_cap, adapters[path.dlid].port.mtu_cap)
            if not (1 <= path.mtu and path.mtu <= cap):
                t.fail("%s: mtu: expected 256 to %d, got %s" % (name, 128 << cap, path.text("mtu")))
            most = min(gbps[source.lid], gbps[path.dlid])
            rate = float(path.text("rate"))
            if rate > most and not slower(rate, most):
                t.fail(sprintf("%s: rate: expected at most %g Gb/s, got %s", name, most, path.text("rate")))

    in_batches(check, _sources(t, adapters.values(), 10 * _SINGLE_PATHS))

def test_selectors_are_honoured(t):
    """A path is given only if it meets the query's limits on MTU and rate."""
    pair = {"slid": t.subnet.local.lid, "dlid": other_ca(t).lid}
    path = sa_get("PathRecord", **pair)
    for field in ["mtu", "rate"]:
        value = getattr(path, field)
        ask = lambda selector: sa_query("PathRecord", **dict(pair, **{field: value, field + "_selector": selector}))
        _same_paths(t, ask("exactly")[:1], [path], ["sgid", "dgid"], "asked for exactly its " + field)
        t.records(ask("greater"), [], PATH_KEY, source = "asked for more than its " + field)
        for smaller in ask("less"):
            got, limit = float(smaller.text(field)), float(path.text(field))
            t.true(slower(got, limit) if field == "rate" else got < limit, "asked for %s below %s, got %s" % (field, path.text(field), smaller.text(field)))

def test_no_path_for_an_unknown_lid(t):
    """A Get from or to a LID that no port has finds nothing."""
    local = t.subnet.local.lid
    for slid, dlid in [(PERMISSIVE_LID, PERMISSIVE_LID), (local, PERMISSIVE_LID), (PERMISSIVE_LID, local)]:
        t.refused(SA_NO_RECORDS, sa_get, "PathRecord", slid = slid, dlid = dlid)

def test_no_path_for_an_unknown_gid(t):
    """There is no path to a GID that no port has, nor to a group that does not exist."""
    nobody = 0x02ffff0000000000 + t.subnet.unique()
    unknown = [make_gid(0xfe80 << 48, nobody), make_gid(0xff15 << 48, nobody)]
    if all([e.is_ca or e.is_switch for e in t.subnet.ends()]):  # a router may lead to any prefix
        unknown += [make_gid(0xfe80 << 48 | 0x80, nobody), make_gid(0xfec0 << 48, nobody)]
    for dgid in unknown:
        reply = catch(lambda: [paths_from(local_end(t), dgid = dgid)])
        if reply:
            t.records(reply[0], [], PATH_KEY, source = "asked for dgid " + dgid)
        else:
            check_refusal(t, reply, SA_BAD_GID, SA_NO_RECORDS)

def test_path_to_a_group_has_its_mlid(t):
    """A path to the IPoIB broadcast group leads to the group's MLID, with its parameters."""
    for group in [g for g in t.subnet.groups() if g.mgid == IPOIB_BROADCAST] or t.skip("there is no IPoIB broadcast group"):
        path = sa_get("PathRecord", dgid = group.mgid)
        t.fields(path, dgid = group.mgid, dlid = group.mlid, p_key = group.p_key, sl = group.sl, mtu = group.mtu, rate = group.rate)

def _need_multipath(t):
    """Skips the check if the SA does not offer MultiPathRecords."""
    if not t.subnet.class_port_info.capability_mask & _MULTIPATH_SUPPORTED:
        t.skip("the SA does not support MultiPathRecords")

def test_multipath_gives_paths_between_its_gids(t):
    """GetMulti gives at most numb_path paths, each from one of the sources to one of the destinations."""
    _need_multipath(t)
    local, other = local_end(t).gid, other_ca(t).gid
    for sgids, dgids, wanted in [([local], [local], 1), ([local], [other], 1), ([local, other], [other, local], 2)]:
        if not all([sa_query("PathRecord", sgid = sgid, dgid = dgid, numb_path = 1) for sgid in sgids for dgid in dgids]):
            t.note("partitions leave some of the pairs without a path, so they were not asked for")
            continue
        paths = sa_multipath(sgids, dgids, numb_path = wanted)
        t.equal("paths from %s to %s" % (sgids, dgids), len(paths), wanted)
        for path in paths:
            t.true(path.sgid in sgids and path.dgid in dgids, "asked for %s to %s, got %s to %s" % (sgids, dgids, path.sgid, path.dgid))
            _same_paths(t, [path], [sa_get("PathRecord", sgid = path.sgid, dgid = path.dgid, slid = path.slid, dlid = path.dlid)], ["preference"])

def test_multipath_needs_two_unicast_ends(t):
    """GetMulti is refused without sources or destinations, and for a multicast GID."""
    _need_multipath(t)
    local = local_end(t).gid
    t.refused(SA_INSUFFICIENT, sa_multipath, [local], [local], mask = 0)
    t.refused(SA_INSUFFICIENT, sa_multipath, [local], [local], mask = _SGID_COUNT)
    t.refused(SA_BAD_GID, sa_multipath, [local], [IPOIB_BROADCAST])
    t.refused(SA_BAD_GID, sa_multipath, [IPOIB_BROADCAST], [local])

PATHS = suite("paths", functions("test_"))
