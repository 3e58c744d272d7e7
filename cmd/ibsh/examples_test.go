package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/builtins"
)

// runIn returns what a program printed on both streams, and its exit status.
func runIn(t *testing.T, dir, program string, args ...string) (string, int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NotNil(t, cmd.ProcessState, err)
	return string(output), cmd.ProcessState.ExitCode()
}

// glob lists files of the repository.
func glob(t *testing.T, patterns ...string) (files []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := filepath.Glob("../../" + pattern)
		require.NoError(t, err)
		files = append(files, found...)
	}
	require.NotEmpty(t, files)
	return files
}

func runExample(t *testing.T, dir, code string, flags ...string) (string, int) {
	t.Helper()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "example.star"), []byte(code), 0o600))
	fabric := "--sim"
	if first, _, _ := strings.Cut(code, "\n"); strings.HasPrefix(first, "# ibsh --sim=") {
		fabric = strings.TrimPrefix(first, "# ibsh ")
	}
	return runIn(t, dir, "ibsh", append(flags, fabric, "--allow-dir=.", "example.star")...)
}

// TestBuiltinExamples also holds every builtin to the write gate: an example that
// sends a change under --write must send none without it, nor in a dry run.
func TestBuiltinExamples(t *testing.T) {
	examples := map[string]string{}
	for _, topic := range builtins.Topics {
		for _, b := range topic.Builtins {
			examples[b.Name] = b.Example
			assert.NotEmpty(t, b.Doc, b.Name)
		}
	}
	for _, module := range builtins.Modules {
		examples[module.Name] = module.Example
	}
	for name, example := range examples {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			require.Contains(t, example, name, "the example must use what it explains")
			output, status := runExample(t, t.TempDir(), example, "--write", "--trace")
			require.LessOrEqual(t, status, builtins.ExitFindings, output)
			if len(changesSent(output)) == 0 {
				return
			}
			for _, flags := range [][]string{{"--trace"}, {"--trace", "--write", "--dry-run"}} {
				output, _ := runExample(t, t.TempDir(), example, flags...)
				assert.Empty(t, changesSent(output), flags)
			}
		})
	}
}

var (
	sentLine   = regexp.MustCompile(`(?m)^\S+ -> to .*`)
	readMethod = regexp.MustCompile(`^\S+ -> to lid \d+: \S+ (Get|GetTable|GetMulti|GetTraceTable|ReportResp)\b`)
)

// changesSent picks from a trace the MADs that were sent and are not reads.
func changesSent(trace string) (changes []string) {
	for _, line := range sentLine.FindAllString(trace, -1) {
		if !readMethod.MatchString(line) {
			changes = append(changes, line)
		}
	}
	return changes
}

// TestDocumentExamples runs each page's python blocks, and the commands of its console blocks that use --sim.
// A python block that starts with "# NAME.star" is saved under that name instead.
func TestDocumentExamples(t *testing.T) {
	pages := glob(t, "*.md", "docs/*.md")
	block := regexp.MustCompile("(?ms)^```(python|console)\n(.*?)^```")
	fileName := regexp.MustCompile(`\A# (\S+\.star)\n`)
	command := regexp.MustCompile(`(?m)^\$ (.*ibsh .*--(sim|source|check|list).*)`)
	for _, page := range pages {
		if filepath.Base(page) == "reference.md" {
			continue // made of the builtins' examples
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			require.NoError(t, err)
			dir := t.TempDir()
			for _, match := range block.FindAllStringSubmatch(string(text), -1) {
				switch language, code := match[1], match[2]; {
				case language == "console":
					for _, line := range command.FindAllStringSubmatch(code, -1) {
						output, status := runIn(t, dir, "sh", "-c", line[1])
						if !strings.Contains(line[1], "# exits 3") || status != builtins.ExitError {
							assert.LessOrEqual(t, status, builtins.ExitFindings, "%s\n%s", line[1], output)
						}
					}
				case fileName.MatchString(code):
					require.NoError(t, os.WriteFile(filepath.Join(dir, fileName.FindStringSubmatch(code)[1]), []byte(code), 0o600))
				default:
					output, status := runExample(t, dir, code, "--write")
					assert.LessOrEqual(t, status, builtins.ExitFindings, "%s\n%s", code, output)
				}
			}
		})
	}
}

// TestStockToolForms runs each command in the tables of docs/stock-tools.md, in order.
func TestStockToolForms(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../../docs/stock-tools.md")
	require.NoError(t, err)
	infiniBand, omniPath, _ := strings.Cut(string(text), "## Omni-Path")
	for fabric, part := range map[string]string{"demo": infiniBand, "opa": omniPath} {
		dir := t.TempDir()
		forms := regexp.MustCompile("(?m)^\\|.*\\| `ibsh (.*)` \\|$").FindAllStringSubmatch(part, -1)
		require.NotEmpty(t, forms)
		for _, form := range forms {
			output, status := runIn(t, dir, "sh", "-c", "ibsh --sim="+fabric+" "+form[1])
			assert.Equal(t, builtins.ExitClean, status, "%s\n%s", form[1], output)
		}
	}
}

func TestBuiltInCodePassesCheckAndHasHelp(t *testing.T) {
	files := glob(t, "scripts/*.star", "stdlib/*.star", "stdlib/*/*.star")
	output, status := runIn(t, ".", "ibsh", append([]string{"--check"}, files...)...)
	assert.Equal(t, 0, status, output)
	for _, file := range files {
		if name, isScript := strings.CutPrefix(file, "../../scripts/"); isScript {
			output, status := runIn(t, ".", "ibsh", strings.TrimSuffix(name, ".star"), "--help")
			assert.Equal(t, 0, status, output)
		}
	}
}
