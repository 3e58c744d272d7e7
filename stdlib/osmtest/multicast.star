"""Multicast groups: creating, joining and leaving. Most of these checks change the SA's state, and undo that."""

load("stdlib/osmtest/groups.star", "create", "group", "member", "new_mgid")
load("stdlib/osmtest/refusals.star", "check_refusal")
load("stdlib/osmtest/subnet.star", "link_gbps", "list_groups", "local_end", "other_ca", "trusted")
load("stdlib/sa.star", "FIRST_MLID", "FULL_MEMBER", "IPOIB_BROADCAST", "NON_MEMBER", "PERMISSIVE_LID", "SEND_ONLY", "SEND_ONLY_FULL_MEMBER", "slower")
load("stdlib/testing.star", "suite")

_RECORD = "MCMemberRecord"
_LINK_LOCAL = 2
_SEND_ONLY_FULL_SUPPORTED = 1 << 12

def _exists(mgid):
    """Whether the SA lists the group."""
    return mgid in [g.mgid for g in sa_query(_RECORD, mgid = mgid, sa_key = 0)]

def _local_mtu(t):
    """The most bytes that a group with the local port in it can have in a packet. A switch's port 0 may have only 256."""
    return 128 << local_end(t).port.neighbor_mtu

def _same_group(t, got, created):
    """Checks that two records describe one group."""
    t.records([got], [created], ["mgid"], ["port_gid", "join_state", "proxy_join"])

def test_groups_are_listed_once(t):
    """No MGID is listed twice, and each group has a multicast GID and LID."""
    seen = set()
    for g in list_groups():
        t.true(g.mgid not in seen, "%s mgid=%s: repeated" % (_RECORD, g.mgid))
        t.true(re.match("ff..:", g.mgid), "%s mgid=%s: not a multicast GID" % (_RECORD, g.mgid))
        t.true(g.mlid in range(FIRST_MLID, PERMISSIVE_LID), "%s mgid=%s: mlid %s is not a multicast LID" % (_RECORD, g.mgid, hex(g.mlid)))
        seen.add(g.mgid)

def test_nothing_for_mlid_or_mgid_zero(t):
    """No group has MLID 0 or a zero MGID."""
    t.refused(SA_NO_RECORDS, sa_get, _RECORD, mlid = 0)
    t.refused(SA_NO_RECORDS, sa_get, _RECORD, mgid = "::")

def test_nothing_for_an_unknown_member(t):
    """No group has a member whose GID no port has."""
    t.refused(SA_NO_RECORDS, sa_get, _RECORD, port_gid = make_gid(0xfe80 << 48, 0x02ffff0000000000 + t.subnet.unique()))

def test_ipoib_broadcast_can_be_joined(t):
    """The IPoIB broadcast group can be joined with the three basic fields, and with its own MTU and rate."""
    t.needs_write()
    found = [g for g in t.subnet.groups() if g.mgid == IPOIB_BROADCAST] or t.skip("there is no IPoIB broadcast group")
    port = local_end(t).port
    if found[0].mtu > port.neighbor_mtu or slower(link_gbps(port), float(found[0].text("rate"))):
        t.skip("the local port's link cannot carry the group's MTU of %s at %s Gb/s" % (found[0].text("mtu"), found[0].text("rate")))
    ids = {"mgid": IPOIB_BROADCAST, "port_gid": t.subnet.local.gid}
    if not sa_query(_RECORD, **ids):
        t.undo(_leave_if_member, ids)
    elif not sa_query(_RECORD, join_state = FULL_MEMBER, **ids):
        t.skip("the local port is in the group in another way, which a join would change")
    joined = sa_set(_RECORD, join_state = FULL_MEMBER, **ids)
    _same_group(t, joined, found[0])
    _same_group(t, sa_set(_RECORD, join_state = FULL_MEMBER, mtu = joined.mtu, rate = joined.rate, **ids), found[0])

def _leave_if_member(ids):
    """Ends a full membership, if the join got that far."""
    if sa_query(_RECORD, **ids):
        sa_delete(_RECORD, join_state = FULL_MEMBER, **ids)

def test_created_group_is_as_asked(t):
    """A new group has the fields that were asked for, a multicast LID of its own, and can be looked up."""
    fields = group(t, tclass = 7, sl = 1)
    created, other = sa_set(_RECORD, **fields), create(t)
    t.fields(created, mtu_selector = "exactly", rate_selector = "exactly", **fields)
    t.true(created.mlid in range(FIRST_MLID, PERMISSIVE_LID) and created.mlid != other.mlid, "two new groups have MLIDs %s and %s" % (hex(created.mlid), hex(other.mlid)))
    _same_group(t, sa_get(_RECORD, mgid = created.mgid, sa_key = 0), created)
    _same_group(t, sa_get(_RECORD, mlid = created.mlid, sa_key = 0), created)

