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
