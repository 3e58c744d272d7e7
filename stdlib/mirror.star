"""Port mirroring on InfiniScale IV switches."""

_DEVICE = 0x1b3
_LOSSY_FIRMWARE = (7, 4, 0)
_LAST_PORT = 36
_ETHERTYPE = 0x1123
_MAX_WORDS = 0xfff
_DEFAULT_SIZE = 0xfff
_MAX_SIZE = 4 * _MAX_WORDS - 1
_NO_ROUTE = 255
_DROP_VL = 15

def get_mirror(switch):
    """Returns a switch's mirror.

    It has .mode ("off", "native" for a local mirror, "encapsulated" for a remote one), .port
    (the one that copies leave by), .to, .sl, .size, .rx, .tx and .lossy_vls.

    Example:
        get_mirror("leaf01")
    """
    return _read(_switch(switch))

def set_mirror(switch, rx = [], tx = [], to = None, port = None, sl = None, size = None, lossy = False, until_exit = False):
    """Mirrors what the ports in rx receive and those in tx send, and returns the mirror.

    Ports are lists, or text such as "1,4-7". Copies go unchanged out of the switch's own port,
    or encapsulated to the target `to`, on service level sl and cut to size bytes. With lossy,
    copies are dropped rather than allowed to hold up the traffic that they copy. With until_exit,
    the switch is put back as it was when the script ends. Everything is checked before the first Set.

    Example:
        set_mirror("leaf01", rx = [1, 2], tx = [2], to = "sniffer01", sl = 1, size = 100)
    """
    check_mirror(rx, tx, to, port, sl, size)
    sw = _switch(switch)
    rx, tx = _ports(rx), _ports(tx)
    for number in rx + tx + ([port] if port else []):
        if number > sw.num_ports:
            fail("%s has no port %d; its last is %d" % (sw.name, number, sw.num_ports))

    route = _local_route(port) if port else _remote_route(sw, to, sl or 0, size or _DEFAULT_SIZE)
    out = _out_port(sw, route)
    if not out:
        fail("%s has no route out to %s (LID %d)" % (sw.name, to, route.encap_dlid))
    if get_portinfo(sw.lid, out).port_state != PORT_ACTIVE:
        fail("port %d of %s, which the copies would leave by, is not active" % (out, sw.name))
    if out in rx + tx:
        fail("the copies would leave by port %d of %s, which would itself be mirrored" % (out, sw.name))

    before = _read(sw)
    vls = _vls(sw, route, out, rx, tx) if lossy else []
    if out in before.rx + before.tx or before.lossy_vls and (before.port, before.lossy_vls) != (out, vls):
        fail("%s has a mirror that this one cannot safely replace; clear it first" % sw.name)

    changes = [change(sw.lid, route), change(sw.lid, _mirrored_ports(rx, tx))]
    if lossy:
        changes += _make_lossy(sw, out, vls)
    only_ours = before.mode == "off" and not before.rx + before.tx + before.lossy_ports
    apply(changes, until_exit = until_exit, undo = "mirror --clear " + hex(sw.guid, 16) if only_ours else None)
    return _read(sw)

def clear_mirror(switch):
    """Ends a switch's mirror, lossy mode included, and returns what is left.

    Example:
        clear_mirror("leaf01")
    """
    sw = _switch(switch)
    before = _read(sw)
    changes = _make_lossless(sw, before.port, before.lossy_vls) if before.lossy_vls else []

    # The route goes last: until then it tells which link was made lossy.
    apply(changes + [change(sw.lid, record("PortMirrorPorts")), change(sw.lid, record("PortMirrorRoute"))], undo = _arguments(sw, before))
    after = _read(sw)
    others = [number for number in after.lossy_ports if number != before.port]
    if others and before.mode != "off":
        warn("%s still ignores credits on ports %s, which are not on the mirror's present route" % (sw.name, others))
    return after

