"""Find the cables with errors, and the busiest and most congested ones. It clears no counter.

    ibsh errors --threshold link_downed=2
    ibsh errors --interval 10
    ibsh errors --save monday.json; ibsh errors --since monday.json

Alone it judges the totals; with --interval or --since it judges what has been added, and gives
rates. A counter that is stuck at its maximum, or was reset meanwhile, is a finding too.
--via sa and --from spare the fabric the walk; the counters are always read live.
"""

load("stdlib/counters.star", "SINCE", "THRESHOLD", "busiest", "compare", "error_findings", "most_congested", "parse_thresholds", "recall", "remember", "sweep", "unread")
load("stdlib/fabric.star", "BASELINE", "FROM", "VIA", "conclude", "get_fabric", "load_baseline", "unreachable")
load("stdlib/plural.star", "count")

def main(
        from_ = FROM,
        via = VIA,
        baseline = BASELINE,
        threshold = THRESHOLD,
        interval = arg(None, type = float, short = "i", metavar = "SECONDS", help = "read twice, this far apart"),
        since = SINCE,
        save = arg(None, file = "write", metavar = "FILE", help = "keep this reading for a later --since"),
        top = arg(10, metavar = "N", help = "how many of the busiest and most congested cables to list")):
    """Returns the findings and, given an earlier reading, the traffic."""
    if interval != None and since != None:
        usage_error("give --interval or --since, not both")
    if top < 0 or interval != None and interval < 0:
        usage_error("--interval and --top cannot be negative")
    limits, before, baseline = parse_thresholds(threshold), recall(since), load_baseline(baseline)
    fabric = get_fabric(from_, via)
    if interval != None:
        before = remember(sweep(fabric))
        sleep(interval)
    reading = sweep(fabric, errors_only = not before and not save)
    if save:
        write_file(save, json.encode(remember(reading)) + "\n")

    earlier = compare(reading, before)
    found = unreachable(fabric, baseline) + error_findings(reading, limits, earlier, baseline) + unread(reading.skipped | reading.failed)
    summary = "counters of " + count(len(reading.counters), "port")
    if not earlier:
        return conclude(fabric, found, summary)
    summary += sprintf(" over %.1f s", earlier.seconds)
    return conclude(fabric, found, summary, busiest = busiest(reading, earlier, top), most_congested = most_congested(reading, earlier, top))
