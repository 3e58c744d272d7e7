//go:build linux

package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/ibsh/ibsh/test/harness"
)

var headings = []string{"Job", "Fabric", "Stock", "At its best", "ibsh", "Ratio", "To its best", "Target", "Stock MADs", "ibsh MADs", "Stock MB", "ibsh MB", "Floor"}

// markdownRow ends each cell with a tab, for tabwriter.
func markdownRow(cells []string) string { return "| " + strings.Join(cells, "\t| ") + "\t|\n" }

func (j *job) row(o outcome) []string {
	ratio := func(m *measurement) float64 { return float64(m.Took) / float64(o.ibsh.Took) }
	took := func(m *measurement) string { return timeText(m.Took) }
	times := func(m *measurement) string { return fmt.Sprintf("%.1fx", ratio(m)) }
	memory := func(m *measurement) string { return fmt.Sprintf("%.0f", float64(m.peakKB)/1024) }
	mads := func(m *measurement) string {
		if j.lab.Backend == harness.StockIBSim || j.lab.Backend == harness.Offline {
			return "" // only the lab's device counts them
		}
		return fmt.Sprint(len(m.Requests))
	}
	verdict := func(m *measurement) string {
		switch {
		case j.target == 0:
			return ""
		case ratio(m) < j.target:
			return fmt.Sprintf("%gx missed", j.target)
		}
		return fmt.Sprintf("%gx met", j.target)
	}
	cell := func(text func(*measurement) string, m *measurement) string {
		if m == nil {
			return ""
		}
		return text(m)
	}
	return []string{
		j.name, describe(j.lab), cell(took, o.stock), cell(took, o.best), took(o.ibsh),
		cell(times, o.stock), cell(times, o.best), cell(verdict, o.stock),
		cell(mads, o.stock), mads(o.ibsh), cell(memory, o.stock), memory(o.ibsh), timeText(o.floor),
	}
}

func describe(lab harness.Config) string {
	if lab.Backend == harness.Offline {
		return lab.Fabric
	}
	text := filepath.Base(cmp.Or(lab.Fabric, "demo"))
	switch lab.Backend {
	case harness.StockIBSim:
		text += ", stock ibsim"
	case harness.BuiltIn:
		text += ", built in"
	default:
	}
	if lab.Latency > 0 {
		text += fmt.Sprint(", ", lab.Latency)
	}
	return text
}

func timeText(d time.Duration) string {
	switch {
	case d == 0:
		return ""
	case d < time.Second:
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}
