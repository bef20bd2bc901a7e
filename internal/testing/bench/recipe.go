package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// recipeRows time the manual's way to apply an install file, on a real API server.
func (b *bench) recipeRows() []row {
	onServer := func(name string, at func(server *kit.APIServer, size int) side) row {
		server := sync.OnceValue(func() *kit.APIServer { return kit.StartAPIServer(b) })
		return tenfold("install file, "+name+", objects", 50, func(size int) side { return at(server(), size) })
	}
	apply := func(name string, backend func() string) row {
		return onServer("first apply, "+name, func(server *kit.APIServer, size int) side {
			return side{program: b.binary(providerName), command: func() *exec.Cmd {
				return b.installation(server, size, backend()).Command("apply", "-auto-approve")
			}}
		})
	}
	return []row{
		apply("local state", func() string { return "" }),
		apply("remote state", b.emptyBackend),
		onServer("next plan", func(server *kit.APIServer, size int) side {
			w := b.installation(server, size, "")
			w.Run("apply", "-auto-approve")
			return side{program: w.Provider, command: func() *exec.Cmd { return w.Command("plan", "-detailed-exitcode") }}
		}),
	}
}

// emptyBackend configures a remote backend that has no state, and takes any.
func (b *bench) emptyBackend() string {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		_, _ = io.Copy(io.Discard, request.Body) // the CLI reports an upload that fails
	}))
	b.Cleanup(server.Close)
	return fmt.Sprintf("terraform {\n backend \"http\" { address = %q }\n}\n", server.URL)
}

// installation returns a module that applies new objects: for every ten, a Namespace, a Secret and eight Deployments.
func (b *bench) installation(server *kit.APIServer, size int, backend string) *kit.Workspace {
	var text strings.Builder
	for range size / 10 {
		namespace := "n" + strings.ToLower(rand.Text())
		fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n", namespace)
		fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: %s}, stringData: {a: b}}\n", namespace)
		placed := kit.Replace(deployment.Object, value.Path{value.Key("metadata"), value.Key("namespace")}, namespace)
		text.WriteString(streamOf(copies(kit.Manifest{Object: placed}, 8)()))
	}
	w := kit.NewWorkspace(b, b.cli, b.binary(providerName), map[string]string{"main.tf": kit.Recipe(b, "install.yaml"), "install.yaml": text.String(), "backend.tf": backend})
	w.Connect(server, "alekc/kubectl")
	w.Run("init")
	return w
}
