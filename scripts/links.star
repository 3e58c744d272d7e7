"""List every cable, and find those that are stuck, narrow, slow or down.

    ibsh links
    ibsh links --faults --expect 4xHDR --baseline fabric.json

A cable is at fault if it is not Active, runs below what both ends allow or below --expect,
or is down although the baseline has it. An empty port is not a fault.
"""

load("stdlib/fabric.star", "BASELINE", "FROM", "VIA", "conclude", "get_fabric", "load_baseline", "unreachable")
load("stdlib/links.star", "EXPECT", "RATES_UNJUDGED", "judges_rates", "link_findings", "parse_rate")
load("stdlib/plural.star", "count")

def main(
        from_ = FROM,
        via = VIA,
        baseline = BASELINE,
        expect = EXPECT,
        faults = arg(False, short = "f", help = "show only the findings")):
    """Returns the cables and the findings."""
    expect, baseline = parse_rate(expect), load_baseline(baseline)
    fabric = get_fabric(from_, via)
    links = fabric.links
    found = unreachable(fabric, baseline) + link_findings(fabric, expect, baseline)
    summary = count(len(links), "link")
    if not judges_rates(fabric):
        summary += "; " + RATES_UNJUDGED
    if faults:
        return conclude(fabric, found, summary)
    by_name = sorted(links, key = lambda link: sprintf("%s %03d", link.a.node.name, link.a.number))
    return conclude(fabric, found, summary, links = table(by_name, "a", "b", "width", "speed", "state"))
