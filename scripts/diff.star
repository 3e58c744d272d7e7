"""Show how the fabric differs from a topology file or a cabling plan.

    ibsh diff fabric.json
    ibsh diff monday.topo tuesday.topo
    ibsh diff plan.csv

Cables are lost, new, moved, degraded or improved, and nodes replaced or renamed. LIDs and port states do not count.
A plan is a .csv file with the columns from, from_port, to and to_port, and optionally width and speed.
"""

load("stdlib/fabric.star", "VIA", "get_fabric", "load_baseline")
load("stdlib/plural.star", "count")

def main(
        old = arg(file = "read", help = "a snapshot, any other topology file, or a .csv plan"),
        new = arg(None, positional = True, file = "read", help = "a topology file; without it, the live fabric"),
        via = VIA):
    """Returns the differences."""
    before, fabric = load_baseline(old), get_fabric(new, via)
    differences = diff_fabrics(before, fabric)
    changes = table(differences, "kind", "where", "peer", "detail")
    unknown = len([d for d in differences if d.kind == "unknown"])
    summary = "%s in %s%s%s." % (
        count(len(changes) - unknown, "difference") if len(changes) > unknown else "No differences",
        count(len(fabric.links), "link"),
        "; %s could not be compared" % count(unknown, "cable") if unknown else "; the scan is incomplete" if fabric.unreachable or fabric.duplicates else "",
        " (simulated)" if fabric.simulated else "",
    )
    text = render(changes, "text") + "\n" + summary if changes else summary
    return report(text, {"simulated": fabric.simulated, "changes": changes}, 1 if changes else 0)
