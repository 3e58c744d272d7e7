// Command gen writes the reference page and the manual page from the text that help() and --help show.
package main

import (
	"log"
	"os"

	"github.com/ibsh/ibsh/internal/shell"
)

func main() {
	for name, text := range map[string]string{"reference.md": shell.Reference(), "ibsh.1": shell.ManualPage()} {
		if err := os.WriteFile("../../docs/"+name, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
