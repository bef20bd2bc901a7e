package value

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// JSON returns the compact JSON, with sorted keys, of something that came from JSON.
func JSON(v any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(fmt.Sprintf("value: a %T does not encode: %T", v, err))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// FromJSON reads a text that is known to be JSON, with its numbers as
// [json.Number]. An empty text is null.
func FromJSON(text []byte) (v any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&v)
	return v
}
