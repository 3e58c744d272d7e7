package shell

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEverythingHasHelp(t *testing.T) {
	for _, c := range slices.Concat(builtinChapters(), libraryChapters(), []chapter{typeChapter(), recordChapter()}) {
		for _, a := range c.articles {
			assert.NotEmpty(t, a.doc, "%s: %s", c.title, a.name)
			for _, f := range a.fields {
				assert.NotEmpty(t, f.help, "%s.%s", a.name, f.name)
			}
		}
	}
	for _, function := range preloaded {
		assert.NotEmpty(t, findArticle(function.name, builtinChapters()...), function.name)
	}
}
