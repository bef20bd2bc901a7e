package decode

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

const uncarriedNumber = "is past the limit of what JSON readers carry: an integer of 64 bits, or a number within the range and digits of a 64-bit float"

// scalar converts between strings, numbers and booleans as Terraform does, as
// long as nothing is lost.
func (d *decoder) scalar(shape *schema.Shape, v any) any {
	literal, spelled := v.(value.Literal)
	if spelled {
		v = literal.Value
	}
	if text, ok := v.(string); ok && d.Mode != Strict {
		if isNumeric(shape.Type) && octal.MatchString(text) {
			return d.refuse("has a leading zero, so it may be meant as octal; write the number in decimal, which in HCL is parseint(text, 8) for an octal text")
		}
		v = parse(shape.Type, text)
	}
	fraction := value.IsFraction(v)
	if number, ok := v.(*big.Float); ok {
		if v, ok = value.FromBig(number); !ok {
			return d.refuse(uncarriedNumber)
		}
	}
	switch v := v.(type) {
	case string:
		return d.text(shape, v)
	case bool:
		if shape.Type == schema.TypeBoolean || shape.Untyped() {
			return v
		}
	default:
		switch {
		case fraction && shape.Type == schema.TypeInteger:
			return d.refuse("must be an integer, not a fraction")
		case fraction && shape.Type == schema.TypeIntOrString:
			return d.refuse("must be an integer or a string, not a fraction; quote it")
		case shape.Type == schema.TypeInteger || shape.Type == schema.TypeIntOrString:
			return d.integer(shape, v)
		case shape.Type == schema.TypeNumber || shape.Type == schema.TypeQuantity || shape.Untyped():
			return v
		}
	}
	if shape.Type != schema.TypeString {
		return d.mismatch(shape, v)
	}
	if d.Mode == Strict {
		return d.refuse("must be a string, not " + sortOf(v) + "; quote it")
	}
	if _, float := v.(float64); float || fraction || spelled {
		return d.refuse("must be a string, so quote it: read as " + sortOf(v) + ", it has lost its spelling")
	}
	return d.text(shape, fmt.Sprint(v))
}

var (
	decimal = regexp.MustCompile(`^[-+]?[\d.]+(?:[eE][-+]?\d+)?$`)
	// octal matches a text whose value depends on the base.
	octal = regexp.MustCompile(`^[-+]?0+[1-7][0-7]+$`)
)

func isNumeric(t schema.Type) bool { return t == schema.TypeInteger || t == schema.TypeNumber }

// parse reads a string that stands for a number or a boolean, and returns any other as it is.
func parse(want schema.Type, text string) any {
	switch {
	case isNumeric(want) && decimal.MatchString(text):
		if number, ok := value.ParseNumber(text); ok {
			return number
		}
	case want == schema.TypeBoolean && (text == "true" || text == "1"):
		return true
	case want == schema.TypeBoolean && (text == "false" || text == "0"):
		return false
	}
	return text
}

func (d *decoder) text(shape *schema.Shape, text string) any {
	switch {
	case shape.Syntax != nil && !shape.Syntax.Valid(text):
		return d.refuse("must be " + shape.Syntax.Want)
	case shape.Type == schema.TypeString || shape.Props.XIntOrString || shape.Untyped():
		return text
	default:
		return d.mismatch(shape, text)
	}
}

func (d *decoder) integer(shape *schema.Shape, number any) any {
	least, most := int64(math.MinInt64), int64(math.MaxInt64)
	if shape.Props.Format == "int32" && !d.IgnoreInt32 {
		least, most = math.MinInt32, math.MaxInt32
	}
	if integer, ok := number.(int64); ok && least <= integer && integer <= most {
		return integer
	}
	return d.refuse(fmt.Sprintf("must be an integer from %d to %d", least, most))
}

func (d *decoder) mismatch(shape *schema.Shape, v any) any {
	message := "must be " + withArticle(shape) + ", not " + sortOf(v)
	if text, ok := v.(string); ok && parse(shape.Type, text) != v {
		message += "; drop the quotes"
	}
	return d.refuse(message)
}

func sortOf(v any) string {
	switch v.(type) {
	case string:
		return "a string"
	case bool:
		return "a boolean"
	case []any:
		return "a list"
	case map[string]any:
		return "an object"
	default:
		return "a number"
	}
}

func withArticle(shape *schema.Shape) string {
	name := schema.TerraformNames.Type(shape)
	if strings.ContainsAny(name[:1], "aeiou") {
		return "an " + name
	}
	return "a " + name
}
