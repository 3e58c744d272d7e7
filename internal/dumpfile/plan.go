package dumpfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
)

// The columns of a cabling plan; the last two are optional.
var planColumns = [...]string{"from", "from_port", "to", "to_port", "width", "speed"}

type planRow [len(planColumns)]string

// ReadPlan reads a cabling plan: CSV with a row for each cable, under the header
// from,from_port,to,to_port and optionally width and speed. Other columns, and lines above
// the header, are ignored. The plan's nodes have a name or a GUID, and no type.
func ReadPlan(r io.Reader, name string) (*fabric.Fabric, error) {
	lines := NewLines(r, name)
	separator, columns := findPlanHeader(lines)
	if err := lines.Err(); err != nil {
		return nil, err
	}
	if separator == 0 {
		return nil, fmt.Errorf("%s: no header line with the columns from, from_port, to and to_port", name)
	}
	headerLine := lines.Number()
	rows := csv.NewReader(&remainingLines{lines: lines})
	rows.Comma, rows.Comment, rows.FieldsPerRecord = separator, '#', -1
	rows.TrimLeadingSpace = separator != '\t'
	p := plan{newCabling(name), map[string]*fabric.Node{}}
	for {
		record, err := rows.Read()
		if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("%s:%d: %w", name, headerLine+parseErr.StartLine, parseErr.Err)
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		var row planRow
		for i, column := range columns {
			if column >= 0 && column < len(record) {
				row[i] = strings.TrimSpace(record[column])
			}
		}
		if err := p.addCable(row); err != nil {
			line, _ := rows.FieldPos(0)
			return nil, fmt.Errorf("%s:%d: %w", name, headerLine+line, err)
		}
	}
	if len(p.fabric.Nodes) == 0 {
		return nil, fmt.Errorf("%s: the plan has no cables", name)
	}
	return p.fabric, nil
}

// findPlanHeader reads up to the header, and returns its separator and where each column is.
func findPlanHeader(lines *Lines) (separator rune, columns [len(planColumns)]int) {
	spelling := strings.NewReplacer(" ", "_", "-", "_")
	for lines.Next() {
		for _, separator := range ",;\t" {
			titles := strings.Split(strings.ToLower(string(lines.Bytes())), string(separator))
			for i, column := range planColumns {
				columns[i] = slices.IndexFunc(titles, func(title string) bool {
					return spelling.Replace(strings.Trim(title, "\" \t")) == column
				})
			}
			if slices.Min(columns[:4]) >= 0 {
				return separator, columns
			}
		}
	}
	return 0, columns
}

// remainingLines is the rest of a file as a stream, still within the limit on a line's length.
type remainingLines struct {
	lines  *Lines
	unread []byte
}

func (r *remainingLines) Read(into []byte) (int, error) {
	if len(r.unread) == 0 {
		if !r.lines.Next() {
			if err := r.lines.Err(); err != nil {
				return 0, err
			}
			return 0, io.EOF
		}
		r.unread = append(slices.Clone(r.lines.Bytes()), '\n')
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

type plan struct {
	cabling
	named map[string]*fabric.Node
}

func (p plan) addCable(row planRow) error {
	if row == (planRow{}) {
		return nil
	}
	a, err := p.port(row[0], row[1])
	if err != nil {
		return err
	}
	b, err := p.port(row[2], row[3])
	if err != nil {
		return err
	}
	for _, ends := range [][2]*fabric.Port{{a, b}, {b, a}} {
		if a == b || ends[0].Peer != nil && ends[0].Peer != ends[1] {
			return fmt.Errorf(`%q is planned for two cables; on a host with several HCAs name each, as in "node17 mlx5_1"`, ends[0].Name())
		}
	}
	width, knownWidth := fabric.ParseWidth(row[4])
	speed, knownSpeed := fabric.ParseSpeed(row[5])
	if row[4] != "" && !knownWidth || row[5] != "" && !knownSpeed {
		return fmt.Errorf("width %q and speed %q: want the like of 4x and HDR, or nothing", row[4], row[5])
	}
	a.Width, a.Speed = width, speed
	fabric.Connect(a, b)
	return nil
}

func (p plan) port(name, number string) (*fabric.Port, error) {
	n, err := strconv.ParseUint(strings.TrimSuffix(number, ".0"), 10, 8)
	if name == "" || err != nil {
		return nil, fmt.Errorf("want a node and a port number at each end; got %q and %q", name, number)
	}
	key := strings.ToLower(name)
	node := p.named[key]
	if node == nil {
		node = &fabric.Node{Description: name, GUID: uint64(len(p.named) + 1), GUIDStandsIn: true}
		if guid, err := strconv.ParseUint(key, 0, 64); err == nil && strings.HasPrefix(key, "0x") {
			node = &fabric.Node{GUID: guid}
		}
		if p.fabric.Node(node.GUID) != nil {
			return nil, fmt.Errorf("%q is spelled another way further up", name)
		}
		if err := p.add(node); err != nil {
			return nil, err
		}
		p.named[key] = node
	}
	return addCabledPort(node, int(n))
}
