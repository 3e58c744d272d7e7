"""Write ibdmchk's file of path SLs, from OpenSM's dumps or from the SA.

    cat opensm-{subnet.lst,path-records.dump} | ibsh dump2psl > opensm.psl
    ibsh dump2psl --live > opensm.psl

For torus-2QoS, opensm-sw2sw-path-records.dump and opensm-peer-paths.dump can take the place of the path dump.
"""

def main(
        files = arg([], positional = True, file = "read", help = "opensm-subnet.lst, then the path dumps; stdin by default"),
        live = arg(False, help = "ask the SA, one source at a time"),
        output = arg("-", short = "o", file = "write", metavar = "FILE", help = "replace this file, wholly or not at all")):
    if live and files:
        usage_error("--live takes no files")
    write_psl(discover() if live else files or ["-"], output)
