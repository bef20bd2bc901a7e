package release

import (
	"strings"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/util/compatibility"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	basecompatibility "k8s.io/component-base/compatibility"
	"k8s.io/component-base/featuregate"
)

var (
	// current is the server that Kubernetes' globals stand for, or nil before the first use.
	current atomic.Pointer[Server]
	// inUse is held for reading by those who use the current server, and for writing by one who changes it.
	inUse sync.RWMutex
)

// switchable answers for the current server. The library's own emulation cannot stand
// in: it refuses the gates that it has removed, and applies today's dependencies between gates.
type switchable struct {
	featuregate.MutableVersionedFeatureGate
}

func init() {
	gates := switchable{utilfeature.DefaultMutableFeatureGate}
	utilfeature.DefaultFeatureGate, utilfeature.DefaultMutableFeatureGate = gates, gates
}

func (g switchable) Enabled(gate featuregate.Feature) bool {
	s := current.Load()
	// These choose between two implementations of one rule, of which the linked code may have only the newer.
	if s == nil || strings.HasPrefix(string(gate), "DeclarativeValidation") {
		return g.MutableVersionedFeatureGate.Enabled(gate)
	}
	return s.Enabled(string(gate))
}

// Use makes Kubernetes' code see the server's gates and CEL environment until done
// is called. Uses of one server run side by side, and of different ones in turn. They must not nest.
func (s *Server) Use() (done func()) {
	inUse.RLock()
	if current.Load() == s {
		return inUse.RUnlock
	}
	inUse.RUnlock()
	inUse.Lock()
	current.Store(s)
	effective := compatibility.DefaultComponentGlobalsRegistry.EffectiveVersionFor(basecompatibility.DefaultKubeComponent)
	effective.(basecompatibility.MutableEffectiveVersion).SetMinCompatibilityVersion(s.Compatibility())
	return inUse.Unlock
}

// Compatibility returns the release whose CEL libraries and string formats the
// server accepts. It is the one before its own, so that a cluster can be rolled back.
func (s *Server) Compatibility() *version.Version { return s.Release.Version().SubtractMinor(1) }
