"""Floods the SA with queries, checks every answer, and measures their rate and latency."""

load("stdlib/osmtest/paths.star", "need_small_path_table", "paths_from", "sls_vary")
load("stdlib/osmtest/subnet.star", "spread")
load("stdlib/testing.star", "suite")

_IN_FLIGHT = 16  # the engine's window for the SA, so that latency is not time spent queueing
_TIMEOUTS_TOLERATED = 50
_ADAPTERS = 141  # have about 20,000 pairs

def _flood(t, ask, is_right, default_count, in_flight = _IN_FLIGHT):
    """Calls ask(i) over and over; is_right(i, reply) judges each answer."""
    count = t.stress_count or default_count
    latencies, timeouts = [], []

    def work(first):
        for i in range(first, count, in_flight):
            sent = time.now()
            reply = catch(ask, i)
            if type(reply) != "error":
                latencies.append((time.now() - sent).nanoseconds)
                if not is_right(i, reply):
                    t.fail("query %d: the answer is not the one that was given before" % i)
            elif reply.kind == "timeout" and len(timeouts) < _TIMEOUTS_TOLERATED:
                timeouts.append(i)
            else:
                throw(reply)

    start = time.now()
    pmap(work, range(in_flight))
    seconds = (time.now() - start).seconds
    if t.true(latencies, "no query was answered"):
        ordered = sorted(latencies)
        milliseconds = {name: ordered[(len(ordered) - 1) * share // 1000] / 1e6 for name, share in [("p50", 500), ("p90", 900), ("p99", 990), ("p99_9", 999), ("max", 1000)]}
        t.measured(queries = count, timeouts = len(timeouts), per_second = round(len(ordered) / seconds), **{name + "_ms": round(ms, 3) for name, ms in milliseconds.items()})

def test_port_records(t):
    """Mode 1: the local port's PortInfoRecord table, 100,000 times."""
    lid = t.subnet.local.lid
    _flood(t, lambda _: sa_query("PortInfoRecord", endport_lid = lid), lambda _, ports: ports and ports[0].endport_lid == lid, 100000)

def test_whole_tables(t):
    """Mode 2: the whole NodeRecord, PathRecord and PortInfoRecord tables in turn, 4,000 times."""
    need_small_path_table(t)
    kinds = ["NodeRecord", "PathRecord", "PortInfoRecord"]
    sizes = [len(sa_query(kind)) for kind in kinds]
    _flood(t, lambda i: sa_query(kinds[i % 3]), lambda i, table: len(table) == sizes[i % 3], 4000, 4)

def test_paths_by_gid(t):
    """Mode 3: the paths between adapters, by GID, 20,000 times."""
    adapters = spread([e for e in t.subnet.ends() if e.is_ca], _ADAPTERS)
    gids = set([e.gid for e in adapters])
    by_source = pmap(lambda e: [(p.sgid, p.dgid) for p in paths_from(e, numb_path = 1) if p.dgid in gids], adapters, 4)
    pairs = [pair for found in by_source for pair in found] or t.skip("there is no path between adapters")

    def ask(i):
        sgid, dgid = pairs[i % len(pairs)]
        return sa_query("PathRecord", sgid = sgid, dgid = dgid, numb_path = 127)

    _flood(t, ask, lambda i, paths: set([(p.sgid, p.dgid) for p in paths]) == set([pairs[i % len(pairs)]]), 20000)

def test_path_to_the_sm(t):
    """Mode 4: a Get of the path from the local port to the SM, 100,000 times."""
    slid, dlid = t.subnet.local.lid, t.subnet.local.sm_lid
    first = sa_get("PathRecord", slid = slid, dlid = dlid)
    t.fields(first, slid = slid, dlid = dlid)

    def is_right(_, path):
        return path == first or path.replace(sl = first.sl) == first and sls_vary(t)

    _flood(t, lambda _: sa_get("PathRecord", slid = slid, dlid = dlid), is_right, 100000)

# By mode, from 1.
STRESS = [suite("stress", [check]) for check in functions("test_")]
