"""Disable, enable or reset a port, or choose its widths and speeds, as ibportstate does.

    ibsh port leaf01/7
    ibsh --write port leaf01/7 disable
    ibsh --write port leaf01/7 reset --width 1x,4x --speed FDR,EDR

It refuses to take down the link that its own MADs use, a subnet manager's link, or a switch's
last uplink. New widths and speeds take effect when the link next trains: reset makes it do so.
"""

load("stdlib/port.star", "link_status", "speed_fields", "speed_names", "undo_arguments", "width_fields")

def main(
        target = arg(help = "the port, such as leaf01/7"),
        action = arg(None, positional = True, choices = ["query", "disable", "enable", "reset"], help = "what to do with the link"),
        width = arg(None, metavar = "WIDTHS", help = "allow these widths, such as 1x,4x, or all"),
        speed = arg(None, metavar = "SPEEDS", help = "allow these speeds, such as FDR,EDR, or all"),
        force = arg(False, help = "take the link down even if that cuts something off")):
    """Changes the port, and shows it as it is then."""
    if action == "query" and (width != None or speed != None):
        usage_error("query changes nothing; leave out --width and --speed")

    info = get_portinfo(target)
    fields = _or_usage("--width", width_fields, width, info) if width != None else {}
    speeds = _or_usage("--speed", speed_names, speed, info) if speed != None else None
    disabled = info.text("phys_state") == "Disabled"
    if speeds:
        fields |= speed_fields(speeds, info)
    if action == "disable":
        fields["phys_state"] = "Disabled"
    elif action == "reset" and disabled:
        fail("%s is disabled; enable it instead" % target)
    elif action == "reset" or action == "enable" and disabled:
        fields["phys_state"] = "Polling"
    elif action == "enable":
        # ibportstate would send Polling here too, which resets a live link.
        warn("%s is enabled already" % target)

    undo = None
    if fields:
        planned = change(target, "PortInfo", **fields)
        undo = apply([planned], force = force, undo = undo_arguments(planned, fields, force))
        if dry_run():
            return None
        if undo and "phys_state" not in fields and info.port_state != PORT_DOWN:
            warn("The link keeps its rate until it next trains; reset makes it do so.")
    now = catch(link_status, target) if fields else link_status(target)
    if not now:
        rerouting = "phys_state" in fields and now.kind != "malformed"
        if not rerouting:
            incomplete("the change was made, but the port's state could not be read afterwards")
        return {"port": target, "undo": undo, "state": "unknown%s: %s" % (" until the subnet manager has rerouted" if rerouting else "", now.message)}
    state = {"port": target} | now
    return report(state, state | {"undo": undo})

def _or_usage(flag, parse, text, info):
    """Returns what parse makes of a flag's text, or ends with a usage error."""
    result = catch(parse, text, info)
    if type(result) == "error":
        usage_error("%s: %s" % (flag, result.message.split(": ")[-1]))
    return result
