package stream

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

const mergeTag = "!!merge"

// booleans are those of YAML 1.1, which kubectl follows.
var booleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"true": true, "True": true, "TRUE": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
	"false": false, "False": false, "FALSE": false,
}

func scalar(node *yaml.Node) (any, error) {
	text := node.Value
	if truth, found := booleans[text]; found && (node.Style == 0 || node.Tag == "!!bool") {
		if text == strconv.FormatBool(truth) {
			return truth, nil
		}
		return value.Literal{Value: truth}, nil
	}
	switch node.Tag {
	case "!!null":
		return nil, nil
	case "!!str", "!!timestamp", mergeTag:
		return text, nil
	case "!!int", "!!float":
		return number(text), nil
	case "!!binary":
		if decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), "")); err == nil && utf8.Valid(decoded) {
			return string(decoded), nil
		}
	}
	return nil, errorAt(node, ErrTag)
}

// number reads the text of a number exactly. What JSON cannot carry, such as
// .nan, becomes an infinity, which the decoder refuses at its path.
func number(text string) any {
	digits := strings.ReplaceAll(text, "_", "")
	if integer, err := strconv.ParseInt(digits, 0, 64); err == nil {
		if text == strconv.FormatInt(integer, 10) {
			return integer
		}
		return value.Literal{Value: integer}
	}
	if large, err := strconv.ParseUint(digits, 0, 64); err == nil {
		return value.Literal{Value: large}
	}
	exact, ok := value.ParseNumber(digits)
	if !ok {
		exact = new(big.Float).SetInf(false)
	}
	return value.Literal{Value: exact}
}

// bareTag starts with a literal, without which a search takes 70 ms for each megabyte.
var bareTag = regexp.MustCompile(`!\s`)

// bareTags returns where a node may start with the tag !, which makes a scalar
// a string. The library drops that tag.
func bareTags(text []byte) map[fault.Position]bool {
	if !bytes.Contains(text, []byte("!")) {
		return nil
	}
	starts, c := map[fault.Position]bool{}, newCursor(text)
	from := 0
	for _, match := range bareTag.FindAllIndex(text, -1) {
		// The node starts at its anchor, if that is the word before.
		start, before := match[0], bytes.TrimRight(text[from:match[0]], " \t\r\n")
		word := bytes.LastIndexAny(before, " \t\r\n") + 1
		if anchor := bytes.IndexByte(before[word:], '&'); anchor >= 0 && from+len(before) < start {
			start = from + word + anchor
		}
		starts[c.moveTo(start)], from = true, match[1]
	}
	return starts
}

// keyOfKubectl returns the key that kubectl sends for one that reads as a value.
func keyOfKubectl(v any) string {
	if literal, ok := v.(value.Literal); ok {
		v = literal.Value
	}
	if exact, ok := v.(*big.Float); ok {
		nearest, _ := exact.Float64()
		return strconv.FormatFloat(nearest, 'g', -1, 32)
	}
	return fmt.Sprint(v)
}