def test_only_a_trusted_requester_sees_members(t):
    """A group's member and its join state are shown to a trusted requester and to no other."""
    created = create(t)
    t.fields(sa_get(_RECORD, mgid = created.mgid, sa_key = 0), port_gid = "::", join_state = 0)
    t.fields(sa_get(_RECORD, mgid = created.mgid, **trusted(t)), port_gid = created.port_gid, join_state = FULL_MEMBER)

def test_creation_needs_every_component(t):
    """A group is not created without a Q_Key, P_Key, SL, flow label and traffic class (o15-0.1.3)."""
    for missing in [["q_key"], ["p_key"], ["sl"], ["flow_label"], ["tclass"], ["q_key", "p_key"], ["q_key", "tclass"]]:
        for mgid in [new_mgid(t), "::"]:
            t.refused(SA_INSUFFICIENT, sa_set, _RECORD, **group(t, mgid = mgid, **{name: None for name in missing}))

def test_impossible_mtu_or_rate_is_refused(t):
    """A group is not created with an MTU or rate that cannot be met (o15-0.1.8)."""
    for field, selector, value in [
        ("rate", "greater", "1200"),
        ("rate", "less", "2.5"),
        ("rate", "exactly", 63),
        ("mtu", "greater", "4096"),
        ("mtu", "less", "256"),
        ("mtu", "greater", 6),
    ]:
        t.refused(SA_INVALID, sa_set, _RECORD, **group(t, **{field: value, field + "_selector": selector}))
    port = create(t)  # without limits, a group gets the most that its creator can carry
    t.refused(SA_INVALID, sa_set, _RECORD, **group(t, rate = port.rate, rate_selector = "greater"))

def test_impossible_lifetime_is_refused(t):
    """A group is not created with a packet lifetime below 0 (o15-0.1.8)."""
    reply = catch(sa_set, _RECORD, **group(t, packet_life = 0, packet_life_selector = "less"))
    if reply:
        t.departs("a group was created with a packet lifetime that cannot be met: the SA ignores its selector (o15-0.1.8)")
    else:
        check_refusal(t, reply, SA_INVALID)

def test_creation_meets_its_limits(t):
    """A new group's MTU, rate and lifetime are within the limits that were asked for."""
    best = create(t)
    limits = [("rate", "less", "60"), ("mtu", "less", "4096")] + ([("mtu", "greater", "256")] if _local_mtu(t) > 256 else [])
    for field, selector, limit in limits:
        got = create(t, mgid = "::", **{field: limit, field + "_selector": selector}).text(field)
        t.true(float(got) < float(limit) if selector == "less" else float(got) > float(limit), "asked for %s %s than %s, got %s" % (field, selector, limit, got))
    for exactly in [{"mtu": best.mtu, "rate": best.rate}, {"rate": best.rate}, {"mtu": best.mtu}, {"mtu": "256"}]:
        t.fields(create(t, mgid = "::", **exactly), **exactly)
    if create(t, mgid = "::", packet_life = 0, packet_life_selector = "greater").packet_life == 0:
        t.departs("a group asked for with a packet lifetime above 0 got 0: the SA ignores its selector (o15-0.1.8)")

def test_sa_assigns_an_mgid(t):
    """A group created with a zero MGID gets a new link-local one with the SA's signature (o15-0.1.4)."""
    first, second = create(t, mgid = "::"), create(t, mgid = "::")
    t.true(first.mgid.startswith("ff12:a01b:"), "mgid: expected ff12:a01b:..., got " + first.mgid)
    t.true(first.mgid != second.mgid, "two groups were both given " + first.mgid)

def test_invalid_mgid_is_refused(t):
    """An MGID must start with ff, have valid flags, and not have the SA's signature in link-local scope (o15-0.1.6)."""
    for start in [0xfa12a01c, 0xef12a01c, 0xff22a01c, 0xff12a01b]:
        t.refused(SA_INVALID, sa_set, _RECORD, **group(t, mgid = new_mgid(t, start << 32)))

def test_any_scope_and_permanent_mgids_are_valid(t):
    """Groups can be created with a reserved scope, and without the transient flag."""
    for start in [0xff1fa01c, 0xff020000]:
        mgid = new_mgid(t, start << 32)
        t.fields(create(t, mgid = mgid), mgid = mgid)

def test_non_member_cannot_create_a_group(t):
    """Only a full member creates a group (o15-0.1.9)."""
    for state in [NON_MEMBER, SEND_ONLY]:
        t.refused(SA_INVALID, sa_set, _RECORD, **group(t, join_state = state))

def test_join_states_add_up(t):
    """Each join adds its state to the membership, and each leave takes only its own away (o15-0.1.11, o15-0.1.14)."""
    created = create(t, scope = _LINK_LOCAL)
    for call, state, expected in [
        (sa_set, NON_MEMBER, FULL_MEMBER | NON_MEMBER),
        (sa_delete, NON_MEMBER, FULL_MEMBER),
        (sa_set, SEND_ONLY, FULL_MEMBER | SEND_ONLY),
        (sa_set, FULL_MEMBER, FULL_MEMBER | SEND_ONLY),
        (sa_set, NON_MEMBER, FULL_MEMBER | NON_MEMBER | SEND_ONLY),
        (sa_delete, NON_MEMBER, FULL_MEMBER | SEND_ONLY),
        (sa_delete, FULL_MEMBER | SEND_ONLY, 0),
    ]:
        t.fields(call(_RECORD, **member(created, state)), scope = _LINK_LOCAL, join_state = expected)

