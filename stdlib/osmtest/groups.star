"""Multicast groups that a check makes for itself, and their removal."""

load("stdlib/osmtest/subnet.star", "list_groups")
load("stdlib/sa.star", "DEFAULT_P_KEY", "FULL_MEMBER", "NON_MEMBER", "SEND_ONLY", "SEND_ONLY_FULL_MEMBER")

_PRIVATE_PREFIX = 0xff12a01cfe800000  # transient, link-local scope
_Q_KEY_BASE = 0x1b500000

def new_mgid(t, prefix = _PRIVATE_PREFIX):
    """An MGID that no group has."""
    return make_gid(prefix, t.subnet.unique())

def group(t, **changes):
    """The fields that create a new group with the local port in it; None leaves a field out.

    The member leaves when the check ends. The check's mark is in both the Q_Key and the flow label,
    so that its groups are found even if the SA chose the MGID and the reply never arrived.
    """
    t.needs_write()
    if "q_key" in changes and "flow_label" in changes:
        fail("a check may choose a group's q_key or its flow_label, but the other must mark it for removal")
    mark = (t.subnet.run_id % 4095 + 1) << 8 | t.number % 256
    fields = {
        "mgid": new_mgid(t),
        "port_gid": t.subnet.local.gid,
        "join_state": FULL_MEMBER,
        "q_key": _Q_KEY_BASE | mark,
        "flow_label": mark,
        "p_key": DEFAULT_P_KEY,
        "sl": 0,
        "tclass": 0,
    } | changes

    # OpenSM keeps an empty group for ever if its last member has both kinds of full membership and gives up the plain one first.
    states = (SEND_ONLY_FULL_MEMBER,) if fields["join_state"] & SEND_ONLY_FULL_MEMBER else ()
    t.subnet.groups()  # read before the first change
    t.undo(_leave_marked, t.subnet.groups, mark, fields["port_gid"], states + (FULL_MEMBER, NON_MEMBER, SEND_ONLY))
    return {name: value for name, value in fields.items() if value != None}

def create(t, **changes):
    """Creates a group and returns the SA's record of the membership."""
    return sa_set("MCMemberRecord", **group(t, **changes))

def member(membership, join_state):
    """The three fields that a join of an existing group, or a leave, needs."""
    return {"mgid": membership.mgid, "port_gid": membership.port_gid, "join_state": join_state}

def _leave_marked(groups_before, mark, port_gid, states):
    """Takes a port out of the groups that have the mark, but out of none that was there before."""
    old = {g.mgid: True for g in groups_before()}

    def marked():
        return [g for g in list_groups() if g.mgid not in old and (g.q_key == _Q_KEY_BASE | mark or g.flow_label == mark)]

    # A group goes with its last full member, so the later states are seldom needed.
    for state in states:
        left = marked()
        if not left:
            return
        pmap(lambda g: catch(sa_delete, "MCMemberRecord", mgid = g.mgid, port_gid = port_gid, join_state = state), left)
    for g in marked():
        fail("the group %s is still there" % g.mgid)
