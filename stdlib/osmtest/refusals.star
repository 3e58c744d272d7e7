"""What the SA must refuse, and what it must keep from an untrusted requester."""

load("stdlib/sa.star", "PERMISSIVE_LID")
load("stdlib/testing.star", "suite")

_WRONG_KEY = 9999
_SILENCE = 0.5  # seconds to wait for an answer that must not come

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
        reply = catch(sa_set, kind, timeout = _SILENCE)
        if not reply and reply.kind == "timeout":
            t.departs("a Set of an %s gets no reply, instead of the status for an unsupported method" % kind)
        else:
            t.equal("Set of an %s: status" % kind, 0 if reply else reply.status, BAD_ATTRIBUTE)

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
    reply = catch(sa_get, "PortInfoRecord", sa_key = _WRONG_KEY, timeout = _SILENCE, retries = 0, **port)
    t.equal("PortInfoRecord with a wrong SM_Key", "a record" if reply else reply.kind, "timeout")
    sa_get("PortInfoRecord", **port)

REFUSALS = suite("refusals", functions("test_"))
