package pull

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
)

// The first line of a file has the checksum of the rest, which tells an untouched file of ours from any other.
const (
	stamp     = "# Written by terraform-provider-k8s pull, which will not replace it once it is edited. SHA-256: "
	fromRef   = "# Pulled with --ref from "
	fromPin   = "# Pulled from "
	extension = ".yaml"
)

func fileName(k *kinds.Kind) string { return k.Resource().GroupResource().String() + extension }

// compose returns the file for some versions of a kind. sources names where they are from.
func compose(name string, versions []upstream.Version, sources []string) ([]byte, error) {
	// Going through JSON settles literals such as 0.0 as a reader of CRDs does.
	var object map[string]any
	encoded, err := json.Marshal(upstream.Join(versions...))
	if err == nil {
		err = utiljson.Unmarshal(encoded, &object)
	}
	var text string
	if err == nil {
		text, err = render.YAML(object)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if _, err := crd.Read(name, []byte(text)); err != nil {
		return nil, err
	}
	rest := strings.Join(slices.Compact(sources), "\n") + "\n" + text
	return []byte(stamp + upstream.Checksum([]byte(rest)) + "\n" + rest), nil
}

var hasRef = regexp.MustCompile(`\A.*\n` + fromRef)

// isOurs reports whether pull wrote a file. Git may have changed its line ends since, and an editor added a byte order mark.
func isOurs(content []byte) bool {
	content = bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
	first, rest, _ := bytes.Cut(content, []byte("\n"))
	return string(first) == stamp+upstream.Checksum(rest)
}
