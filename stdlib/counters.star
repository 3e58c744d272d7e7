"""Port counters across a fabric: errors against thresholds, and rates. Nothing here clears a counter."""

load("stdlib/fabric.star", "addressable", "finding", "former_peer")
load("stdlib/plural.star", "count")

THRESHOLD = arg([], short = "t", metavar = "[NAME=]N", help = "tolerate up to N of this error counter, or of any; may be repeated")
SINCE = arg(None, file = "read", metavar = "FILE", help = "count from the reading that errors --save left in this file")

_FORMAT = 1
_NO_ERRORS = {}

def sweep(fabric, errors_only = False):
    """Reads every port's counters.

    Returns .counters, .taken in seconds, and two dicts from port to reason:
    .failed, and .skipped for those that a MAD cannot reach. Aggregation nodes are in neither, since they come and go.
    """
    ports, skipped = addressable(fabric, fabric.ports)
    start = time.now().unix_nano
    results = get_counters(ports, errors_only = errors_only)
    return struct(
        taken = (start + time.now().unix_nano) / 2e9,
        counters = [c for c in results if c],
        failed = {c.target: _cause(c) for c in results if not c and not c.target.node.is_aggregation_node},
        skipped = {port: why for port, why in skipped.items() if not port.node.is_aggregation_node},
    )

def _cause(error):
    """Returns the message of an error from get_counters, without the call and the port that it starts with."""
    return error.message.split(error.target.name, 1)[-1].split(": ", 1)[-1]

def unread(reasons):
    """Returns a finding for each node in a dict from port to reason, and makes the exit status 3."""
    by_node = {}
    for port in reasons:
        by_node.setdefault(port.node, []).append(port)
    if reasons:
        incomplete("the counters of %s are unknown" % count(len(reasons), "port"))
    return [
        finding("unread", ports[0].link or ports[0] if len(ports) == 1 else node, "counters of %s unknown: %s" % (
            ports[0].name if len(ports) == 1 else "%d ports" % len(ports),
            reasons[ports[0]],
        ))
        for node, ports in by_node.items()
    ]

def remember(reading):
    """Returns what a later reading needs of this one, as plain data."""
    ports = {_key(c.target): (c.xmit_bytes, c.xmit_wait, c.errors or None) for c in reading.counters}
    return {"counters_format": _FORMAT, "taken": reading.taken, "ports": ports}

def recall(file):
    """Reads what remember returned from a JSON file; None without a file."""
    if file == None:
        return None
    saved = catch(json.decode, read_file(file))
    if type(saved) != "dict" or saved.get("counters_format") != _FORMAT or "taken" not in saved or "ports" not in saved:
        fail("%s is not a whole reading from this version's `errors --save`" % file)
    return saved

def compare(reading, before):
    """Pairs a reading with what remember kept of an earlier one; None without that.

    Returns .seconds between them, and .rows, which are in the order of the reading's counters.
    """
    if not before:
        return None
    if reading.taken <= before["taken"]:
        fail("the earlier reading is dated later than this one; has the clock been set back?")
    return struct(seconds = reading.taken - before["taken"], rows = [before["ports"].get(_key(c.target)) for c in reading.counters])

def _key(port):
    """Names a port by its port GUID, which every source of topologies has."""
    return "%s/%d" % (hex(port.guid or port.node.guid), port.number)

def parse_thresholds(texts):
    """Returns a dict from a counter's name, or "" for all others, to the count that is tolerated."""
    limits = {"": 0}
    for text in texts:
        name, _, n = text.rpartition("=")
        if not n.isdigit():
            usage_error("--threshold %s: want a count, or the like of symbol_errors=10" % text)
        limits[name] = int(n)
    return limits

def error_findings(reading, limits = {"": 0}, earlier = None, baseline = None):
    """Returns one finding for each cable or empty port with errors: in all, or since what compare returned."""
    for name in limits:
        if name and reading.counters and name not in reading.counters[0].error_names:
            usage_error("--threshold: no error counter is named %s; there are %s" % (name, ", ".join(reading.counters[0].error_names)))
    by_place = {}
    for i, c in enumerate(reading.counters):
        faults = _rises(c, limits, earlier.rows[i], earlier.seconds) if earlier else _totals(c, limits)
        if faults:
            by_place.setdefault(c.target.link or c.target, []).append("%s: %s" % (c.target.name, ", ".join(faults)))
    return [
        finding("errors", place, "; ".join(ends), former_peer(baseline, place) if type(place) == "port" else None)
        for place, ends in by_place.items()
    ]

def _totals(c, limits):
    """Describes the error counters that are over their limit, or can no longer tell."""
    return [
        "%s %d%s" % (name, n, " (saturated)" if name in c.saturated else "")
        for name, n in c.errors.items()
        if n > limits.get(name, limits[""]) or name in c.saturated
    ]

def _rises(c, limits, old, seconds):
    """Describes the error counters that have risen by more than their limit."""
    if not old:
        return [total + " in all, with no earlier reading" for total in _totals(c, limits)]
    old_errors = old[2] or _NO_ERRORS
    fallen = [name for name, n in old_errors.items() if getattr(c, name, None) != None and getattr(c, name) < n]
    if old[0] and c.xmit_bytes != None and c.xmit_bytes < old[0]:
        fallen.append("xmit_bytes")
    faults = ["%s reset since the earlier reading, rate unknown" % " and ".join(fallen)] if fallen else []
    for name, n in c.errors.items():
        rise = n if name in fallen else n - old_errors.get(name, 0)
        if name in c.saturated:
            faults.append(name + " saturated, rate unknown")
        elif rise > limits.get(name, limits[""]):
            faults.append("%s %d since" % (name, rise) if name in fallen else sprintf("%s +%d (%.3g/s)", name, rise, rise / seconds))
    return faults

def busiest(reading, earlier, top):
    """Returns a table of the cables that carried most, each in its busier direction."""
    rows = [
        (port, port.peer, rate and round(rate * 8 / 1e9, 3), round(rate * 8 / 1e7 / port.link.gbps, 1) if rate and port.link.gbps else None, note)
        for port, rate, note in _highest(reading, earlier, "xmit_bytes", 0, top)
    ]
    return table(rows, "busiest", "peer", "gbit_per_s", "percent", "note")

def most_congested(reading, earlier, top):
    """Returns a table of the cables on which a sender waited longest."""
    rows = [(port, port.peer, rate and round(rate, 1), note) for port, rate, note in _highest(reading, earlier, "xmit_wait", 1, top)]
    return table(rows, "most_congested", "peer", "xmit_wait_per_s", "note")

def _highest(reading, earlier, name, index, top):
    """Returns (port, rate, note) for the top cables by one counter, then for some whose counter is saturated."""
    rises, saturated, least = [], [], 0
    for c, n, old in zip(reading.counters, pluck(reading.counters, name), earlier.rows):
        if n and name in c.saturated:
            saturated.append(c.target)
        elif n and old and old[index] != None and n - old[index] > least and c.target.peer:
            rises.append((n - old[index], c.target))
            if len(rises) > 4 * top:  # cheaper than sorting a whole subnet; both ends of a cable may be among the top
                rises = sorted(rises, key = lambda rise: -rise[0])[:2 * top + 1]
                least = rises[-1][0]
    cables = {}
    for rise, port in sorted(rises, key = lambda rise: -rise[0]):
        cables.setdefault(port.link, (port, rise / earlier.seconds, None))
    note = "saturated, rate unknown" + (" (one of %d such ports)" % len(saturated) if len(saturated) > top else "")
    return cables.values()[:top] + [(port, None, note) for port in saturated[:top]]
