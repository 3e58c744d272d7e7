"""Subscriptions, and the delivery of events. Most of these checks change the SA's state, and undo that."""

load("stdlib/osmtest/groups.star", "create", "member")
load("stdlib/osmtest/subnet.star", "trusted")
load("stdlib/sa.star", "FULL_MEMBER", "GROUP_CREATED", "GROUP_DELETED", "PERMISSIVE_LID")
load("stdlib/testing.star", "suite")

_BAD_M_KEY = 256  # the first of the security traps
_CLASS_MANAGER = 4
_REPORT_WAIT = 3  # seconds for a Report that must come
_QUIET_WAIT = 0.4  # and for one that must not; OpenSM resends after 0.2

def subscription(t, trap_number = None):
    """The fields of a subscription that the local port does not have yet. It is ended when the check ends.

    Without a number it is for a trap that nobody sends.
    """
    t.needs_write()
    trap_number = trap_number or 0x1000 + t.subnet.unique() % 0x7000

    # The SA tells a port's subscriptions apart only by their fields, so ours must differ from those of other programs.
    taken = [s.resp_time_value for s in _listed(t, trap_number)]
    free = [value for value in range(18, 32) if value not in taken] or t.skip("the local port has too many subscriptions to trap %d" % trap_number)
    fields = {
        "lid_range_begin": PERMISSIVE_LID,
        "is_generic": 1,
        "type": 0xffff,
        "trap_number": trap_number,
        "qpn": 1,
        "resp_time_value": free[0],
        "producer_type": 0xffffff,
    }
    t.undo(_end_if_listed, t, fields)
    return fields

def _listed(t, trap_number, **query):
    """The local port's subscriptions to a trap."""
    gid = t.subnet.local.gid
    return [s for s in sa_query("InformInfoRecord", **query) if s.subscriber_gid == gid and s.trap_number == trap_number]

def _ours(t, fields, **query):
    """The SA's records of one subscription."""
    return [s for s in _listed(t, fields["trap_number"], **query) if s.resp_time_value == fields["resp_time_value"]]

def _end_if_listed(t, fields):
    """Ends a subscription, if it was made and is not yet ended."""
    for _ in _ours(t, fields):
        sa_set("InformInfo", subscribe = 0, **fields)

def _subscribe(t, fields, subscribe = 1):
    """Starts or ends a subscription; the reply must be a copy of the request (o13-12.1.1)."""
    t.fields(sa_set("InformInfo", subscribe = subscribe, **fields), subscribe = subscribe, **fields)

def test_table_can_be_read(t):
    """The InformInfoRecords can be listed, and a subscriber's GID narrows the list."""
    for s in sa_query("InformInfoRecord"):
        t.fields(s, subscribe = 1)
    t.equal("subscriptions of a GID that no port has", len(sa_query("InformInfoRecord", subscriber_gid = "fe80::2ff:ff00:0:1")), 0)

def test_listed_until_ended(t):
    """A subscription is listed, by its subscriber and its number too, until it is ended."""
    fields, kept = subscription(t), subscription(t)
    _subscribe(t, fields)
    _subscribe(t, kept)
    listed = _ours(t, fields)
    t.equal("records", len(listed), 1)
    for s in listed:
        t.fields(s, **dict(fields, qpn = None))
        t.equal("found by its subscriber and number", len(_ours(t, fields, subscriber_gid = s.subscriber_gid, enum = s.enum)), 1)
        t.equal("found by another number", len(_ours(t, fields, subscriber_gid = s.subscriber_gid, enum = s.enum ^ 1)), 0)
        t.equal("found by another subscriber", len(_ours(t, fields, subscriber_gid = "fe80::2ff:ff00:0:1")), 0)
        if s.enum in [other.enum for other in _ours(t, kept)]:
            t.departs("two subscriptions of one port have the same number, which should tell them apart")
    _subscribe(t, fields, 0)
    t.equal("records after it ended", len(_ours(t, fields)), 0)
    t.equal("records of another subscription", len(_ours(t, kept)), 1)

