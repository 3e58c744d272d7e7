package mad

import (
	"fmt"
	"strconv"
	"strings"
)

// Enum names the values of a field, or its bits.
type Enum struct {
	Name   string
	Help   string
	Flags  bool // each value is one bit, and several may be set
	Values []EnumValue
}

// EnumValue is one named value.
type EnumValue struct {
	Value uint64
	Text  string
}

// Text names v. A value without a name is shown as a number, never as a guess.
func (e *Enum) Text(v uint64) string {
	if e.Flags {
		return strings.Join(e.Set(v), ",")
	}
	for _, known := range e.Values {
		if known.Value == v {
			return known.Text
		}
	}
	return strconv.FormatUint(v, 10)
}

// Set names the flags in v; bits without a name come last, as one hex number.
func (e *Enum) Set(v uint64) []string {
	var names []string
	for _, known := range e.Values {
		if v&known.Value != 0 {
			names = append(names, known.Text)
			v &^= known.Value
		}
	}
	if v != 0 {
		names = append(names, fmt.Sprintf("%#x", v))
	}
	return names
}

// Parse finds a value by name, in any letter case. Flags are separated by commas.
func (e *Enum) Parse(text string) (uint64, error) {
	if !e.Flags {
		return e.parseOne(text)
	}
	var set uint64
	for name := range strings.SplitSeq(text, ",") {
		v, err := e.parseOne(name)
		if err != nil {
			return 0, err
		}
		set |= v
	}
	return set, nil
}

func (e *Enum) parseOne(text string) (uint64, error) {
	var names []string
	for _, known := range e.Values {
		if strings.EqualFold(known.Text, strings.TrimSpace(text)) {
			return known.Value, nil
		}
		names = append(names, known.Text)
	}
	return 0, fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
}
