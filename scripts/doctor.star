"""Check that this host can reach its fabric, in a form fit for a bug report.

Lists the local ports, says which one ibsh uses and why, and tries each kind of query once.
It changes nothing, and prints no keys. The exit status is 1 if a query fails or cannot be tried,
and 3 if no port can be opened.
"""

def main():
    """Reports on the host, its ports and each kind of query."""
    host = this_host()
    port = catch(local_port)
    ports = [] if port and port.simulated else host.ports
    checks = pmap(_run, _checks(port)) if port else []
    using = _describe(port) if port else "no port: " + port.message.removeprefix("local_port: ")

    parts = ["ibsh %s on %s" % (host.version, host.system)]
    if ports:
        parts.append(render(table(ports, "name", "path", "link_layer", "state", "rate", "lid", "chosen", "reason"), "text"))
    parts.append("Using " + using)
    if checks:
        parts.append(render(table(checks, "check", "result", "detail"), "text"))
    status = 3 if not port else 1 if any([c.result != "ok" for c in checks]) else 0
    data = {"version": host.version, "system": host.system, "ports": ports, "using": using, "checks": checks}
    return report("\n\n".join([part.rstrip("\n") for part in parts]), data, status)

def _describe(port):
    return "%s/%d: %s%s, %s, LID %s, SM at LID %s" % (
        port.device,
        port.number,
        "simulated " if port.simulated else "",
        "Omni-Path" if port.omni_path else "InfiniBand",
        port.state,
        port.lid or "none",
        port.sm_lid or "none",
    )

def _checks(port):
    """Returns each check's name, why it cannot run (if so), and a function that says what it found."""
    no_link = "the port has no link" if port.state == "Down" else None
    no_sm = no_link or (None if port.state == "Active" and port.sm_lid else "no SM has made the port active")
    neighbor = "0,%d" % (port.number or 1)
    return [
        ("SMP to this node", None, lambda: _node("0")),
        ("SMP by directed route", no_link, lambda: _node(neighbor)),
        ("SMP by LID", no_sm, lambda: _node(port.sm_lid)),
        ("subnet manager", no_sm, lambda: get_sminfo().text("sm_state")),
        ("SA query", no_sm, lambda: "NodeRecord of LID %d" % sa_get("NodeRecord", lid = port.lid).lid),
        ("SA table (RMPP)", no_sm, lambda: "%d NodeRecords" % len(sa_query("NodeRecord"))),
        ("counters of this port", no_sm, lambda: _counters(port.lid)),
        ("counters of the SM's port", no_sm, lambda: _counters(port.sm_lid)),
    ]

def _node(target):
    info = get_nodeinfo(target)
    return sprintf("%s 0x%016x, device 0x%04x", info.text("node_type"), info.node_guid, info.device_id)

def _counters(lid):
    return "%d counters" % len(get_counters(lid).values)

def _run(check):
    name, obstacle, probe = check
    if obstacle:
        return struct(check = name, result = "skip", detail = obstacle)
    found = catch(probe)
    if type(found) == "error":
        return struct(check = name, result = "FAIL", detail = found.message)
    return struct(check = name, result = "ok", detail = found)
