package startup

import (
	"crypto/ecdh"
	"crypto/rand"
	"os"
)

// The plugin library answers a CLI's certificate with a P-521 key of its own,
// and the first such key of a process takes about 9 ms to build the curve's
// tables. A key that is thrown away builds them on another core meanwhile.
func init() {
	if os.Getenv("PLUGIN_CLIENT_CERT") != "" {
		go func() { _, _ = ecdh.P521().GenerateKey(rand.Reader) }()
	}
}
