//go:build linux

package main

import (
	"encoding/json"
	"log"
	"os"
	"strconv"
	"time"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/test/lab/traffic"
)

// requestLog records the command's requests. It is unbuffered, so that it can be read while the lab runs.
type requestLog struct {
	lines    *json.Encoder
	start    time.Time
	inFlight map[flight]int
}

// flight is a set of requests that are counted together; with no destination, all of that kind.
type flight struct {
	isSMP, isSA bool
	to          string
}

func newRequestLog(path string) (*requestLog, error) {
	file, err := os.Create(path)
	return &requestLog{json.NewEncoder(file), time.Now(), map[flight]int{}}, err
}

func flightsOf(p packet) (all, toSame flight) {
	class := p.mad.Class()
	all = flight{isSMP: class.IsSMP(), isSA: class == mad.ClassSA}
	toSame = all
	if class == mad.ClassDirectedSMP && p.mad.BaseVersion() == mad.VersionIB {
		toSame.to = mad.DirectedSMP(p.mad).Route().String()
	} else {
		toSame.to = strconv.Itoa(int(p.lid))
	}
	return all, toSame
}

func (l *requestLog) count(r *request, change int) {
	if r.agent.file.isCommand {
		all, toSame := flightsOf(r.packet)
		l.inFlight[all] += change
		l.inFlight[toSame] += change
	}
}

func (l *requestLog) write(r *request, retry bool) {
	m := r.mad
	if !r.agent.file.isCommand || m.Method().IsResponse() {
		return
	}
	all, toSame := flightsOf(r.packet)
	line := traffic.Request{
		Seconds: time.Since(l.start).Seconds(),
		Class:   m.Class(), Method: m.Method(), Attribute: m.AttributeID(), Modifier: m.Modifier(),
		To: toSame.to, SL: r.sl, Retry: retry, InFlight: l.inFlight[all], ToSame: l.inFlight[toSame],
	}
	if all.isSA {
		line.Mask = mad.SAHeader(m).ComponentMask()
	}
	if !m.Method().IsRead() {
		line.Data = m.Data()
	}
	if err := l.lines.Encode(line); err != nil {
		log.Fatal(err) // a test would take the gap for silence
	}
}
