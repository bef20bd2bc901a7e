package value

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// precision is that of Terraform's numbers, in bits.
const precision = 512

// longestNumber bounds the text that ParseNumber reads, as parsing is quadratic.
const longestNumber = 2000

// ParseNumber reads a decimal number as Terraform does.
func ParseNumber(text string) (*big.Float, bool) {
	if len(text) > longestNumber {
		return nil, false
	}
	number, _, err := big.ParseFloat(text, 10, precision, big.ToNearestEven)
	if err != nil {
		return nil, false
	}
	if number.Sign() != 0 {
		return number, true
	}
	// An exponent below the library's range gives zero too.
	if mantissa, _, _ := strings.Cut(strings.ToLower(text), "e"); strings.ContainsAny(mantissa, "123456789") {
		number.SetMantExp(big.NewFloat(1), big.MinExp)
	}
	return number, true
}

// FromBig returns the int64, uint64 or float64 that stands for a number in
// JSON. It fails for a number past the range of float64, and for an integer
// whose digits a float64 would change.
func FromBig(number *big.Float) (any, bool) {
	if small, accuracy := number.Int64(); accuracy == big.Exact && number.IsInt() {
		return small, true
	}
	if large, accuracy := number.Uint64(); accuracy == big.Exact && number.IsInt() {
		return large, true
	}
	nearest, accuracy := number.Float64()
	if nearest == 0 || math.IsInf(nearest, 0) {
		return nil, false
	}
	if number.IsInt() && accuracy != big.Exact && ToBig(nearest).Cmp(number) != 0 {
		return nil, false
	}
	if nearest == math.Trunc(nearest) && math.Abs(nearest) < math.MaxInt64 {
		return int64(nearest), true
	}
	return nearest, true
}

// IsFraction reports whether v is a number that is not whole, however near to
// one. The error of Terraform's own arithmetic, as in 0.1 * 30, does not count.
func IsFraction(v any) bool {
	switch v := v.(type) {
	case *big.Float:
		return !v.IsInf() && !new(big.Float).SetPrec(precision/2).Set(v).IsInt()
	case float64:
		return v != math.Trunc(v)
	default:
		return false
	}
}

// ToBig returns the Terraform number that the shortest text of a float64 gives,
// so that it equals the literal that the user wrote.
func ToBig(number float64) *big.Float {
	exact, _ := ParseNumber(strconv.FormatFloat(number, 'g', -1, 64))
	return exact
}

// FormatFloat writes a number that JSON, HCL and both versions of YAML read
// alike. YAML 1.1 needs a point in it.
func FormatFloat(number float64) string {
	if size := math.Abs(number); size >= 1e-15 && size < 1e15 && number != math.Trunc(number) {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text := strconv.FormatFloat(number, 'e', -1, 64)
	if !strings.Contains(text, ".") {
		return strings.Replace(text, "e", ".0e", 1)
	}
	return text
}
