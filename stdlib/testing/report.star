"""The results of checks, for people and for CI systems."""

NO_REPLY = "no reply"

_FAILURES_SHOWN = 10

def summary(results):
    """A report with a line for each check. Its status is 1 after a failure, and 3 if that leaves no verdict."""
    count = {outcome: len([r for r in results if r["outcome"] == outcome]) for outcome in ["pass", "fail", "skip", "error"]}
    departures = len([r for r in results if r["departures"]])
    lines = []
    for r in results:
        lines.append(sprintf("%-5s %s%s", r["outcome"].upper(), r["name"], ": " + r["reason"] if r["reason"] else ""))
        lines += ["      " + line for line in _failure_lines(r, _FAILURES_SHOWN) + _remarks(r)]
    total = "%d passed, %d failed, %d skipped" % (count["pass"], count["fail"], count["skip"])
    if count["error"]:
        total += ", %d could not be made" % count["error"]
    only_silence = count["fail"] and all([len([f for f in r["failures"] if f.get("got") == NO_REPLY]) == r["failure_count"] for r in results])
    if only_silence:
        total += "; all failures are unanswered queries, which loss or a restart would explain too"
    if departures:
        total += "; %d found a known departure" % departures
    data = {"passed": count["pass"], "failed": count["fail"], "skipped": count["skip"], "errors": count["error"], "checks": results}
    return report("\n".join(lines + ["", total]), data, 3 if count["error"] or only_silence else 1 if count["fail"] else 0)

def junit_xml(results):
    """The results as JUnit XML, with a testsuite element for each suite."""
    suites = {}
    for r in results:
        suites.setdefault(r["name"].partition(".")[0], []).append(r)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<testsuites %s>" % _junit_counts(results)]
    for name, members in suites.items():
        lines.append('  <testsuite name="%s" %s>' % (xml_escape(name), _junit_counts(members)))
        for r in members:
            lines += _junit_case(r)
        lines.append("  </testsuite>")
    return "\n".join(lines + ["</testsuites>", ""])

def _junit_counts(results):
    """The attributes that count outcomes."""
    count = [len([r for r in results if r["outcome"] == outcome]) for outcome in ["fail", "error", "skip"]]
    return 'tests="%d" failures="%d" errors="%d" skipped="%d"' % tuple([len(results)] + count)

def _junit_case(r):
    """The lines of one testcase element."""
    suite, _, name = r["name"].partition(".")
    lines = [sprintf('    <testcase classname="%s" name="%s" time="%.3f">', xml_escape(suite), xml_escape(name), r["seconds"])]
    element = {"fail": "failure", "error": "error", "skip": "skipped"}.get(r["outcome"])
    if element:
        failures = _failure_lines(r, len(r["failures"]))
        message = failures[0] if r["outcome"] == "fail" else r["reason"]
        lines.append('      <%s message="%s">%s</%s>' % (element, xml_escape(message), xml_escape("\n".join(failures)), element))
    if _remarks(r):
        lines.append("      <system-out>%s</system-out>" % xml_escape("\n".join(_remarks(r))))
    return lines + ["    </testcase>"]

def _failure_lines(r, limit):
    """A check's first failures, and how many more it has."""
    lines = [f["message"] for f in r["failures"][:limit]]
    more = r["failure_count"] - len(lines)
    return lines + ["and %d more" % more] if more else lines

def _remarks(r):
    """A check's departures, notes and measurements."""
    measured = [", ".join(["%s %s" % item for item in r["measured"].items()])] if r["measured"] else []
    return ["departure: " + text for text in r["departures"]] + r["notes"] + measured
