package value

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNumbersKeepTheirDigitsOrAreRefused(t *testing.T) {
	for text, want := range map[string]any{
		"0": int64(0), "1.0": int64(1), "-9223372036854775808": int64(math.MinInt64), "9007199254740993": int64(9007199254740993),
		"18446744073709551615": uint64(math.MaxUint64), "0.1": 0.1, "1e30": 1e30,
		"18446744073709551617": nil, "1e999": nil, "1e-999": nil, "1e-999999999": nil,
	} {
		number, ok := ParseNumber(text)
		if !ok {
			t.Errorf("%s does not parse", text)
		} else if got, fits := FromBig(number); got != want || fits != (want != nil) {
			t.Errorf("%s: got %#v, want %#v", text, got, want)
		}
	}
	for _, text := range []string{"", "0x10", "1_000", strings.Repeat("1", longestNumber+1)} {
		if _, ok := ParseNumber(text); ok {
			t.Errorf("%.20q parses", text)
		}
	}
}

func TestIsFraction(t *testing.T) {
	parse := func(text string) *big.Float { number, _ := ParseNumber(text); return number }
	for name, c := range map[string]struct {
		v    any
		want bool
	}{
		"a half": {0.5, true}, "a whole float": {2.0, false}, "a string": {"0.5", false},
		"near an integer": {parse("1.00000000000000000001"), true},
		"0.1 * 30":        {new(big.Float).Mul(parse("0.1"), parse("30")), false},
	} {
		if got := IsFraction(c.v); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestFormattedFloatsReadBackAndHaveAPoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := []float64{1e-7, 1e15, 1e21, 0.5, math.MaxFloat64, math.SmallestNonzeroFloat64}
	for range 2000 {
		numbers = append(numbers, random.NormFloat64()*math.Pow10(random.IntN(60)-30))
	}
	for _, number := range numbers {
		text := FormatFloat(number)
		if back, err := strconv.ParseFloat(text, 64); err != nil || back != number || !strings.Contains(text, ".") {
			t.Errorf("%v is written as %s", number, text)
		}
	}
}

func TestPaths(t *testing.T) {
	object := map[string]any{"a": []any{map[string]any{"b.c": "found", "null": nil}}, "later": Unknown{}}
	for _, c := range []struct {
		path  Path
		text  string
		want  any
		found bool
	}{
		{Path{Key("a"), Index(0), Key("b.c")}, `a[0]["b.c"]`, "found", true},
		{Path{Key("a"), Index(0), Key("null")}, "a[0].null", nil, true},
		{Path{Key("a"), Index(1)}, "a[1]", nil, false},
		{Path{Key("a"), Key("0")}, `a["0"]`, nil, false},
		{Path{Key("later"), Key("x-y")}, "later.x-y", Unknown{}, true},
		{Path{Key("é\n")}, `["é\n"]`, nil, false},
	} {
		if got, found := c.path.In(object); got != c.want || found != c.found || c.path.String() != c.text {
			t.Errorf("%s: got %s holding %v (%v)", c.text, c.path, got, found)
		}
	}
}

func TestLongerPathsShareNothingAndSortByIndex(t *testing.T) {
	list := append(make(Path, 0, 4), Key("a"))
	paths := []Path{list.With(Index(10)), list.With(Index(2)), list}
	slices.SortFunc(paths, Path.Compare)
	if diff := cmp.Diff([]Path{{Key("a")}, {Key("a"), Index(2)}, {Key("a"), Index(10)}}, paths); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestKnownLeavesOutUnknownsAndKeepsPositions(t *testing.T) {
	build := func() map[string]any {
		return map[string]any{"gone": Unknown{}, "null": nil, "list": []any{Unknown{}, uint64(1 << 63)}, "empty": map[string]any{}}
	}
	original := build()
	known := Known(original)
	want := map[string]any{"null": nil, "list": []any{nil, float64(1 << 63)}, "empty": map[string]any{}}
	if diff := cmp.Diff([]any{want, build(), false, true}, []any{known, original, HasUnknown(known), HasUnknown(original)}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestJSONIsExact(t *testing.T) {
	const text = `{"a":"<&>","b":[18446744073709551617,1.30,null]}`
	if got := JSON(FromJSON([]byte(text))); got != text {
		t.Errorf("got %s", got)
	}
}
