package builtins

import (
	"encoding/hex"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
)

// cell returns a value on one line. Its name tells a GUID from other numbers.
func (s *Session) cell(name string, v starlark.Value) string {
	if v == starlark.None && name != "" {
		return "-"
	}
	if text, ok := v.(starlark.String); ok {
		return format.Escape(string(text))
	}
	return s.nested(name, v, 0)
}

func (s *Session) nested(name string, v starlark.Value, depth int) string {
	if depth > maxNesting {
		return "..."
	}
	if text, ok := guidText(name, v); ok {
		return text
	}
	switch v := v.(type) {
	case starlark.Int:
		if name == "vendor_id" || name == "device_id" { // as every list of them has them
			return fmt.Sprintf("%#x", v.BigInt())
		}
	case starlark.Bytes:
		return hex.EncodeToString([]byte(v))
	case *starlark.List:
		if v.Len() > maxInline && len(fieldNames(v.Index(0))) > 0 {
			return summary(v)
		}
		return s.inline("[", elements(v), "]", name, maxInline, depth)
	case starlark.Tuple:
		return s.inline("(", v, ")", name, maxInline, depth)
	case *starlark.Dict:
		pairs := make([]string, 0, v.Len())
		for key, value := range v.Entries() {
			name, _ := starlark.AsString(key)
			pairs = append(pairs, s.nested("", key, depth+maxNesting/8)+": "+s.nested(name, value, depth+maxNesting/8))
		}
		return "{" + strings.Join(pairs, ", ") + "}"
	}
	return format.Escape(v.String())
}

// summary shows a long list of objects by its length and, if they have names, its ends.
func summary(list *starlark.List) string {
	text := fmt.Sprintf("%d %ss", list.Len(), list.Index(0).Type())
	first, _ := list.Index(0).(labelled)
	last, _ := list.Index(list.Len() - 1).(labelled)
	if first != nil && last != nil && first.label() != "" {
		text += ": " + format.Escape(first.label()+", ..., "+last.label())
	}
	return "[" + text + "]"
}

func (s *Session) inline(open string, values []starlark.Value, end, name string, limit, depth int) string {
	var texts []string
	for _, v := range values[:min(len(values), limit)] {
		// A few levels only: a list that holds itself many times would grow without bound.
		texts = append(texts, s.nested(name, v, depth+maxNesting/8))
	}
	if len(values) > limit {
		texts = append(texts, fmt.Sprintf("and %d more", len(values)-limit))
	}
	return open + strings.Join(texts, ", ") + end
}

// guidText writes an int in hex if its name says that it is a GUID, or if it is a target and no LID.
func guidText(name string, v starlark.Value) (string, bool) {
	number, ok := v.(starlark.Int)
	if !ok || name != "target" && !strings.HasSuffix(name, "guid") && !strings.HasSuffix(name, "guids") {
		return "", false
	}
	guid, ok := number.Uint64()
	if !ok || name == "target" && guid <= mad.PermissiveLID {
		return "", false
	}
	return format.GUID(guid), true
}
