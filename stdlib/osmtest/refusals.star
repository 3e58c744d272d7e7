"""What the SA must refuse, and what it must keep from an untrusted requester."""

load("stdlib/sa.star", "PERMISSIVE_LID")
load("stdlib/testing.star", "suite")

_WRONG_KEY = 9999
_SILENCES = [0.5, 4, 30]  # seconds to wait for an answer that may never come

def check_refusal(t, error, *statuses):
    """Checks that a caught error has one of these statuses, or any if none is named.

    An error without a status, such as a timeout, is no verdict of the SA, and ends the check as if it had not been caught.
    """
    if not error.status:
        throw(error)
    if statuses and error.status not in statuses:
        t.fail("%s; expected status %s" % (error.message, " or ".join([hex(status, 4) for status in statuses])))

def _answer_or_silence(t, fn, *args, **kwargs):
    """Like catch, but believes a timeout only if the SA meanwhile answered a good query in half the time."""

    def good_query_seconds():
        start = time.now()
        sa_get("ClassPortInfo")
        return (time.now() - start).seconds

    for silence in _SILENCES:
        reply, seconds = pmap(lambda call: call(), [lambda: catch(fn, timeout = silence, *args, **kwargs), good_query_seconds])
        if reply or reply.kind != "timeout" or seconds < silence / 2:
            return reply
    return t.cannot("the SA is too slow to tell a late answer from none")

def test_get_of_nothing_is_no_records(t):
    """A Get that matches no record is refused with NO_RECORDS."""
    t.refused(SA_NO_RECORDS, sa_get, "NodeRecord", lid = PERMISSIVE_LID)
    t.refused(SA_NO_RECORDS, sa_get, "PortInfoRecord", endport_lid = PERMISSIVE_LID)

def test_get_of_several_is_too_many_records(t):
    """A Get that matches several records is refused with TOO_MANY_RECORDS."""
    if len(t.subnet.nodes()) < 2:
        t.skip("the SA has only one NodeRecord")
    t.refused(SA_TOO_MANY_RECORDS, sa_get, "NodeRecord")

def test_inform_info_cannot_be_read(t):
    """InformInfo is only for Sets."""
    t.refused(BAD_ATTRIBUTE, sa_get, "InformInfo")

def test_the_sas_own_records_cannot_be_set(t):
    """A Set of an SMInfoRecord or an InformInfoRecord is refused."""
    t.needs_write()

    def check(kind):
        reply = _answer_or_silence(t, sa_set, kind)
        if reply:
            t.fail("a Set of an %s: expected status %s, got success" % (kind, hex(BAD_ATTRIBUTE, 4)))
        elif reply.kind == "timeout":
            t.departs("a Set of an %s gets no reply, instead of the status for an unsupported method" % kind)
        else:
            check_refusal(t, reply, BAD_ATTRIBUTE)

    pmap(check, ["SMInfoRecord", "InformInfoRecord"])

def test_partitions_need_trust(t):
    """PKeyTableRecords are refused to an untrusted requester."""
    t.refused(SA_INVALID, sa_query, "PKeyTableRecord", lid = t.subnet.local.lid, sa_key = 0)

def test_keys_and_members_are_hidden(t):
    """An untrusted requester sees no M_Key, SM_Key or service key, no group's members and no subscriber's queue pair."""
    hidden = {
        "PortInfoRecord": {"m_key": 0},
        "SMInfoRecord": {"sm_key": 0},
        "ServiceRecord": {"service_key": b""},
        "MCMemberRecord": {"port_gid": "::", "join_state": 0, "proxy_join": False},
        "InformInfoRecord": {"qpn": 0},
    }

    def check(kind):
        narrowing = {"endport_lid": t.subnet.local.sm_lid} if kind == "PortInfoRecord" else {}
        for record in sa_query(kind, sa_key = 0, **narrowing):
            t.fields(record, **hidden[kind])

    pmap(check, hidden)

def test_wrong_key_gets_no_answer(t):
    """A request with a wrong SM_Key is dropped, and the next good one is answered."""
    port = {"endport_lid": t.subnet.local.lid, "port_num": t.subnet.local.number}
    reply = _answer_or_silence(t, sa_get, "PortInfoRecord", sa_key = _WRONG_KEY, retries = 0, **port)
    t.equal("PortInfoRecord with a wrong SM_Key", "a record" if reply else reply.kind, "timeout")
    sa_get("PortInfoRecord", **port)

REFUSALS = suite("refusals", functions("test_"))
