package pull

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
)

const (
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
	return supplied.MarkPulled([]byte(strings.Join(slices.Compact(sources), "\n") + "\n" + text)), nil
}

var hasRef = regexp.MustCompile(`\A.*\n` + fromRef)
