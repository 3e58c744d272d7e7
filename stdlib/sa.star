"""Numbers that the subnet administrator's records use."""

# Bits of an MCMemberRecord's join_state.
FULL_MEMBER = 1
NON_MEMBER = 2
SEND_ONLY = 4
SEND_ONLY_FULL_MEMBER = 8

# Trap numbers of the SA's own notices.
GROUP_CREATED = 66
GROUP_DELETED = 67

# In a PortInfoRecord's options: without it, the SA makes extended speeds look like QDR.
EXTENDED_SPEEDS = 0x80

DEFAULT_P_KEY = 0xffff
PERMISSIVE_LID = 0xffff
FIRST_MLID = 0xc000
IPOIB_BROADCAST = "ff12:401b:ffff::ffff:ffff"

# Links of these rates, in Gb/s, carry eight bits of data in ten.
_RATES_8B10B = [2.5, 5, 10, 20, 30, 40, 60, 80, 120]

def slower(a, b):
    """Whether an SA may rank rate a below rate b: by their Gb/s, or as OpenSM does by their data, which puts 120 below 100."""
    data = lambda gbps: 0.8 * gbps if gbps in _RATES_8B10B else gbps
    return a < b or data(a) < data(b)
