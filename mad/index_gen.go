// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// Layouts lists every layout in this package.
var Layouts = []*Layout{
	&MADLayout,
	&SMPLayout,
	&DirectedSMPLayout,
	&SAHeaderLayout,
	&ClassPortInfoLayout,
	&NodeDescriptionLayout,
	&NodeInfoLayout,
	&SwitchInfoLayout,
	&LinearForwardingTableLayout,
	&PortInfoLayout,
	&MellanoxPortInfoLayout,
	&NodeRecordLayout,
	&PortInfoRecordLayout,
	&LinkRecordLayout,
	&PathRecordLayout,
}

// Enums lists every enumeration and set of flags in this package.
var Enums = []*Enum{
	&ClassEnum,
	&MethodEnum,
	&NodeTypeEnum,
	&PortStateEnum,
	&PhysStateEnum,
	&LinkWidthEnum,
	&LinkSpeedEnum,
	&LinkSpeedExtEnum,
	&LinkSpeedExt2Enum,
	&MTUEnum,
	&VLsEnum,
	&CapabilityEnum,
	&Capability2Enum,
	&MellanoxSpeedEnum,
	&SelectorEnum,
	&RateEnum,
}
