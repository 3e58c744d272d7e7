"""Checks that pass, fail or are skipped, for osmtest and for a site's own use.

A check is a function whose name starts with test_ and that takes one argument, t:

    def test_the_sa_answers(t):
        t.equal("class version", sa_get("ClassPortInfo").class_version, 2)

    def main(*only):
        return run([suite("site", functions("test_"))], only)

Checks run side by side, so that their waits overlap. A failed assertion does not end its check.
"""

load("stdlib/testing/report.star", "NO_REPLY", "junit_xml", "summary")

_FAILURES_KEPT = 100
_UNDO_TRIES = 3  # the engine never resends a change, so a lost one is made up for here

# These errors are an answer, or the lack of one, from what is being checked.
# Any other means that the check could not be made.
_FAILING_ERRORS = ["status", "unsupported", "timeout"]

def suite(name, checks, after = [], serial = False):
    """Names a list of checks, as functions("test_") gives them; a check's name loses its first word.

    They start when the earlier suites named in after have ended, and with serial run one at a time.
    """
    named = [struct(name = name + "." + c.name.split("_", 1)[-1], rule = c.doc, call = c.call) for c in checks]
    return struct(name = name, checks = named, after = after, serial = serial)

def choose(suites, only = [], skip = []):
    """Keeps the checks whose name holds one of the words in only, if any, and none of those in skip."""
    names = [c.name for s in suites for c in s.checks]
    for word in list(only) + list(skip):
        if not [name for name in names if word in name]:
            usage_error("no check has %r in its name; the suites of this run are %s" % (word, ", ".join([s.name for s in suites])))

    def wanted(check):
        return (not only or any([w in check.name for w in only])) and not any([w in check.name for w in skip])

    return [struct(name = s.name, checks = [c for c in s.checks if wanted(c)], after = s.after, serial = s.serial) for s in suites]

def run(suites, only = [], junit = None, strict = False, **fixtures):
    """Runs the checks and returns their report, which sets the exit status.

    junit names a file for JUnit XML. With strict, a known departure is a failure.
    Further keywords become attributes of every t.
    """
    if junit == "-":
        usage_error("JUnit XML needs a file, since stdout has the report")
    suites = choose(suites, only)
    checks = [c for s in suites for c in s.checks] or usage_error("there is no check to run")
    states = {c.name: _new_state(c, number) for number, c in enumerate(checks)}
    defer(lambda: pmap(_undo_after_interrupt, states.values()))
    finish = {}

    def run_check(check):
        _run_check(check, states[check.name], strict, fixtures)

    def run_suite(s, earlier):
        for wait in earlier:
            wait()
        if s.serial:
            return [run_check(check) for check in s.checks]
        return pmap(run_check, s.checks)

    for s in suites:
        finish[s.name] = once(run_suite, s, [finish[name] for name in s.after if name in finish])
    pmap(lambda s: finish[s.name](), suites)

    results = [state.result for state in states.values()]
    if junit:
        write_file(junit, junit_xml(results))
    return summary(results)

def _new_state(check, number):
    """What is known of one check while it runs."""
    result = {
        "name": check.name,
        "rule": check.rule,
        "outcome": "pass",
        "reason": None,
        "failure_count": 0,
        "failures": [],
        "departures": [],
        "notes": [],
        "measured": {},
        "seconds": 0.0,
    }
    return struct(result = result, number = number, undos = [])

def _run_check(check, state, strict, fixtures):
    """Runs one check, then its undo steps, and settles its outcome."""
    result, start = state.result, time.now()
    t = _tester(state, strict, fixtures)

    def attempt():
        check.call(t)
        return True

    error = catch(attempt)
    if not error and not result["reason"]:
        if error.kind == "timeout":
            t.fail(error.message, got = NO_REPLY)
        elif error.kind in _FAILING_ERRORS:
            t.fail(error.message)
        else:
            result.update(outcome = "skip" if error.kind == "denied" else "error", reason = error.message)
    for problem in _undo(state):
        t.fail(problem)
    if result["failure_count"] and result["outcome"] != "error":
        result.update(outcome = "fail", reason = None)
    result["seconds"] = (time.now() - start).seconds

def _undo(state):
    """Runs a check's undo steps, the last first, and returns what went wrong."""
    problems = []
    for fn, args in reversed(state.undos):
        for _ in range(_UNDO_TRIES):
            outcome = catch(lambda: [fn(*args)])
            if outcome:
                break
        if not outcome:
            problems.append("could not undo its changes: " + outcome.message.removeprefix("fail: "))
        state.undos.pop()  # only now, so that a step cut short by Ctrl-C runs again
    return problems

def _undo_after_interrupt(state):
    """Undoes what a check that did not end has left."""
    for problem in _undo(state):
        warn("%s %s" % (state.result["name"], problem))

def _tester(state, strict, fixtures):
    """Makes the t that a check is given. Assertions return whether they held."""
    result = state.result

    def fail_with(message, **details):
        result["failure_count"] += 1
        if len(result["failures"]) < _FAILURES_KEPT:
            result["failures"].append(dict(details, message = message))
        return False

    def true(condition, message):
        return bool(condition) or fail_with(message)

    def equal(what, got, expected):
        return got == expected or fail_with("%s: expected %r, got %r" % (what, expected, got), field = what, expected = repr(expected), got = repr(got))

    def none_of(differences):
        for d in differences:
            fail_with(d.message, record = d.name, field = d.field, expected = d.expected, got = d.got)
        return not differences

    def records(got, expected, key, ignore = [], source = ""):
        return none_of(compare_records(expected, got, key, ignore, source))

    def fields(record, **expected):
        return records([record], [expect_record(record.kind, **expected)], [])

    def refused(status, fn, *args, **kwargs):
        reply = catch(lambda: [fn(*args, **kwargs)])
        if not reply and reply.kind not in _FAILING_ERRORS:
            end("skip" if reply.kind == "denied" else "error", reply.message)
        if not reply and reply.status and status in (None, reply.status):
            return True
        request = " ".join([str(a) for a in args] + ["%s=%s" % (k, v) for k, v in kwargs.items() if not k.endswith("sa_key")])
        expected = "status " + hex(status, 4) if status else "an error status"
        got = "success" if reply else "status " + hex(reply.status, 4) if reply.status else NO_REPLY
        return fail_with("%s: expected %s, got %s" % (request, expected, got), record = request, field = "status", expected = expected, got = got)

    def end(outcome, reason):
        result.update(outcome = outcome, reason = reason)
        fail(reason)

    def given(fn, *args, **kwargs):
        value = catch(lambda: [fn(*args, **kwargs)])
        return value[0] if value else end("error", value.message)

    def needs_write():
        if not writable():
            end("skip", "it changes state: pass --write")

    def add(kind, message):
        if message not in result[kind]:
            result[kind].append(message)

    def departs(message):
        if not strict:
            add("departures", message)
        elif message not in [f["message"] for f in result["failures"]]:
            fail_with(message)

    def undo(fn, *args):
        if (fn, args) not in state.undos:
            state.undos.append((fn, args))

    return struct(
        name = result["name"],
        number = state.number,
        true = true,
        equal = equal,
        fields = fields,
        records = records,
        none_of = none_of,
        refused = refused,
        fail = fail_with,
        skip = lambda reason: end("skip", reason),
        cannot = lambda reason: end("error", reason),
        given = given,
        needs_write = needs_write,
        note = lambda message: add("notes", message),
        departs = departs,
        measured = result["measured"].update,
        undo = undo,
        **fixtures
    )
