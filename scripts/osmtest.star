"""Check that the subnet administrator gives right answers.

The SA's records are compared with an inventory made earlier (-f c -i FILE), or without -i with
the fabric itself. Checks that register services, join groups or subscribe to events need --write,
and undo what they did.

Flows: a all but f, c create an inventory, v validate records, s services, m multicast,
e subscriptions and events, q QoS tables, f stress.
"""

load("stdlib/osmtest.star", "create_inventory", "flow")
load("stdlib/osmtest/qos.star", "qos_text")
load("stdlib/osmtest/subnet.star", "subnet", "what_moved")
load("stdlib/testing.star", "choose", "run")

def main(
        checks = arg([], positional = True, help = "run only the checks that have one of these words in their name"),
        flow_ = arg(None, short = "f", type = str, choices = ["a", "c", "v", "s", "m", "e", "q", "f"], help = "the flow to run; a by default"),
        inventory = arg(None, short = "i", type = str, metavar = "FILE", help = "the inventory to create or to compare with"),
        stress = arg(None, short = "s", type = int, choices = [1, 2, 3, 4], help = "stress mode: 1 port records, 2 whole tables, 3 paths by GID, 4 one path; implies -f f"),
        count = arg(None, type = int, help = "number of queries in a stress run"),
        multicast_mode = arg(2, short = "M", choices = [1, 2, 3, 4], help = "1 and 3 assume no other user of multicast; 3 and 4 use up every MLID for a moment"),
        skip = arg([], metavar = "WORD", help = "leave out the checks that have this word in their name"),
        list_ = arg(False, help = "list the checks and their rules"),
        exhaustive = arg(False, help = "sample nothing, however large the subnet"),
        strict = arg(False, help = "fail a check that finds a known departure from the specification"),
        junit = arg(None, type = str, file = "write", metavar = "FILE", help = "write the results as JUnit XML"),
        qos_file = arg(None, type = str, file = "write", metavar = "FILE", help = "write the QoS tables as stock osmtest's qos.txt")):
    letter = flow_ or ("f" if stress else "a")
    if letter != "f" and (stress or count != None):
        usage_error("-s and --count belong to -f f")
    if count != None and count < 1:
        usage_error("--count must be at least 1")
    if letter == "c":
        if checks or skip or list_ or junit or qos_file:
            usage_error("-f c only writes the inventory: it has no checks to choose, list or report on")
        return _create(inventory or usage_error("-f c needs -i FILE"), exhaustive)

    suites = choose(flow(letter, multicast_mode, stress or 1), checks, skip)
    if list_:
        return table([check for s in suites for check in s.checks], "name", "rule")
    sa = subnet(inventory, exhaustive)
    if qos_file:
        write_file(qos_file, qos_text(sa.ends()))
    title = "The SA at LID %d of %s" % (sa.local.sm_lid, "a simulated fabric" if sa.local.simulated else "the fabric")
    if letter in "av":
        title += ", compared with " + (inventory or "what the nodes say")
    result = run(suites, junit = junit, strict = strict, subnet = sa, stress_count = count)
    moved = result.data["failed"] and what_moved(sa)
    if moved:
        incomplete("the subnet changed during the run (%s), so the failures may not be what they seem; run it again" % moved)
    return report(title + "\n\n" + result.text, dict(simulated = sa.local.simulated, **result.data), result.status)

def _create(path, exhaustive):
    """Writes an inventory and says what it holds."""
    sa = subnet(exhaustive = exhaustive)
    held = create_inventory(sa, path)
    text = "%s: %d nodes, %d ports, %d paths, %d links" % (path, held.nodes, held.ports, held.paths, held.links)
    if sa.local.simulated:
        text += " (simulated)"
    if held.path_sources < held.end_ports:
        text += "\nsampled %d of %d ports as sources of paths; --exhaustive takes all, as stock osmtest needs" % (held.path_sources, held.end_ports)
    if path == "-":
        return warn(text)
    return report(text, {"simulated": sa.local.simulated} | {name: getattr(held, name) for name in dir(held)})
