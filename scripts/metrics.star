"""Write every port's counters and state for Prometheus.

    ibsh metrics --via sa -o /var/lib/node_exporter/textfile/fabric.prom

The file is replaced whole, as node_exporter's textfile collector needs. A counter that a port lacks
has no series, and neither has a port that did not answer: see ibsh_port_answered and ibsh_unreachable.
"""

load("stdlib/counters.star", "sweep")
load("stdlib/fabric.star", "FROM", "VIA", "get_fabric")
load("stdlib/plural.star", "count")

_PORT = ["node", "guid", "port"]

def main(
        from_ = FROM,
        via = VIA,
        output = arg("-", short = "o", file = "write", metavar = "FILE", help = "replace this file, wholly or not at all")):
    """Writes the metrics."""
    start = time.now().unix_nano
    fabric = get_fabric(from_, via)
    reading = sweep(fabric)
    silent = (reading.failed | reading.skipped).keys()
    if silent:
        incomplete("the counters of %s are unknown" % count(len(silent), "port"))
    counters = reading.counters
    ports = [c.target for c in counters] + silent
    labels = lambda: [_labels(port) for port in ports]  # lists are made late, since a full subnet's are large

    def of_ports(name, type, help, values):
        return _metric("port_" + name, type, help, _PORT, labels, values)

    def of_counter(name):
        values = lambda: pluck(counters, name) + [None] * len(silent)
        return of_ports(name + "_total", "counter", "The port's counter %s." % name, values)

    metrics = [of_ports("answered", "gauge", "Whether the port's counters could be read.", [1] * len(counters) + [0] * len(silent))]
    names = counters[0].values.keys() + counters[0].unsupported if counters else []
    metrics += [of_counter(name) for name in names if not name.startswith("unicast")]  # unicast is the total less multicast
    if fabric.live:  # a file's states and rates are of the past
        metrics.append(of_ports("active", "gauge", "Whether the port is Active.", [state and int(state == "Active") for state in pluck(ports, "state")]))
        metrics.append(of_ports("rate_bytes_per_second", "gauge", "The link's nominal rate.", [link and link.gbps and link.gbps * 1e9 / 8 for link in pluck(ports, "link")]))

    saturated = [_labels(c.target) + (name,) for c in counters for name in c.saturated]
    cabled = [port for port in ports if port.peer]
    cables = lambda: [_labels(port) + _labels(port.peer) for port in cabled]
    gaps = list(set([_labels(gap.port) if gap.port else (gap.node, gap.node and gap.node.guid, None) for gap in fabric.unreachable] + [_labels(d.via) for d in fabric.duplicates]))
    write_metrics(output, metrics + [
        _metric("port_saturated", "gauge", "The counter is stuck at its maximum, so its rate is unknown.", _PORT + ["counter"], saturated),
        _metric("port_peer_info", "gauge", "What the port is cabled to.", _PORT + ["peer", "peer_guid", "peer_port"], cables, [1] * len(cabled)),
        _metric("unreachable", "gauge", "The port, or the node behind it, could not be discovered.", _PORT, gaps),
        _single("scan_complete", "Whether everything answered.", int(not gaps and not silent)),
        _single("scan_simulated", "Whether the fabric is a simulated one.", int(local_port().simulated)),
        _single("scan_duration_seconds", "How long the scan took.", (time.now().unix_nano - start) / 1e9),
    ])

def _labels(port):
    """Returns the values for _PORT. The GUID keeps nodes with equal descriptions apart."""
    return (port.node, port.node.guid, port.number)

def _metric(name, type, help, label_names, labels, values = None):
    """Returns a metric for write_metrics; without values, each is 1."""
    return struct(name = "ibsh_" + name, type = type, help = help, label_names = label_names, labels = labels, values = [1] * len(labels) if values == None else values)

def _single(name, help, value):
    """Returns a gauge without labels."""
    return _metric(name, "gauge", help, [], [()], [value])
