package folder

import (
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// operands gives the key that each operation of RFC 6902 needs beside op and path.
var operands = map[string]string{"add": "value", "replace": "value", "test": "value", "move": "from", "copy": "from", "remove": ""}

// checkJSONPatch checks the form of a patch's operations. What they do depends on the object that is patched.
func (c *fileChecker) checkJSONPatch(document stream.Document) {
	refuse := func(path value.Path, message string) {
		c.Faults = append(c.Faults, fault.Fault{Severity: fault.Error, Path: path, Position: document.Locate(path), Summary: "Invalid JSON patch", Message: message})
	}
	operations, isList := document.Other.([]any)
	if !isList {
		refuse(nil, "a patch must be an object or a list of operations")
	} else if c.role == patch && len(operations) > 0 {
		refuse(nil, "a list of operations needs a target beside it")
	}
	for i, item := range operations {
		operation, _ := item.(map[string]any)
		if key, message := operationFault(operation); message != "" {
			refuse(value.Path{value.Index(i), value.Key(key)}, message)
		}
	}
}

// operationFault returns the first key at fault, and "" as the message if there is none.
func operationFault(operation map[string]any) (key, message string) {
	for _, key := range value.Keys(operation) {
		if !slices.Contains([]string{"op", "path", "value", "from"}, key) {
			return key, "no such field; an operation has op, path, and value or from"
		}
	}
	operand, known := operands[value.String(operation, "op")]
	if !known {
		return "op", `must be one of "add", "remove", "replace", "move", "copy", "test"`
	}
	if path, isText := operation["path"].(string); !isText || path != "" && !strings.HasPrefix(path, "/") {
		return "path", "must be a JSON pointer, which starts with /"
	}
	if _, given := operation[operand]; operand != "" && !given {
		return operand, "is required"
	}
	return "", ""
}
