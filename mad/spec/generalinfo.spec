attr GeneralInfo class=mellanox id=0x17 size=128 "A Mellanox device's hardware, firmware and uptime"
  hw_revision              0  16 hex  "Hardware revision"
  device_id               16  16 hex  "Device ID"
  -                       32 192
  uptime                 224  32 uint "Seconds since the device started"
  -                      256   8
  fw_major               264   8 uint "Firmware version, on old devices"
  fw_minor               272   8 uint "Firmware minor version, on old devices"
  fw_sub_minor           280   8 uint "Firmware sub-minor version, on old devices"
  fw_build_id            288  32 hex  "Firmware build"
  fw_month               320   8 hex  "Month of the build, in decimal digits"
  fw_day                 328   8 hex  "Day of the build, in decimal digits"
  fw_year                336  16 hex  "Year of the build, in decimal digits"
  -                      352  16
  fw_hour                368  16 hex  "Time of the build, in decimal digits"
  psid                   384 128 text "The board's parameter set"
  ini_file_version       512  32 uint "Version of the firmware's settings"
  fw_extended_major      544  32 uint "Firmware version"
  fw_extended_minor      576  32 uint "Firmware minor version"
  fw_extended_sub_minor  608  32 uint "Firmware sub-minor version"
  -                      640 136
  sw_major               776   8 uint "Software version"
  sw_minor               784   8 uint "Software minor version"
  sw_sub_minor           792   8 uint "Software sub-minor version"
  -                      800 224
