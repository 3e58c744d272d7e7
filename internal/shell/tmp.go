package shell

import (
	"github.com/ibsh/ibsh/builtins"
)

func (sh *shell) helpBuiltin() *builtins.Builtin         { return &builtins.Builtin{Name: "help"} }
func (sh *shell) writeCompletion(string, []string) error { return nil }
func (sh *shell) stringsFor(openCall, string) []string   { return nil }
func (sh *shell) keywordsFor(openCall) []string          { return nil }
