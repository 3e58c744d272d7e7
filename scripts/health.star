"""Check the whole fabric in one sweep, for cron or a job prologue.

    ibsh health
    ibsh health --baseline fabric.json --ignore known.txt --html health.html
    ibsh health --only links,errors --plugin site.star

The checks are unreachable, links, changes, errors, duplicates, sm, mtu, vls and firmware.
Only --baseline tells a cable that is down from an empty port; make one with `ibsh topo --json`.
The exit status is 0 if all is well, 1 with findings, and 3 if a part could not be read.
"""

load("stdlib/counters.star", "SINCE", "THRESHOLD", "parse_thresholds", "recall")
load("stdlib/fabric.star", "BASELINE", "FROM", "VIA", "conclude", "get_fabric", "load_baseline")
load("stdlib/health.star", "CHECKS", "checkable", "checks_in", "without_known")
load("stdlib/links.star", "EXPECT", "parse_rate")
load("stdlib/plural.star", "count")

def main(
        from_ = FROM,
        via = VIA,
        baseline = BASELINE,
        expect = EXPECT,
        threshold = THRESHOLD,
        since = SINCE,
        only = arg([], metavar = "CHECKS", help = "run only these checks"),
        skip = arg([], metavar = "CHECKS", help = "leave these checks out"),
        plugin = arg([], file = "read", metavar = "FILE", help = "also run the check_NAME functions in this .star file"),
        ignore = arg(None, file = "read", metavar = "FILE", help = "drop the findings that start as a line of this file does"),
        html = arg(None, file = "write", metavar = "FILE", help = "also write a page with a map of the fabric")):
    """Returns the findings of every check."""
    checks = dict(CHECKS)
    for file in plugin:
        checks |= checks_in(load_module(file)) or fail("%s defines no function called check_NAME" % file)
    skipped = _names(skip, checks)
    chosen = [name for name in _names(only, checks) or checks if name not in skipped]
    if not chosen:
        usage_error("--skip leaves no check to run")
    if "changes" in _names(only, checks) and not baseline:
        usage_error("the check \"changes\" needs --baseline")
    known = read_file(ignore) if ignore else ""
    options = dict(baseline = load_baseline(baseline), expect = parse_rate(expect), limits = parse_thresholds(threshold), before = recall(since))

    fabric = get_fabric(from_, via)
    survey = struct(fabric = fabric, checks = chosen, notes = [], **options)
    impossible = [name for name in chosen if not checkable(fabric, name)]
    if impossible and only:
        incomplete("%s cannot be checked from this file" % ", ".join(impossible))
    results = pmap(lambda name: checks[name](survey), [name for name in chosen if name not in impossible])
    everything = [f for result in results for f in result]
    found = without_known(everything, known)

    sizes = [count(len(fabric.switches), "switch", "switches"), count(len(fabric.cas), "adapter"), count(len(fabric.links), "link")]
    notes = [", ".join(sizes)] + sorted(survey.notes)
    if impossible:
        notes.append("not checked from a file: " + ", ".join(impossible))
    if len(found) < len(everything):
        notes.append(count(len(everything) - len(found), "known finding") + " ignored")
    if html:
        write_health_page(html, fabric, found, "; ".join(notes))
    return conclude(fabric, found, "; ".join(notes))

def _names(lists, checks):
    """Returns the checks named in lists such as "links,errors"."""
    names = {name.strip(): None for text in lists for name in text.split(",")}.keys()
    for name in names:
        if name not in checks:
            usage_error("no check is named %r; there are %s" % (name, ", ".join(checks.keys())))
    return names
