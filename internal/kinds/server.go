package kinds

import (
	"cmp"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

type kindOnServer struct {
	kind   *Kind
	server *release.Server
}

var onServers parallel.Memo[kindOnServer, *Kind]

// On returns the kind as an API server of some release and gates has it.
func (k *Kind) On(server *release.Server) *Kind {
	if server == k.Server() {
		return k
	}
	return onServers.Get(kindOnServer{k, server}, func() *Kind {
		return &Kind{Info: k.Info, Name: k.Name, Strategy: k.Strategy, server: server, arguments: k.arguments, goType: k.goType, load: k.Schema}
	})
}

// Server returns the API server that judges the kind's objects.
func (k *Kind) Server() *release.Server { return cmp.Or(k.server, release.Newest()) }
