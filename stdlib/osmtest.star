"""osmtest's flows as suites for stdlib/testing.star, and the inventory that they can compare with."""

load("stdlib/osmtest/events.star", "EVENTS", "SUBSCRIPTIONS")
load("stdlib/osmtest/multicast.star", "MLID_LIMIT", "MULTICAST", "NO_GROUP_LEFT")
load("stdlib/osmtest/paths.star", "PATHS", "path_sources", "paths_from")
load("stdlib/osmtest/qos.star", "QOS")
load("stdlib/osmtest/records.star", "RECORDS")
load("stdlib/osmtest/refusals.star", "REFUSALS")
load("stdlib/osmtest/services.star", "SERVICES")
load("stdlib/osmtest/stress.star", "STRESS")
load("stdlib/osmtest/tables.star", "TABLES")

def flow(letter = "a", multicast_mode = 2, stress_mode = 1):
    """The suites of one flow: v, s, e, m, q or f, or a for all but f."""
    validate = [RECORDS, PATHS, TABLES, REFUSALS, SUBSCRIPTIONS]
    multicast = [MULTICAST] + ([MLID_LIMIT] if multicast_mode in (3, 4) else []) + ([NO_GROUP_LEFT] if multicast_mode in (1, 3) else [])
    return {
        "a": validate + [SERVICES, EVENTS] + multicast + [QOS],
        "v": validate,
        "s": [SERVICES],
        "e": [SUBSCRIPTIONS, EVENTS],
        "m": multicast,
        "q": [QOS],
        "f": [STRESS[stress_mode - 1]],
    }[letter]

def create_inventory(subnet, path):
    """Writes the SA's nodes, ports, paths and links to a file, and returns how many there are of each."""
    ends = subnet.ends()
    sources = path_sources(ends, subnet.exhaustive)
    tables = {
        "nodes": subnet.nodes(),
        "ports": sa_query("PortInfoRecord", sa_key = 0),
        "paths": [record for paths in pmap(paths_from, sources, 16) for record in paths],
        "links": subnet.links(),
    }
    save_inventory(path, **tables)
    return struct(end_ports = len(ends), path_sources = len(sources), **{name: len(records) for name, records in tables.items()})
