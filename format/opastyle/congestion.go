package opastyle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/mad/opa"
)

const congestionInfo form = `
Congestion Info: {congestion_info:starvation}
Control Table Capacity: {control_table_cap}
Congestion Log Size: {log_length}`

const switchSetting form = `
Control Map: {control_map:%#x} ( {valid})
Per Port Mask Values:
    Mask Type    |   Flagged Ports
    Victim Mask  |   {victims}
    Credit Mask  |   {credits}
Threshold: {threshold}
Packet Size: {packet_size}
CS Threshold: {cs_threshold}
CS ReturnDelay: {cs_return_delay}
Marking Rate: {marking_rate}`

const switchSettingDotted form = `
control_map
Victim_Mask = {victim_words}
Credit_Mask = {credit_words}
threshold..marking_rate`

var switchControls = []flag{
	{bit: 0, short: "Victim_Mask "},
	{bit: 1, short: "Credit_Mask "},
	{bit: 2, short: "Threshold/Packet_Size "},
	{bit: 3, short: "CS_Threshold/CS_ReturnDelay "},
	{bit: 4, short: "Marking_Rate "},
}

func maskWords(mask []byte) string { return joined("%x ", slices.Collect(slices.Chunk(mask, 8))) }

func (p *printer) switchCongestionSetting(s scope) {
	setting := opa.SwitchCongestionSetting(s.Data)
	p.fill(s.with(
		"valid", flagText(switchControls, s.number("control_map")),
		"victims", joined("%d ", opa.Ports(setting.VictimMask())), "victim_words", maskWords(setting.VictimMask()),
		"credits", joined("%d ", opa.Ports(setting.CreditMask())), "credit_words", maskWords(setting.CreditMask()),
	), switchSetting, switchSettingDotted)
}

const switchPortSetting form = `
Port {port}:
    Valid: {valid:No|Yes}, Control Type: {control_type:Congestion Control|Credit Starvation}, ` +
	`Threshold: {threshold}, Packet Size: {packet_size}, Marking Rate: {cong_parm}`

func (p *printer) switchPortCongestion(r *opa.Reading) {
	for port, record := range r.Records() {
		p.fill(scope{record, texts{"port": strconv.Itoa(port)}, fmt.Sprintf("Elements[%d].", port)}, switchPortSetting, everything)
	}
}

const hfiSettingEntry form = `
    SL: {sl}
        CCT Increase: {ccti_increase}
        CCT Timer: {ccti_timer}
        CCT Trigger Threshold: {trigger_threshold}
        CCT Min: {ccti_min}`

func (p *printer) hfiCongestionSetting(s scope) {
	p.fill(s, "Congestion Control Type: {port_control:control}\nEntries:", everything)
	s.elements("entries", func(sl int, entry scope) {
		if !p.Dots && s.number("control_map")>>sl&1 != 0 {
			p.readable(entry.with("sl", strconv.Itoa(sl)), hfiSettingEntry)
		}
	})
}

func (p *printer) controlTable(r *opa.Reading) {
	dotted := everything
	if p.Registers {
		dotted = "AsReg16@shift " + everything
	}
	for _, reply := range r.Replies {
		for block, record := range reply.All {
			s := of(record)
			if block == reply.First {
				p.fill(s, "Max CCTI: {ccti_limit}\n?ccti_limit CCT Entries:", "ccti_limit")
			}
			if !s.holds("ccti_limit") {
				break
			}
			if !p.Dots {
				p.linef("   Block %d:", block)
			}
			s.elements("entries", func(i int, entry scope) {
				entry.prefix = fmt.Sprintf("CCT_Block_List[%d].CCT_Entry_List[%d].", block, i)
				p.fill(entry.with("index", strconv.Itoa(block*64+i)), "    Entry {index}: Shift {shift}, Multiplier: {multiplier}", dotted)
			})
		}
	}
}

const logHead form = `
LogType: {type}
Congestion Flags: {congestion_flags:%#x}
Log Events: {count}
Current Timestamp: {current_timestamp:ticks}
Marked {what}:
    {marked}
Congestion Event Log:`

const switchEvent form = `
    Event #{number}:
        SLID: {slid}
        DLID: {dlid}
        SC: {sc}
        TimeStamp: {timestamp:ticks}`

const hfiEvent form = `
    Event #{number}:
        Local QP CN: {local_qp}
        Remote QP CN {remote_qp}
        Local QP SL: {sl}
        Local QP Service Type: {service_type:Reliable Connection|Unreliable Connection|Reliable Datagram|Unreliable Datagram|Unknown}
        Remote LID: {remote_lid}
        TimeStamp: {timestamp:ticks}`

func (p *printer) switchCongestionLog(s scope) {
	ports := opa.SwitchCongestionLog(s.Data).PortMap()
	s = s.with("type", logType(s, 1, "Switch"), "what", "Ports", "marked", joined("%d, ", opa.Ports(ports)), "words", strings.TrimSpace(maskWords(ports)))
	p.log(s, s.number("log_events_counter"), "..current_timestamp\nPortMap = {words}", switchEvent)
}

func (p *printer) hfiCongestionLog(s scope) {
	s = s.with("type", logType(s, 2, "HFI"), "what", "SLs", "marked", joined("%d, ", setBits(s.number("threshold_congestion_event_map"), 0)))
	p.log(s, s.number("threshold_event_counter"), "..threshold_congestion_event_map", hfiEvent)
}

func logType(s scope, wanted uint64, name string) string {
	if s.number("log_type") != wanted {
		return "Invalid - Should always be " + name
	}
	return name
}

func (p *printer) log(s scope, count uint64, dottedHead, readable form) {
	p.fill(s.with("count", strconv.FormatUint(count, 10)), logHead, dottedHead)
	s.elements("events", func(i int, event scope) {
		if uint64(i) < count {
			p.fill(event.with("number", strconv.Itoa(i+1)), readable, everything)
		}
	})
}
