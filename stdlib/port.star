"""Turning ports off and on, and choosing their widths and speeds."""

_LEGACY_SPEEDS = ("SDR", "DDR", "QDR")
_EXTENDED_SPEEDS = ("FDR", "EDR", "HDR", "NDR")
_SPEED_FIELDS = ("link_speed_enabled", "link_speed_ext_enabled", "link_speed_ext_enabled2")
_EXTENDED_SPEEDS_OFF = 30
_EVERY_WIDTH = 255
_EVERY_SPEED = 15
_EVERY_EXTENDED_SPEED = 31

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
