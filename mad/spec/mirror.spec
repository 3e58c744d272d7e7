# InfiniScale IV port mirroring. The layouts come from the vendor's ibmirror and its libibmad.

enum MirrorType "What a switch does with the packets that it mirrors"
  0 Off           "off"
  2 Native        "native"
  5 Drop          "drop"
  6 Encapsulated  "encapsulated"
  7 MirrorAndDrop "mirror-and-drop"

enum MirrorWhen "Which of a port's packets are mirrored"
  0 Off            "off"
  1 Filter         "filter"
  2 Always         "always"
  3 InvertedFilter "inverted-filter"

attr PortMirrorRoute class=smp id=0xff30 size=16 "Where a switch sends mirrored packets"
  encap_raw_eth_type  0 16 hex        "EtherType of encapsulated copies"
  -                  16  4
  max_mirror_len     20 12 uint       "Length to cut copies to, in 4-byte words"
  mirror_type        32  3 MirrorType "Kind of mirror"
  bf                 35  1 bool       "The vendor's BF flag, which its tool leaves clear"
  -                  36 20
  native_port        56  8 uint       "Port that native copies leave by"
  encap_vl           64  4 uint       "VL of encapsulated copies"
  encap_lver         68  4 uint       "Link version of encapsulated copies"
  encap_sl           72  4 uint       "SL of encapsulated copies"
  -                  76  2
  encap_lnh          78  2 uint       "Next header of encapsulated copies"
  encap_dlid         80 16 lid        "Where encapsulated copies go"
  -                  96  5
  encap_length      101 11 uint       "Packet length of encapsulated copies"
  encap_slid        112 16 lid        "Source LID of encapsulated copies"

struct MirroredPort size=1 "What is mirrored of one port"
  -  0 2
  tx 2 2 MirrorWhen "Packets sent; here filter means as received packets are"
  -  4 2
  rx 6 2 MirrorWhen "Packets received"

attr PortMirrorPorts class=smp id=0xff32 size=37 "Which ports a switch mirrors"
  ports 0 8 MirroredPort count=37 "By port number, from 1 to 36"

struct MirrorMaskOffset size=2 "Where in a packet a mirror filter's mask applies"
  b      0  1 bool "The vendor's B flag"
  -      1  3
  offset 4 12 uint "Offset of the mask"

attr PortMirrorFilter class=smp id=0xff31 size=32 "The filter for ports that are mirrored by filter"
  filters   0 32 hex count=2              "Values to match"
  masks    64 32 hex count=4              "Masks"
  offsets 192 16 MirrorMaskOffset count=4 "Where each mask applies"

attr LossyConfig class=smp id=0xff80 size=4 modifier=port "The VLs on which a port ignores flow control"
  ignore_buffer_overrun  0 16 hex "VLs whose receive buffer may overrun; bit n is VL n"
  ignore_credits        16 16 hex "VLs that send without credits"