def test_subscribing_twice_makes_one(t):
    """The same subscription, made twice, is listed once."""
    fields = subscription(t)
    _subscribe(t, fields)
    _subscribe(t, fields)
    t.equal("records", len(_ours(t, fields)), 1)

def test_unknown_one_cannot_be_ended(t):
    """Ending a subscription that was never made is refused."""
    t.refused(SA_INVALID, sa_set, "InformInfo", subscribe = 0, **subscription(t))

def test_queue_pair_needs_trust(t):
    """A subscriber's queue pair is shown to a trusted requester and to no other (C15-0.1.23.4)."""
    fields = subscription(t)
    _subscribe(t, fields)
    t.equal("qpn, untrusted", [s.qpn for s in _ours(t, fields, sa_key = 0)], [0])
    t.equal("qpn, trusted", [s.qpn for s in _ours(t, fields, **trusted(t))], [1])

def test_security_traps_need_trust(t):
    """An untrusted requester cannot subscribe to M_Key violations."""
    t.refused(SA_INVALID, sa_set, "InformInfo", subscribe = 1, sa_key = 0, **subscription(t, _BAD_M_KEY))

SUBSCRIPTIONS = suite("subscriptions", functions("test_"))

def _listen(t):
    """Starts to take Reports, unless the port cannot."""
    t.needs_write()
    listening = catch(lambda: [wait_notice(0)])
    if not listening:
        t.skip(listening.message)

def _next_notice(mgid, seconds):
    """The next Notice about a group, or None."""
    start = time.now()
    for _ in range(1 << 30):
        notice = wait_notice(max(seconds - (time.now() - start).seconds, 0))
        if not notice or _subject(notice) == mgid:
            return notice
    return None

def _subject(notice):
    """The GID that traps 64 to 67 are about."""
    number = 0
    for byte in notice.data_details[6:22].elems():
        number = number << 8 | byte
    return make_gid(number >> 64, number & (1 << 64) - 1)

def _expect_notice(t, mgid, trap_number):
    """Checks that the next Notice about the group is this trap, from the SM."""
    notice = _next_notice(mgid, _REPORT_WAIT)
    if t.true(notice, "trap %d for %s: expected a Report within %d s, got none" % (trap_number, mgid, _REPORT_WAIT)):
        t.fields(notice, is_generic = True, producer_type = _CLASS_MANAGER, trap_number = trap_number, issuer_lid = t.subnet.local.sm_lid)

def _expect_quiet(t, mgid, why):
    """Checks that no Notice about the group comes."""
    notice = _next_notice(mgid, _QUIET_WAIT)
    if notice:
        t.fail("trap %d for %s was reported %s" % (notice.trap_number, mgid, why))

def _skip_if_subscribed(t):
    """Reports go to the port, so another program's subscription would look like a fault."""
    if [s for trap in [GROUP_CREATED, GROUP_DELETED, 0xffff] for s in _listed(t, trap)]:
        t.skip("another program on the local port has subscribed to these events")

def event_creation_and_deletion_are_reported(t):
    """A subscriber gets one Report when a group is created, and one when it is deleted; an answered Report is not sent again."""
    _listen(t)
    _skip_if_subscribed(t)
    _subscribe(t, subscription(t, GROUP_CREATED))
    _subscribe(t, subscription(t, GROUP_DELETED))
    created = create(t)
    _expect_notice(t, created.mgid, GROUP_CREATED)
    sa_delete("MCMemberRecord", **member(created, FULL_MEMBER))
    _expect_notice(t, created.mgid, GROUP_DELETED)
    _expect_quiet(t, created.mgid, "again, after it was answered")

def event_nothing_is_reported_without_a_subscription(t):
    """No Report comes for a trap whose subscription has ended, nor for another trap than the one subscribed to."""
    _listen(t)
    _skip_if_subscribed(t)
    ended = subscription(t, GROUP_CREATED)
    _subscribe(t, ended)
    _subscribe(t, ended, 0)
    _subscribe(t, subscription(t, GROUP_DELETED))
    _expect_quiet(t, create(t).mgid, "without a subscription")

# Both listen on the one port.
EVENTS = suite("events", functions("event_"), after = ["tables"], serial = True)