def check_mirror(rx, tx, to, port, sl, size):
    """Fails if the arguments of set_mirror cannot be right on any switch. It sends nothing."""
    if not _ports(rx) + _ports(tx):
        fail("give the ports to mirror: rx, tx or both")
    if (to == None) == (port == None):
        fail("give one destination: a port of the switch, or a node to send encapsulated copies to")
    if port != None:
        if _ports([port])[0] in _ports(rx) + _ports(tx):
            fail("the destination port %d would itself be mirrored" % port)
        if sl != None or size != None:
            fail("sl and size apply only to a remote mirror")
    if sl != None and sl not in range(16):
        fail("the service level must be from 0 to 15, not %r" % sl)
    if size != None and size not in range(1, _MAX_SIZE + 1):
        fail("the size must be from 1 to %d bytes, not %r" % (_MAX_SIZE, size))

def _ports(ports):
    """Returns sorted port numbers from a number, text such as "1,4-7", or a list of those."""
    numbers = set()
    for item in [ports] if type(ports) in ("int", "string") else ports:
        for part in str(item).split(","):
            ends = [end.strip() for end in part.split("-")]
            if len(ends) > 2 or not all([end.isdigit() for end in ends]):
                fail("%r is not a port number or a range such as 4-7" % part)
            first, last = int(ends[0]), int(ends[-1])
            if not (1 <= first and first <= last and last <= _LAST_PORT):
                fail("ports go from 1 to %d, and ranges upwards: %r" % (_LAST_PORT, part))
            numbers |= set(range(first, last + 1))
    return sorted(numbers)

def _switch(target):
    """Returns the identity of a switch that can mirror."""
    node = get_nodeinfo(target)
    name = get_nodedesc(target).description or str(target)
    if node.node_type != SWITCH:
        fail("%s is not a switch" % name)
    info = catch(get_attribute, target, "GeneralInfo")
    if not info:
        fail("%s does not say what device it is, so it is not known to mirror: %s" % (name, info.message))
    if info.device_id != _DEVICE:
        fail("%s is device 0x%x; only InfiniScale IV (0x%x) can mirror" % (name, info.device_id, _DEVICE))
    return struct(
        name = name,
        guid = node.node_guid,
        lid = get_portinfo(target, 0).lid,
        num_ports = min(node.num_ports, _LAST_PORT),
        firmware = (info.fw_major, info.fw_minor, info.fw_sub_minor),
    )

def _read(sw):
    """Returns the mirror that a switch holds."""
    route = get_attribute(sw.lid, "PortMirrorRoute")
    ports = get_attribute(sw.lid, "PortMirrorPorts").ports
    rx = [number for number in range(1, _LAST_PORT + 1) if ports[number].text("rx") != "off"]
    tx = [number for number in range(1, _LAST_PORT + 1) if ports[number].text("tx") not in ("off", "filter")]
    out = _out_port(sw, route)
    remote = route.text("mirror_type") == "encapsulated"

    ignored = {}
    if sw.firmware >= _LOSSY_FIRMWARE:
        numbers = range(1, sw.num_ports + 1)
        ignored = dict(zip(numbers, pmap(lambda n: get_attribute(sw.lid, "LossyConfig", n).ignore_credits, numbers)))
    return struct(
        switch = sw.name,
        mode = route.text("mirror_type"),
        rx = rx,
        tx = tx,
        port = out,
        to = route.encap_dlid if remote else None,
        sl = route.encap_sl if remote else None,
        size = 4 * (route.max_mirror_len - 1) if remote else None,
        lossy_vls = [vl for vl in _vls(sw, route, out, rx, tx) if ignored[out] & (1 << vl)] if ignored.get(out) else [],
        lossy_ports = [number for number, mask in ignored.items() if mask],
    )

def _arguments(sw, mirror):
    """Returns the command that sets up the mirror that a switch holds, or None if none would do so exactly."""
    if not mirror.port or not mirror.rx + mirror.tx or mirror.lossy_vls or mirror.size != None and mirror.size <= 0:
        return None
    if mirror.to == None:
        route, destination = _local_route(mirror.port), "-p %d" % mirror.port
    else:
        route, destination = _route_to(sw, mirror.to, mirror.sl, mirror.size), "-L %d -l %d -S %d" % (mirror.to, mirror.sl, mirror.size)
    if route != get_attribute(sw.lid, "PortMirrorRoute") or _mirrored_ports(mirror.rx, mirror.tx) != get_attribute(sw.lid, "PortMirrorPorts"):
        return None
    ports = ["%s %s" % (flag, ",".join([str(n) for n in numbers])) for flag, numbers in [("-R", mirror.rx), ("-T", mirror.tx)] if numbers]
    return " ".join(["mirror"] + ports + [destination, hex(sw.guid, 16)])

