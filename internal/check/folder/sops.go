package folder

import (
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

func isEncrypted(object map[string]any) bool { return value.String(object, "sops", "mac") != "" }

// withoutCiphertext returns the object that SOPS will give, with what it has encrypted unknown.
func withoutCiphertext(object map[string]any) map[string]any {
	decrypted := value.MapObject(object, func(leaf any) (any, bool) {
		if text, _ := leaf.(string); strings.HasPrefix(text, "ENC[") {
			return value.Unknown{}, true
		}
		return leaf, true
	})
	delete(decrypted, "sops")
	return decrypted
}
