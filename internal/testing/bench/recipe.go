package main

import (
	"crypto/rand"
	"fmt"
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
	apply := onServer("first apply", func(server *kit.APIServer, size int) side {
		return side{program: b.binary(providerName), command: func() *exec.Cmd {
			return b.installation(server, size).Command("apply", "-auto-approve")
		}}
	})
	apply.goal = 0 // Terraform's own work in an apply grows faster than the number of resources
	return []row{
		apply,
		onServer("next plan", func(server *kit.APIServer, size int) side {
			w := b.installation(server, size)
			w.Run("apply", "-auto-approve")
			return side{program: w.Provider, command: func() *exec.Cmd { return w.Command("plan", "-detailed-exitcode") }}
		}),
	}
}

// installation returns a module that applies new objects: for every ten, a Namespace, a Secret and eight Deployments.
func (b *bench) installation(server *kit.APIServer, size int) *kit.Workspace {
	var text strings.Builder
	for range size / 10 {
		namespace := "n" + strings.ToLower(rand.Text())
		fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n", namespace)
		fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: %s}, stringData: {a: b}}\n", namespace)
		placed := kit.Replace(deployment.Object, value.Path{value.Key("metadata"), value.Key("namespace")}, namespace)
		text.WriteString(streamOf(copies(kit.Manifest{Object: placed}, 8)()))
	}
	w := kit.NewWorkspace(b, b.cli, b.binary(providerName), map[string]string{"main.tf": kit.Recipe(b, "install.yaml"), "install.yaml": text.String()})
	w.Connect(server, "alekc/kubectl")
	w.Run("init")
	return w
}
