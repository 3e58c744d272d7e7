"""The checks of the health script. Each takes a survey and returns a list of findings.

A survey has .fabric, .baseline (a fabric or None), .expect, .limits and .before, from health's
flags, .checks, the names of those that run, and .notes, a list to which a check may add what it could not cover.
"""

load("stdlib/counters.star", "compare", "error_findings", "sweep", "unread")
load("stdlib/fabric.star", "addressable", "finding", "matcher", "shared_lids", "unreachable")
load("stdlib/links.star", "RATES_UNJUDGED", "judges_rates", "link_findings")
load("stdlib/plural.star", "count")

_MELLANOX = 0x2c9

def check_unreachable(survey):
    """Nodes that do not answer."""
    return unreachable(survey.fabric, survey.baseline)

def check_links(survey):
    """Cables that are stuck, narrow, slow or down."""
    if not judges_rates(survey.fabric):
        survey.notes.append(RATES_UNJUDGED)
    return link_findings(survey.fabric, survey.expect, survey.baseline)

def check_changes(survey):
    """Cables and nodes that are not where the baseline has them."""
    changes = diff_fabrics(survey.baseline, survey.fabric) if survey.baseline else []
    kinds = ["new", "moved", "replaced"] + ([] if "links" in survey.checks else ["lost", "degraded"])
    return [finding("changes", c.where, "%s: %s" % (c.kind, c.detail), c.peer) for c in changes if c.kind in kinds]

def check_errors(survey):
    """Error counters over their thresholds."""
    reading = sweep(survey.fabric, errors_only = True)
    unexplained = {port: why for port, why in reading.skipped.items() if _check_that_explains(port) not in survey.checks}
    if len(unexplained) < len(reading.skipped):
        survey.notes.append("counters of %s out of reach" % count(len(reading.skipped), "port"))
    return error_findings(reading, survey.limits, compare(reading, survey.before), survey.baseline) + unread(unexplained | reading.failed)

def _check_that_explains(port):
    """Returns the check that reports why a port's counters are out of reach, if one does."""
    if not port.link or port.link.state != "Active":
        return "links"
    return "duplicates" if port.lid else None

def check_duplicates(survey):
    """GUIDs and LIDs that two ports claim."""
    found = [
        finding("duplicates", d.via, sprintf("the node behind it has GUID 0x%016x, as has %s", d.node.guid, _placed(d.node.ports)))
        for d in survey.fabric.duplicates
    ]
    if survey.fabric.source == "sa":
        survey.notes.append("the SA cannot show duplicate GUIDs")
    owners = {}
    for port in survey.fabric.end_ports:
        if port.guid and owners.setdefault(port.guid, port).node != port.node:
            found.append(finding("duplicates", port, sprintf("has port GUID 0x%016x, as has %s", port.guid, _placed([owners[port.guid]]))))
    return found + [
        finding("duplicates", port, "has LID %d, as has %s" % (lid, _placed([earlier])))
        for port, earlier, lid in shared_lids(survey.fabric)
    ]

def _placed(ports):
    """Names the node of these ports, and where an adapter is plugged in."""
    node, cabled = ports[0].node, [port for port in ports if port.peer]
    return node.name if node.type == "switch" or not cabled else "%s on %s" % (node.name, cabled[0].peer.name)

def check_sm(survey):
    """No master subnet manager, or several."""
    infos = get_sminfo([port for port in survey.fabric.end_ports if port.is_sm])
    found = [finding("sm", info.target, "its subnet manager's state is unknown: " + info.message) for info in infos if not info]
    masters = [info.target for info in ok(infos) if info.text("sm_state") == "Master"]
    if len(masters) > 1:
        found.append(finding("sm", masters[0], "%d subnet managers are master: %s" % (len(masters), ", ".join([p.name for p in masters]))))
    if not masters and not found:
        found.append(finding("sm", None, "no master subnet manager" + (" among the nodes that answered" if survey.fabric.unreachable else "")))
    return found

def check_mtu(survey):
    """Active cables whose ends use different MTUs, or a smaller one than both can."""
    found = []
    for link in survey.fabric.links:
        a, b = link.a, link.b
        if link.state != "Active" or not a.mtu or not b.mtu:
            continue
        if a.mtu != b.mtu:
            found.append(finding("mtu", link, "MTU %d at this end, %d at the peer" % (a.mtu, b.mtu)))
        elif not survey.fabric.omni_path and a.mtu < min(a.mtu_cap or 0, b.mtu_cap or 0):
            found.append(finding("mtu", link, "MTU %d, but both ends can do %d" % (a.mtu, min(a.mtu_cap, b.mtu_cap))))
    return found

def check_vls(survey):
    """Active cables whose ends use different numbers of VLs."""
    return [
        finding("vls", link, "%d data VLs at this end, %d at the peer" % (link.a.vls, link.b.vls))
        for link in survey.fabric.links
        if link.a.vls != link.b.vls and link.a.vls and link.b.vls and link.state == "Active"
    ]

def check_firmware(survey):
    """Firmware that differs from the commonest on its type of device."""
    ends, _ = addressable(survey.fabric, survey.fabric.end_ports)
    asked = {port.node: port for port in ends if port.node.vendor_id == _MELLANOX and not port.node.is_aggregation_node}
    devices = {}
    infos = ok(get_general_info(asked.values()))
    for info in infos:
        devices.setdefault(info.target.node.device_id, {}).setdefault(info.firmware, []).append(info.target.node)
    unknown = len([node for node in survey.fabric.nodes if not node.is_aggregation_node]) - len(infos)
    if unknown:
        survey.notes.append("firmware of %s unknown" % count(unknown, "node"))
    found = []
    for device, versions in devices.items():
        usual = max(versions, key = lambda version: (len(versions[version]), [int(n) for n in re.findall("\\d+", version)]))
        found += [
            finding("firmware", node, "%s, but %d of device type 0x%x run %s" % (version, len(versions[usual]), device, usual))
            for version, nodes in versions.items()
            for node in nodes
            if version != usual
        ]
    return found

def checks_in(module):
    """Returns the functions called check_NAME in a dict of a module's globals, by NAME."""
    return {name.removeprefix("check_"): value for name, value in module.items() if name.startswith("check_")}

CHECKS = {
    "unreachable": check_unreachable,
    "links": check_links,
    "changes": check_changes,
    "errors": check_errors,
    "duplicates": check_duplicates,
    "sm": check_sm,
    "mtu": check_mtu,
    "vls": check_vls,
    "firmware": check_firmware,
}

def checkable(fabric, name):
    """Reports whether a check can say anything of this fabric: some need it live, or fields that few files hold."""
    if name in ("mtu", "vls") and not fabric.live:
        return any([port.mtu for port in fabric.ports])
    return fabric.live or name not in ("errors", "sm", "firmware")

def without_known(found, text):
    """Drops the findings that a line of text matches.

    A line is the start of a finding as it is printed, or its check and its peer. * and ? are wild; # starts a comment line.
    """
    lines = [" ".join(line.split()) for line in re.split("[\r\n]", text)]
    known = "|".join(["(?:%s)" % matcher(line) for line in lines if line and not line.startswith("#")])
    if not known:
        return found
    return [f for f in found if not any([
        re.match("(?:%s)(?: |$)" % known, " ".join(("%s %s %s" % (f.check, ends, f.detail)).split()))
        for ends in ("%s %s" % (f.where or "-", f.peer or "-"), f.peer or "-")
    ])]
