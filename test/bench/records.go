//go:build linux

package main

func init() {
	add(job{
		name: "All 492,804 PathRecords", lab: lab702, target: 1,
		stock:      words("saquery -p -t 30000"), // its own timeout of a second can be too short
		answer:     matches(`dlid\.+(\d+)\s+slid\.+(\d+)`),
		ibsh:       command{"ibsh", "-c", `for r in sa_query("PathRecord"): print(r.dlid, r.slid)`},
		ibshAnswer: matches(`(\d+) (\d+)`),
	})
}
