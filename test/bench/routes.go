//go:build linux

package main

import "github.com/ibsh/ibsh/test/harness"

func init() {
	add(job{
		name: "All LFTs", lab: lab702, target: 4, answer: harness.ForwardingTables,
		stock: words("dump_fts -n"), ibsh: words("ibsh routes"),
	}, creditLoops("fattree3:20", 25, false), job{
		// No distribution ships the Perl script that this replaces.
		name: "dump2psl, 160 MB", lab: dumpingLab("fattree3:20"), input: "paths", answer: matches(`^(\d{7})\n`),
		files: map[string]string{"paths.awk": allPaths},
		setup: []command{shell("awk -f paths.awk opensm-subnet.lst > paths")},
		ibsh:  shell("ibsh dump2psl < paths | wc -l"),
	}, creditLoops("fattree3:36", 100, true))
}

func dumpingLab(fabric string) harness.Config {
	return harness.Config{Fabric: fabric, OpenSM: []string{"-D", "0x43"}}
}

func creditLoops(fabric string, target float64, slow bool) job {
	const files = " -s opensm-subnet.lst -f opensm.fdbs -m opensm.mcfdbs"
	return job{
		name: "Credit loops from files", lab: dumpingLab(fabric), input: "opensm.fdbs", target: target, slow: slow, status: 1,
		// Debian's ibdmchk crashes after its verdict, so its output must be unbuffered and its status ignored.
		stock: shell("stdbuf -oL ibdmchk" + files + " || true"), ibsh: words("ibsh creditloops" + files),
		answer: matches(`(?m)(?:^-I- n|^N)(o credit loops)|(?:^Found c|^C)(redit loop) o`),
	}
}

// allPaths copies opensm-subnet.lst, and adds a path dump with a path between every two of its end ports.
const allPaths = `
{
	print
	match($0, /PortGUID:[0-9a-f]+/); guid = substr($0, RSTART + 9, RLENGTH - 9)
	match($0, / LID:[0-9A-F]+/); lid = substr($0, RSTART + 5, RLENGTH - 5)
	if (!(guid in kind)) rows = rows sprintf("0x%s : %-2d : 4   : 17  \n", lid, ++ports % 8)
	kind[guid] = $2 ~ /^SW/ ? "Switch" : "Channel Adapter"
	base[guid] = 0
	for (i = 1; i <= length(lid); i++) base[guid] = base[guid] * 16 + index("0123456789ABCDEF", substr(lid, i, 1)) - 1
}
END {
	for (guid in kind) {
		printf "%s 0x%s, base LID %d, \"node\", port %d\n# LID  : SL : MTU : RATE\n", kind[guid], guid, base[guid], kind[guid] != "Switch"
		print rows
	}
}`