def _local_route(port):
    """Returns the route of a mirror whose copies leave by a port unchanged."""
    return record("PortMirrorRoute", encap_raw_eth_type = _ETHERTYPE, mirror_type = "native", native_port = port, max_mirror_len = _MAX_WORDS)

def _remote_route(sw, to, sl, size):
    """Returns the route of a mirror whose copies are encapsulated, once the destination has answered."""
    info = get_portinfo(to)
    if info.port_state != PORT_ACTIVE:
        fail("the destination %s is not active" % to)

    # Under LMC the user may mean one of a port's further LIDs.
    lid = catch(int, str(to), 0) or 0
    return _route_to(sw, lid if lid in range(info.lid, info.lid + (1 << info.lmc)) else info.lid, sl, size)

def _route_to(sw, lid, sl, size):
    """Returns the route of a mirror whose copies are encapsulated and sent to a LID."""
    return record(
        "PortMirrorRoute",
        encap_raw_eth_type = _ETHERTYPE,
        mirror_type = "encapsulated",
        max_mirror_len = size // 4 + 1,
        encap_sl = sl,
        encap_dlid = lid,
        encap_slid = sw.lid,
    )

def _mirrored_ports(rx, tx):
    """Returns the attribute that mirrors these ports. As in ibmirror, tx is "filter" where it is not asked for."""
    return record("PortMirrorPorts", ports = [record("MirroredPort")] + [
        record("MirroredPort", rx = "always" if number in rx else "off", tx = "always" if number in tx else "filter")
        for number in range(1, _LAST_PORT + 1)
    ])

def _out_port(sw, route):
    """Returns the port that copies leave the switch by, or None."""
    if route.text("mirror_type") != "encapsulated":
        return route.native_port or None
    if route.encap_dlid > get_switchinfo(sw.lid).linear_fdb_top:
        return None
    port = get_attribute(sw.lid, "LinearForwardingTable", route.encap_dlid // 64).ports[route.encap_dlid % 64]
    return port if port not in (0, _NO_ROUTE) else None

def _vls(sw, route, out, rx, tx):
    """Returns the VLs that copies take out of the switch. A packet that is sent may have come in by any port."""
    entries = [number for number in range(1, sw.num_ports + 1) if number != out] if tx else rx
    tables = pmap(lambda entry: get_attribute(sw.lid, "SLToVLTable", entry << 8 | out), entries)
    return sorted(set([table.vls[route.encap_sl] for table in tables]) - set([_DROP_VL]))

def _make_lossy(sw, out, vls):
    """Returns the changes for lossy mode. The peer must tolerate overruns before the switch ignores credits."""
    if not vls:
        fail("port %d of %s drops that service level" % (out, sw.name))
    peer = find_peer(sw.lid, out)
    if not peer:
        fail("the node behind port %d of %s does not answer" % (out, sw.name))
    for end in [sw] + ([_switch(peer.node)] if peer.node.type == "switch" else []):
        if end.firmware < _LOSSY_FIRMWARE:
            fail("%s has firmware %d.%d.%d" % ((end.name,) + end.firmware) + "; lossy mode needs %d.%d.%d" % _LOSSY_FIRMWARE)
    return [
        _change_vls(peer.lid, peer.number, "ignore_buffer_overrun", vls, True),
        _change_vls(sw.lid, out, "ignore_credits", vls, True),
    ]

def _make_lossless(sw, out, vls):
    """Returns the changes that end lossy mode, in the reverse of the order that began it."""
    changes = [_change_vls(sw.lid, out, "ignore_credits", vls, False)]
    peer = find_peer(sw.lid, out)
    if not peer:
        incomplete("nothing answers behind port %d of %s, so that end may still ignore buffer overruns" % (out, sw.name))
        return changes
    return changes + [_change_vls(peer.lid, peer.number, "ignore_buffer_overrun", vls, False)]

def _change_vls(lid, port, field, vls, on):
    """Returns the change that sets or clears these VLs' bits in a lossy mask, and keeps the others."""
    bits = sum([1 << vl for vl in vls])
    mask = getattr(get_attribute(lid, "LossyConfig", port), field)
    return change(lid, "LossyConfig", port, **{field: mask | bits if on else mask & ~bits})