def test_group_can_be_created_with_several_states(t):
    """A creator may ask for several join states at once, and keeps them when it joins again."""
    states = FULL_MEMBER | NON_MEMBER | SEND_ONLY
    if t.subnet.class_port_info.capability_mask2 & _SEND_ONLY_FULL_SUPPORTED:
        states |= SEND_ONLY_FULL_MEMBER
    created = create(t, join_state = states)
    t.fields(sa_set(_RECORD, **member(created, NON_MEMBER)), join_state = states)

def test_join_must_fit_the_group(t):
    """A join is refused if its MTU, rate or Q_Key is not the group's (o15-0.1.13)."""
    t.needs_write()
    if _local_mtu(t) < 1024:
        t.skip("the local port's MTU is below the 1024 that this check needs")
    created = create(t, mtu = "1024")
    for misfit in [
        {"rate": "2.5", "rate_selector": "less"},
        {"rate": created.rate, "rate_selector": "greater"},
        {"mtu": "4096", "mtu_selector": "greater"},
        {"mtu": "256", "mtu_selector": "less"},
        {"mtu": "512"},
        {"q_key": created.q_key ^ 1},
    ]:
        t.refused(SA_INVALID, sa_set, _RECORD, **(member(created, NON_MEMBER) | misfit))
    _same_group(t, sa_set(_RECORD, mtu = "512", mtu_selector = "greater", **member(created, NON_MEMBER)), created)

def test_leave_needs_the_membership(t):
    """A leave is refused for a state that the port lacks, by a port that never joined, and for an unknown group (o15-0.1.15)."""
    created = create(t, join_state = FULL_MEMBER | NON_MEMBER)
    t.refused(SA_INVALID, sa_delete, _RECORD, **member(created, SEND_ONLY))
    t.refused(SA_INVALID, sa_delete, _RECORD, **member(created, NON_MEMBER | SEND_ONLY))
    t.refused(SA_INVALID, sa_delete, _RECORD, **dict(member(created, FULL_MEMBER), mgid = new_mgid(t)))
    t.refused(SA_INVALID, sa_delete, _RECORD, **dict(member(created, FULL_MEMBER), port_gid = other_ca(t).gid))
    t.true(_exists(created.mgid), "a refused leave removed the group " + created.mgid)

def test_group_ends_with_its_last_full_member(t):
    """When the last full member leaves, the group is gone and cannot be joined (o15-0.1.14)."""
    created = create(t)
    sa_delete(_RECORD, **member(created, FULL_MEMBER))
    t.true(not _exists(created.mgid), "%s is still listed" % created.mgid)
    t.refused(SA_INVALID, sa_set, _RECORD, **member(created, NON_MEMBER))

def test_join_on_behalf_of_another_port(t):
    """A group can be created for another port, and ends by that port's GID and not by the requester's."""
    t.needs_write()
    created = create(t, port_gid = other_ca(t).gid)
    t.fields(created, port_gid = other_ca(t).gid)
    t.refused(SA_INVALID, sa_delete, _RECORD, **dict(member(created, FULL_MEMBER), port_gid = t.subnet.local.gid))
    sa_delete(_RECORD, **member(created, FULL_MEMBER))
    t.true(not _exists(created.mgid), "%s is still listed" % created.mgid)

# Groups that come and go would disturb the comparison of multicast routes, and flood the wait for events.
MULTICAST = suite("multicast", functions("test_"), after = ["tables", "events"])

def long_mlids_run_out_cleanly(t):
    """Groups get MLIDs of their own until the SA answers NO_RESOURCES, and one that is freed can be used again."""
    t.needs_write()
    created, refusals = [], []
    for _ in range(FIRST_MLID, PERMISSIVE_LID + 64, 64):
        replies = pmap(lambda _: catch(create, t), range(64))
        created += [r for r in replies if r]
        refusals = [r for r in replies if not r]
        if refusals:
            break
    t.note("created %d groups" % len(created))
    t.true(refusals, "the SA created more groups than there are MLIDs")
    for refusal in {r.status: r for r in refusals}.values():
        check_refusal(t, refusal, SA_NO_RESOURCES)
    t.equal("different MLIDs", len(set([g.mlid for g in created])), len(created))
    for last in created[-1:]:
        sa_delete(_RECORD, **member(last, FULL_MEMBER))
        create(t)

MLID_LIMIT = suite("multicast_long", functions("long_"), after = ["multicast"])

def alone_groups_are_as_before(t):
    """With no other user of multicast, the groups after the run are those before it."""
    t.needs_write()
    t.records(list_groups(), t.subnet.groups(), ["mgid"])

NO_GROUP_LEFT = suite("multicast_alone", functions("alone_"), after = ["events", "multicast", "multicast_long"])
