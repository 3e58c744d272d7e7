"""Show how the fabric differs from a topology file or a cabling plan.

    ibsh diff fabric.json
    ibsh diff monday.topo tuesday.topo
    ibsh diff plan.csv

Cables are lost, new, moved, degraded or improved, and nodes replaced or renamed. LIDs do not count.
A plan is a .csv file with the columns from, from_port, to and to_port, and optionally width and speed.
"""

load("stdlib/fabric.star", "VIA", "get_fabric", "load_baseline")

def main(
        old = arg(file = "read", help = "a snapshot, any other topology file, or a .csv plan"),
        new = arg(None, positional = True, file = "read", help = "a topology file; without it, the live fabric"),
        via = VIA):
    """Returns the differences."""
    before, fabric = load_baseline(old), get_fabric(new, via)
    changes = table(diff_fabrics(before, fabric), "kind", "where", "peer", "detail")
    summary = "%s in %d links%s." % (
        "%d difference%s" % (len(changes), "" if len(changes) == 1 else "s") if changes else "No differences",
        len(fabric.links),
        " (simulated)" if fabric.simulated else "",
    )
    text = render(changes, "text") + "\n" + summary if changes else summary
    return report(text, {"simulated": fabric.simulated, "changes": changes}, 1 if changes else 0)
