package limit

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheManualGivesTheSameFigures(t *testing.T) {
	page, err := os.ReadFile("../../../docs/guides/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(page), ",", "")
	for phrase, figure := range map[string]int{
		"| %d MiB the API server's request limit": ObjectBytes / MiB,
		"fields | %d levels":                      ObjectDepth,
		"document | %d levels":                    DocumentDepth,
		"| %d MiB |":                              StreamBytes / MiB,
		"CRDs | %d MiB":                           SchemaFileBytes / MiB,
		"plus %d MiB":                             AliasBytes / MiB,
		"first %d errors":                         ShownFaults,
		"%d bytes of path":                        ShownPathBytes,
		"%d of message":                           ShownMessageBytes,
		"%d ports and volume paths":               PodPortsAndPaths,
	} {
		if want := fmt.Sprintf(phrase, figure); !strings.Contains(text, want) {
			t.Errorf("docs/guides/limits.md does not say %q", want)
		}
	}
}
