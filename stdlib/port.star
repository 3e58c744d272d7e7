"""Showing a port, turning it off and on, and choosing its widths and speeds."""

_LEGACY_SPEEDS = ("SDR", "DDR", "QDR")
_EXTENDED_SPEEDS = ("FDR", "EDR", "HDR", "NDR")
_SPEED_FIELDS = ("link_speed_enabled", "link_speed_ext_enabled", "link_speed_ext_enabled2")
_EXTENDED_SPEEDS_OFF = 30
_EVERY_WIDTH = 255
_EVERY_SPEED = 15
_EVERY_EXTENDED_SPEED = 31
_CAN_EXTENDED_SPEEDS = 0x4000
_HAS_MASK2 = 0x8000
_CAN_EXTENDED_SPEEDS2 = 0x800
_FDR10_VENDORS = (0x2c9, 0x119f)  # Mellanox and Bull

def link_status(target):
    """Returns a port's states, widths and speeds, named as those of a discovered port are.

    PortInfo spreads the speeds over three sets of fields, and calls every link from FDR10 up QDR in the first.
    """
    info = get_portinfo(target)
    up = info.port_state != PORT_DOWN  # if not, the active fields hold leftovers
    if _is_omni_path(info):
        width = min([info.text(name) for name in ("link_width_active", "tx_width_active", "rx_width_active") if getattr(info, name)] or [None])
        speeds = lambda which: [info.text("link_speed_" + which)]
    else:
        node, width = get_nodeinfo(target), info.text("link_width_active")
        patterns = _speed_patterns(get_portinfo(target, port = 0) if node.node_type == SWITCH else info)
        speeds = lambda which: _speeds(info, [pattern % which for pattern in patterns])
    speed = (speeds("active") or [None])[-1] if up else None
    if speed == "QDR" and node.vendor_id in _FDR10_VENDORS:
        speed = _qdr_or_fdr10(target)
    return {
        "state": info.text("port_state"),
        "phys_state": info.text("phys_state"),
        "width": width if up else None,
        "speed": speed,
        "widths_enabled": info.text("link_width_enabled"),
        "widths_supported": info.text("link_width_supported"),
        "speeds_enabled": ",".join(speeds("enabled")),
        "speeds_supported": ",".join(speeds("supported")),
    }

def _speed_patterns(end):
    """Returns the names of the speed fields that count, given the PortInfo that holds the capabilities."""
    patterns = ["link_speed_%s"]
    if end.capability_mask & _CAN_EXTENDED_SPEEDS:
        patterns.append("link_speed_ext_%s")
    if end.capability_mask & _HAS_MASK2 and end.capability_mask2 & _CAN_EXTENDED_SPEEDS2:
        patterns.append("link_speed_ext_%s2")
    return patterns

def _speeds(info, fields):
    """Returns the text of each field that names a speed."""
    return [info.text(field) for field in fields if getattr(info, field) not in (0, _EXTENDED_SPEEDS_OFF)]

def _qdr_or_fdr10(target):
    """Asks the vendor's extension. A refusal means plain QDR, but silence could be either."""
    extension = catch(get_attribute, target, "MellanoxPortInfo")
    if not extension and not extension.status:
        incomplete(extension.message)
        return None
    return "FDR10" if extension and extension.link_speed_active else "QDR"

def width_fields(widths, info):
    """Returns the fields that allow just these widths, "1x,4x" or "all", on a port that now has this PortInfo."""
    if widths.lower() == "all":
        return {"link_width_enabled": info.link_width_supported if _is_omni_path(info) else _EVERY_WIDTH}
    return {"link_width_enabled": record(info.kind, link_width_enabled = widths).link_width_enabled}

def _is_omni_path(info):
    return info.kind == "opa.PortInfo"

def speed_names(speeds, info):
    """Returns the names in a list of speeds such as "FDR,EDR", or ["ALL"]; it fails on any other."""
    names = [name.strip().upper() for name in speeds.split(",")]
    known = ("12.5G", "25G") if _is_omni_path(info) else _LEGACY_SPEEDS + _EXTENDED_SPEEDS + ("XDR",)
    for name in names if names != ["ALL"] else []:
        if name not in known:
            fail("%r is not one of %s or all" % (name, ", ".join(known)))
    return names

def speed_fields(names, info):
    """Returns the PortInfo fields that allow just the named speeds on a port that now has this PortInfo.

    ibportstate takes the three speed fields one by one. Here one list sets all that the port has, so
    that naming slow speeds turns the fast ones off. A link trains at SDR first: with no speed up to
    QDR named, that field is left alone.
    """
    if _is_omni_path(info):
        return {"link_speed_enabled": info.link_speed_supported if names == ["ALL"] else ",".join(names)}
    fields = {}
    legacy = ",".join([name for name in names if name in _LEGACY_SPEEDS])
    extended = ",".join([name for name in names if name in _EXTENDED_SPEEDS])
    everything = names == ["ALL"]
    if legacy or everything:
        fields["link_speed_enabled"] = legacy or _EVERY_SPEED
    if extended or info.link_speed_ext_supported:
        fields["link_speed_ext_enabled"] = _EVERY_EXTENDED_SPEED if everything else extended or _EXTENDED_SPEEDS_OFF
    if "XDR" in names and not info.link_speed_ext_supported2:
        fail("the port does not support XDR")
    if "XDR" in names or everything and info.link_speed_ext_supported2:
        fields["link_speed_ext_enabled2"] = "XDR"
    elif info.link_speed_ext_enabled2:
        fail("XDR is enabled, and no public source says which value turns it off; use set_portinfo(link_speed_ext_enabled2 = ...)")
    return fields

def undo_arguments(planned, fields, force):
    """Returns the port command that undoes a change of these fields, or None if port cannot restore them exactly."""
    old, back, words = planned.old, {}, ["port", planned.address]
    was_disabled = old.text("phys_state") == "Disabled"
    if fields.get("phys_state") == "Disabled":
        words += [] if was_disabled else ["enable"]
    elif "phys_state" in fields:
        words += ["disable" if was_disabled else "reset"] + (["--force"] if force else [])

    if "link_width_enabled" in fields:
        back |= catch(width_fields, old.text("link_width_enabled"), old) or {}
        words += ["--width", old.text("link_width_enabled")]
    if any([name in fields for name in _SPEED_FIELDS]):
        speeds = ",".join([old.text(name) for name in _SPEED_FIELDS if getattr(old, name, 0)])
        back |= catch(lambda: speed_fields(speed_names(speeds, old), old)) or {}
        words += ["--speed", speeds]

    covered = all([name in back for name in fields if name != "phys_state"])
    return " ".join(words) if covered and old.replace(**back) == old else None
