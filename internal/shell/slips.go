package shell

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
)

// This file deals with code that is valid Starlark and would quietly not do what its author meant.

// showDroppedTables turns a statement that only calls table or findings into a call of show.
// It leaves alone a file that may have given one of these names a meaning of its own.
func showDroppedTables(file *syntax.File) {
	var dropped []*syntax.ExprStmt
	otherUses := 0
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.ExprStmt:
			if call, ok := node.X.(*syntax.CallExpr); ok && isName(call.Fn, "table", "findings") {
				dropped = append(dropped, node)
			}
		case *syntax.CallExpr:
			if isName(node.Fn, "table", "findings", "show") {
				otherUses--
			}
		case *syntax.Ident:
			if isName(node, "table", "findings", "show") {
				otherUses++
			}
		}
		return true
	})
	if otherUses > 0 {
		return
	}
	for _, statement := range dropped {
		start, end := statement.Span()
		statement.X = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: start, Name: "show"}, Lparen: start, Args: []syntax.Expr{statement.X}, Rparen: end}
	}
}

func isName(x syntax.Expr, names ...string) bool {
	ident, ok := x.(*syntax.Ident)
	return ok && slices.Contains(names, ident.Name)
}

// onlyDefines reports whether a file has functions and nothing that could call one.
func onlyDefines(file *syntax.File) bool {
	defines, calls := false, false
	syntax.Walk(file, func(node syntax.Node) bool {
		_, isDef := node.(*syntax.DefStmt)
		_, isCall := node.(*syntax.CallExpr)
		defines, calls = defines || isDef, calls || isCall
		return !isDef
	})
	return defines && !calls
}

// warnOfEnumComparisons points out r.port_state != "Active", which holds for every port,
// and its counterpart for a discovered port, p.state != PORT_ACTIVE.
func (sh *shell) warnOfEnumComparisons(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		comparison, ok := node.(*syntax.BinaryExpr)
		if !ok || comparison.Op != syntax.EQL && comparison.Op != syntax.NEQ {
			return true
		}
		if dot, ok := comparison.X.(*syntax.DotExpr); ok {
			if advice := enumAdvice(dot.Name.Name, comparison.Y); advice != "" {
				fmt.Fprintf(sh.session.Stderr, "%s: %s %s\n", comparison.OpPos, paint(yellow, "warning:"), advice)
			}
		}
		return true
	})
}

func enumAdvice(field string, other syntax.Expr) string {
	switch other := other.(type) {
	case *syntax.Ident:
		if field == "state" && strings.HasPrefix(other.Name, "PORT_") {
			return fmt.Sprintf(`a port's .state is a name such as "Active", and never equals %s`, other.Name)
		}
	case *syntax.Literal:
		if other.Token == syntax.STRING && builtins.IsOnlyEnum(field) {
			return fmt.Sprintf("a record's .%s is a number, and never equals a string; compare .text(%q)", field, field)
		}
	}
	return ""
}
