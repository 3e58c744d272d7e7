"""ServiceRecords: registration, look-up, leases and deletion. These checks change the SA's state, and undo that."""

load("stdlib/osmtest/refusals.star", "check_refusal")
load("stdlib/osmtest/subnet.star", "trusted")
load("stdlib/sa.star", "DEFAULT_P_KEY")
load("stdlib/testing.star", "suite")

_KEY = ["service_id"]
_FOR_EVER = 0xffffffff
_SERVICE_KEY = bytes(range(1, 17))
_OTHER_KEY = bytes(range(16, 0, -1))

_SHORT_LEASE = 1  # seconds
_LEASE_SLACK = 3  # an SA looks at leases only now and then

def service(t, **changes):
    """The fields of a new service on the local port, which is deleted when the check ends."""
    t.needs_write()
    number = t.subnet.unique()
    fields = {
        "service_id": 0x02 << 56 | number,  # 0x02 marks a locally assigned ID
        "service_gid": t.subnet.local.gid,
        "service_p_key": DEFAULT_P_KEY,
        "service_lease": 600,  # so that it goes even if ibsh is killed
        "service_name": "ibsh.osmtest.%x" % number,
    } | changes
    t.undo(_delete_all, fields["service_id"] or 0, fields["service_name"] or "")
    return {name: value for name, value in fields.items() if value != None}

def _delete_all(service_id, name):
    """Deletes the services that have this ID and name, or a name made from it."""
    for found in sa_query("ServiceRecord", service_id = service_id):
        if found.service_id == service_id and found.service_name.startswith(name):
            reply = catch(_delete, found)
            if not reply and reply.status != SA_NO_RECORDS:  # its lease may just have ended
                throw(reply)

def _delete(found):
    """Deletes one service by what identifies it."""
    p_key = {"service_p_key": found.service_p_key} if found.service_p_key else {}
    return sa_delete("ServiceRecord", service_id = found.service_id, service_gid = found.service_gid, **p_key)

def _register(t, fields):
    """Registers a service and checks that the reply repeats it."""
    reply = sa_set("ServiceRecord", sa_key = 0, **fields)
    t.fields(reply, **dict(fields, service_key = b""))
    return reply

def _present(t, registered, **query):
    """Checks that the query finds this service and no other."""
    t.records(sa_query("ServiceRecord", sa_key = 0, **query), [registered], _KEY, ["service_lease"], "asked by " + ", ".join(query.keys()))

def _absent(t, **query):
    """Checks that the query finds nothing."""
    t.refused(SA_NO_RECORDS, sa_get, "ServiceRecord", **query)

def _data(start):
    """Values for all the data fields."""
    sizes = {"service_data8": 16, "service_data16": 8, "service_data32": 4, "service_data64": 2}
    return {name: range(start + count, start + 2 * count) for name, count in sizes.items()}

def test_found_by_id_and_by_name(t):
    """A registered service is found by its ID, by its name, by both, and in the whole table."""
    s = _register(t, service(t, service_lease = _FOR_EVER, **_data(1)))
    _register(t, service(t))
    _present(t, s, service_id = s.service_id)
    _present(t, s, service_name = s.service_name)
    _present(t, s, service_id = s.service_id, service_name = s.service_name, service_gid = s.service_gid)
    t.records([r for r in sa_query("ServiceRecord", sa_key = 0) if r.service_id == s.service_id], [s], _KEY, source = "asked for the whole table")

def test_not_found_by_anothers_id_name_or_data(t):
    """A query finds a service only if every field in it matches."""
    a, b, unregistered = _register(t, service(t, **_data(1))), _register(t, service(t)), service(t)
    _absent(t, service_id = unregistered["service_id"])
    _absent(t, service_name = unregistered["service_name"])
    _absent(t, service_id = a.service_id, service_name = b.service_name)
    for name, values in _data(2).items():
        _absent(t, service_id = a.service_id, **{name: values})

def test_registering_again_replaces(t):
    """A second registration of the same ID replaces the name and the data."""
    fields = service(t)
    first = _register(t, fields | _data(1))
    second = _register(t, fields | _data(50) | {"service_name": first.service_name + ".renamed"})
    _present(t, second, service_id = first.service_id)
    _absent(t, service_name = first.service_name)

def test_p_key_defaults(t):
    """A service registered without a P_Key is in the default partition."""
    reply = _register(t, service(t, service_p_key = None))
    t.fields(reply, service_p_key = DEFAULT_P_KEY)
    stored = sa_get("ServiceRecord", service_id = reply.service_id)
    if stored.service_p_key == 0:
        t.departs("a service registered without a P_Key is acknowledged with 0xffff but kept with 0, so the reply cannot be used to delete it")
    else:
        t.fields(stored, service_p_key = DEFAULT_P_KEY)

def test_foreign_partition_is_refused(t):
    """A port cannot register a service in a partition that it is not in (C15-0.1.13)."""
    fields = service(t)
    own = [key & 0x7fff for key in t.given(get_pkeys, t.subnet.local.lid)]
    foreign = [key for key in range(0x7000, 0x7fff) if key not in own][0]
    t.refused(SA_INVALID, sa_set, "ServiceRecord", **dict(fields, service_p_key = 0x8000 | foreign))

def test_key_selects_and_stays_hidden(t):
    """A service is found with its key and not with another, and only a trusted requester sees the key."""
    s = _register(t, service(t, service_key = _SERVICE_KEY))
    _present(t, s, service_name = s.service_name)
    _present(t, s, service_name = s.service_name, service_key = _SERVICE_KEY)
    _absent(t, service_name = s.service_name, service_key = _OTHER_KEY)
    _absent(t, service_name = s.service_name, service_key = b"")
    t.fields(sa_get("ServiceRecord", service_id = s.service_id, **trusted(t)), service_key = _SERVICE_KEY)

def test_key_guards_the_name(t):
    """A service that has a key cannot be replaced with another key (C15-0.1.14)."""
    fields = service(t, service_key = _SERVICE_KEY)
    _register(t, fields)
    reply = catch(sa_set, "ServiceRecord", **dict(fields, service_key = _OTHER_KEY))
    if reply:
        t.departs("a service was replaced by a requester with another key: the SA does not tie names to keys (C15-0.1.14)")
    else:
        check_refusal(t, reply)

def test_lease_ends(t):
    """A service goes when its lease ends, and others stay."""
    lasting, longer = _register(t, service(t, service_lease = _FOR_EVER)), _register(t, service(t))
    brief = _register(t, service(t, service_lease = _SHORT_LEASE))
    for _ in range(10 * (_SHORT_LEASE + _LEASE_SLACK)):
        sleep(0.1)
        if not sa_query("ServiceRecord", service_id = brief.service_id):
            break
    _absent(t, service_id = brief.service_id)
    _present(t, lasting, service_id = lasting.service_id)
    _present(t, longer, service_id = longer.service_id)

def test_deleted_service_is_gone(t):
    """A Delete removes that service and no other, and a second Delete finds nothing."""
    doomed, kept = _register(t, service(t)), _register(t, service(t))
    t.fields(_delete(doomed), service_id = doomed.service_id, service_name = doomed.service_name)
    _absent(t, service_id = doomed.service_id)
    _present(t, kept, service_id = kept.service_id)
    t.refused(SA_NO_RECORDS, sa_delete, "ServiceRecord", service_id = doomed.service_id, service_gid = doomed.service_gid, service_p_key = DEFAULT_P_KEY)

SERVICES = suite("services", functions("test_"))
