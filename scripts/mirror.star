"""Mirror ports of an InfiniScale IV switch to a port or a node, as ibmirror does.

    ibsh --write mirror -R 1-3 -T 2,5 -L sniffer01 -l 1 -S 100 leaf01
    ibsh --write mirror -R 4 -p 9 --for 60 leaf01
    ibsh mirror -Q leaf01
    ibsh --write mirror -D leaf01
"""

load("stdlib/mirror.star", "check_mirror", "clear_mirror", "get_mirror", "set_mirror")

def main(
        switch = arg(help = "the switch whose ports are mirrored"),
        rxports = arg([], short = "R", metavar = "PORTS", help = "mirror what these ports receive, such as 1,4-7"),
        txports = arg([], short = "T", metavar = "PORTS", help = "mirror what these ports send"),
        dport = arg(None, short = "p", type = int, metavar = "PORT", help = "local mirror: the switch's port that copies leave by"),
        dlid = arg(None, short = "L", metavar = "TARGET", help = "remote mirror: the LID or name that copies are sent to"),
        sl = arg(None, short = "l", type = int, help = "remote mirror: service level of the copies (default 0)"),
        size = arg(None, short = "S", type = int, metavar = "BYTES", help = "remote mirror: cut copies to this size, in whole words of 4 (default 4095)"),
        lossy = arg(False, short = "y", help = "drop copies rather than slow the mirrored traffic"),
        for_ = arg(None, type = float, metavar = "SECONDS", help = "mirror for this long, or until Ctrl-C, and then restore"),
        query = arg(False, short = "Q", help = "show the switch's mirror"),
        clear = arg(False, short = "D", help = "end the mirror, lossy mode included")):
    """Sets, shows or clears one switch's mirror."""
    if query or clear:
        # ibmirror needs -y, -L and -p again to clear lossy mode; here they are accepted and not needed.
        if query and clear or rxports or txports or for_ != None:
            usage_error("--query and --clear each stand alone")
        return get_mirror(switch) if query else _unless_dry(clear_mirror(switch))

    if not rxports and not txports:
        usage_error("give the ports to mirror with -R or -T; -Q shows the present mirror, and -D clears it")
    if (dport == None) == (dlid == None):
        usage_error("give one destination: -p for a port of the switch, or -L for a node")
    problem = catch(check_mirror, rxports, txports, dlid, dport, sl, size)
    if problem != None:
        usage_error(problem.message.removeprefix("fail: "))
    if for_ != None and not (0 < for_ and for_ <= 1e9):
        usage_error("--for takes a positive number of seconds")
    mirror = set_mirror(switch, rxports, txports, dlid, dport, sl, size, lossy, until_exit = for_ != None)
    if for_ == None or dry_run():
        return _unless_dry(mirror)
    show(mirror)
    warn("Mirroring for %g seconds; Ctrl-C ends it sooner." % for_)
    sleep(for_)
    return None

def _unless_dry(mirror):
    """Returns the mirror to show; a dry run has shown its changes already."""
    return None if dry_run() else mirror
