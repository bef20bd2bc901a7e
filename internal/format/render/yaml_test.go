package render_test

import (
	"math"
	"strings"
	"testing"

	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestYAML(t *testing.T) {
	long := strings.Repeat("word ", 40) + "end"
	got := kit.Must(render.YAML(map[string]any{
		"b": []any{int64(1), "8080", "25%", "500m", nil, map[string]any{}, []any{}},
		"a": map[string]any{"script": "#!/bin/sh\n\techo hi\n", "long": long, "<<": true},
		"c": []any{0.0000001, 1e21, 0.5, uint64(math.MaxUint64), "22:22", "52:54:00:12:34:56", "on", "1234e567"},
	}))
	want := `a:
  "<<": true
  long: ` + long + `
  script: |
    #!/bin/sh
    	echo hi
b:
- 1
- "8080"
- 25%
- 500m
- null
- {}
- []
c:
- 0.0000001
- 1.0e+21
- 0.5
- 18446744073709551615
- "22:22"
- "52:54:00:12:34:56"
- "on"
- "1234e567"
`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

var readers = map[string]func(text string) (map[string]any, error){
	"kubectl": kit.Parse,
	"YAML 1.2": func(text string) (object map[string]any, err error) {
		err = yaml.Unmarshal([]byte(text), &object)
		return object, err
	},
	"yamldecode": func(text string) (map[string]any, error) {
		decoded, err := ctyyaml.YAMLDecodeFunc.Call([]cty.Value{cty.StringVal(text)})
		if err != nil {
			return nil, err
		}
		return kit.Parse(string(kit.Must(ctyjson.SimpleJSONValue{Value: decoded}.MarshalJSON())))
	},
}

func TestAnyStringSurvivesEveryReader(t *testing.T) {
	for _, text := range kit.Texts("yaml", 8000) {
		object := kit.Holding(text)
		// Terraform normalises the output as it does every string.
		rendered := norm.NFC.String(kit.Must(render.YAML(object)))
		for name, read := range readers {
			if back, err := read(rendered); err != nil || value.JSON(back) != value.JSON(object) {
				t.Fatalf("%s reads %q as %s (%v) from:\n%s", name, text, value.JSON(back), err, rendered)
			}
		}
	}
}

func TestAnyNumberSurvivesEveryReader(t *testing.T) {
	random := kit.Random("numbers")
	for range 1000 {
		number := (random.Float64() - 0.5) * math.Pow10(random.IntN(60)-45)
		rendered := kit.Must(render.YAML(map[string]any{"number": number}))
		for name, read := range readers {
			if back, err := read(rendered); err != nil || value.JSON(back["number"]) != value.JSON(number) {
				t.Fatalf("%s reads %v as %v (%v) from %s", name, number, back["number"], err, rendered)
			}
		}
	}
}
