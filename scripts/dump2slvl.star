"""Write ibdmchk's file of SL-to-VL tables, from OpenSM's dump or from the switches.

    cat opensm-sl2vl.dump | ibsh dump2slvl > opensm.slvl
    ibsh dump2slvl --live > opensm.slvl
"""

def main(
        files = arg([], positional = True, file = "read", help = "opensm-sl2vl.dump; stdin by default"),
        live = arg(False, help = "ask the switches"),
        output = arg("-", short = "o", file = "write", metavar = "FILE", help = "replace this file, wholly or not at all")):
    if live and files:
        usage_error("--live takes no files")
    write_slvl(discover() if live else files or ["-"], output)
