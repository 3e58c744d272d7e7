package shell

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// scriptCommand returns the words of a line that runs a script, as in "port leaf01/7 reset".
// It returns nil for Starlark, which wins whenever the line's first name is or becomes a variable.
func (sh *shell) scriptCommand(line string) (words []string) {
	name, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if sh.globals.Has(name) || strings.IndexAny(strings.TrimSpace(rest), "=,") == 0 || !slices.Contains(scriptNames(), name) {
		return nil
	}
	quoted := regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
	for _, word := range regexp.MustCompile(`("[^"]*"|'[^']*'|\S)+`).FindAllString(line, -1) {
		words = append(words, quoted.ReplaceAllString(word, "$1$2"))
	}
	return words
}

// runAtPrompt runs a script as if ibsh had been started for it: with its libraries
// loaded afresh, and with what it defers run when it ends.
func (sh *shell) runAtPrompt(words []string) error {
	script, err := findScript(words[0])
	if err != nil {
		return err
	}
	for _, word := range words[1:] {
		if flag, _, _ := strings.Cut(word, "="); strings.HasPrefix(flag, "--") && isSessionFlag(flag[2:]) {
			return usagef("%s holds for the whole session; give it when starting ibsh", flag)
		}
	}
	defer func(loaded map[string]starlark.StringDict) { sh.modules = loaded }(sh.modules)
	sh.modules = map[string]starlark.StringDict{}
	defer sh.session.SetDeferredAside()()
	defer sh.cleanUp()
	return sh.run(func(ctx context.Context) error { return sh.runScript(ctx, script, words[1:]) })
}
