package builtins

import (
	"fmt"
	"hash/maphash"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Class describes how a Go value looks to scripts: as an immutable object with attributes.
type Class[T comparable] struct {
	Name    string
	Help    string
	Attrs   []Attr[T]
	Columns []string                      // the attributes that a list of these shows; nil for all
	Label   func(T) string                // how one is named within another value; nil to show it whole there
	Render  func(T, Style) (string, bool) // its own printed forms, if it has any
	Large   bool                          // its lists are long, so each is made once and frozen
}

// Attr is one attribute of a class.
type Attr[T comparable] struct {
	Name string
	Help string
	Get  func(T) starlark.Value
}

// New wraps a value. Two objects are equal if their values are.
func (c *Class[T]) New(value T) starlark.Value {
	if c.Large {
		c = c.remembering()
	}
	return Object[T]{c, value}
}

// remembering returns a copy of the class, for one object, that keeps each attribute once it is read.
// Without it, a loop over f.ports[i] would be quadratic.
func (c *Class[T]) remembering() *Class[T] {
	own := *c
	own.Attrs = slices.Clone(c.Attrs)
	for i, attr := range c.Attrs {
		var kept starlark.Value
		own.Attrs[i].Get = func(value T) starlark.Value {
			if kept == nil {
				kept = attr.Get(value)
				kept.Freeze()
			}
			return kept
		}
	}
	return &own
}

// List wraps each of the values.
func (c *Class[T]) List(values []T) *starlark.List { return listOf(values, c.New) }

// Describe returns the class's name and help, and each attribute's.
func (c *Class[T]) Describe() (name, help string, attrs [][2]string) {
	for _, attr := range c.Attrs {
		attrs = append(attrs, [2]string{attr.Name, attr.Help})
	}
	return c.Name, c.Help, attrs
}

// Object is an instance of a Class.
type Object[T comparable] struct {
	Class *Class[T]
	Value T
}

// labelled is a value that has a short name, such as a node or a port. The name may be empty.
type labelled interface {
	starlark.Value
	label() string
}

func (o Object[T]) label() string {
	if o.Class.Label == nil {
		return ""
	}
	return o.Class.Label(o.Value)
}

func (o Object[T]) String() string {
	if label := o.label(); label != "" {
		return label
	}
	text := o.Class.Name + "("
	for i, attr := range o.Class.Attrs {
		if i > 0 {
			text += ", "
		}
		text += attr.Name + " = " + attr.Get(o.Value).String()
	}
	return text + ")"
}

func (o Object[T]) Type() string          { return o.Class.Name }
func (o Object[T]) Freeze()               {}
func (o Object[T]) Truth() starlark.Bool  { return true }
func (o Object[T]) Hash() (uint32, error) { return uint32(maphash.Comparable(hashSeed, o.Value)), nil }
func (o Object[T]) columns() []string     { return o.Class.Columns }

var hashSeed = maphash.MakeSeed()

// CompareSameType implements == and !=.
func (o Object[T]) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	other, ok := y.(Object[T])
	return equality(op, o, ok && o.Value == other.Value)
}

// AttrNames lists the attributes in the order in which they are shown.
func (o Object[T]) AttrNames() []string {
	names := make([]string, len(o.Class.Attrs))
	for i, attr := range o.Class.Attrs {
		names[i] = attr.Name
	}
	return names
}

// Attr reads an attribute.
func (o Object[T]) Attr(name string) (starlark.Value, error) {
	for i := range o.Class.Attrs {
		if attr := &o.Class.Attrs[i]; attr.Name == name {
			return attr.Get(o.Value), nil
		}
	}
	return nil, fmt.Errorf("a %s has no field %s%s", o.Class.Name, name, Suggest(name, o.AttrNames()))
}

// Render implements renderer.
func (o Object[T]) Render(style Style) (string, bool) {
	if o.Class.Render == nil {
		return "", false
	}
	return o.Class.Render(o.Value, style)
}

func equality(op syntax.Token, v starlark.Value, equal bool) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("a %s has no order; compare one of its fields", v.Type())
	}
	return equal == (op == syntax.EQL), nil
}
