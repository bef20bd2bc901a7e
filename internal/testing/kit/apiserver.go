package kit

import (
	"cmp"
	"crypto/rand"
	"crypto/tls"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/keyutil"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// APIServer is a real kube-apiserver and its etcd, on loopback.
type APIServer struct {
	// Kubeconfig is the path of a file that leads to the server.
	Kubeconfig     string
	address, token string
	client         *http.Client
	collections    parallel.Memo[runtimeschema.GroupVersionKind, collection]
}

type collection struct {
	plural     string
	namespaced bool
}

// StartAPIServer starts a server that ends with the test. It runs no admission
// plugin that looks at other objects, so a verdict depends on its object alone.
func StartAPIServer(t T) *APIServer {
	t.Helper()
	folder := t.TempDir()
	ports := freePorts(t, 3)
	etcd, peer := "http://127.0.0.1:"+ports[0], "http://127.0.0.1:"+ports[1]
	s := &APIServer{
		address: "https://127.0.0.1:" + ports[2], token: rand.Text(), Kubeconfig: filepath.Join(folder, "kubeconfig"),
		// The server signs its own certificate.
		client: &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}},
	}
	WriteFiles(t, folder, map[string]string{
		"tokens":      s.token + ",admin,admin,system:masters\n",
		"signing.key": string(Must(keyutil.MakeEllipticPrivateKeyPEM())),
		"kubeconfig": fmt.Sprintf(`{apiVersion: v1, kind: Config, current-context: test,
  clusters: [{name: test, cluster: {server: %q, insecure-skip-tls-verify: true}}],
  users: [{name: test, user: {token: %q}}], contexts: [{name: test, context: {cluster: test, user: test}}]}`, s.address, s.token),
	})
	start(t, folder, "etcd", "--data-dir=etcd", "--listen-client-urls="+etcd, "--advertise-client-urls="+etcd,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	start(t, folder, "kube-apiserver", "--etcd-servers="+etcd, "--bind-address=127.0.0.1", "--secure-port="+ports[2],
		"--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none", "--cert-dir=certs", "--token-auth-file=tokens",
		"--service-account-key-file=signing.key", "--service-account-signing-key-file=signing.key", "--service-account-issuer=test",
		"--allow-privileged", "--service-cluster-ip-range=10.0.0.0/8,fd00::/108", "--service-node-port-range=1-65535",
		"--enable-priority-and-fairness=false",
		"--disable-admission-plugins=NamespaceLifecycle,ServiceAccount,Priority,RuntimeClass,ResourceQuota,LimitRanger,PodSecurity")
	if !eventually(func() bool { status, _ := s.Do(http.MethodGet, "/readyz", nil); return status == http.StatusOK }) {
		t.Fatalf("the API server did not start:\n%s", Must(os.ReadFile(filepath.Join(folder, "kube-apiserver.log"))))
	}
	return s
}

func freePorts(t T, count int) []string {
	ports := make([]string, count)
	for i := range ports {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		Check(t, err)
		defer listener.Close() // held until all are picked, so that they differ
		_, ports[i], _ = net.SplitHostPort(listener.Addr().String())
	}
	return ports
}

func start(t T, folder, name string, arguments ...string) {
	t.Helper()
	log := Must(os.Create(filepath.Join(folder, name+".log")))
	command := exec.Command(Tool(t, name), arguments...)
	command.Dir, command.Stdout, command.Stderr = folder, log, log
	Check(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		_ = log.Close()
	})
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(3 * time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// Do sends a request and returns the status and the body. The status is 0 if there was no answer.
func (s *APIServer) Do(method, path string, body map[string]any) (status int, answer string) {
	var content io.Reader
	if body != nil {
		content = strings.NewReader(value.JSON(body))
	}
	request := Must(http.NewRequest(method, s.address+path, content))
	request.Header.Set("Authorization", "Bearer "+s.token)
	request.Header.Set("Content-Type", "application/json")
	response, err := s.client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	return response.StatusCode, string(Must(io.ReadAll(response.Body)))
}

func groupPath(id runtimeschema.GroupVersionKind) string {
	if id.Group == "" {
		return "/api/" + id.Version
	}
	return "/apis/" + id.Group + "/" + id.Version
}

func (s *APIServer) discover(id runtimeschema.GroupVersionKind) collection {
	status, answer := s.Do(http.MethodGet, groupPath(id), nil)
	if status != http.StatusOK {
		return collection{}
	}
	resources, _ := Object(answer)["resources"].([]any)
	for _, item := range resources {
		if resource := item.(map[string]any); resource["kind"] == id.Kind && !strings.Contains(value.String(resource, "name"), "/") {
			return collection{plural: value.String(resource, "name"), namespaced: resource["namespaced"] == true}
		}
	}
	return collection{}
}

// Path returns the path under which an object is created, or "" if the server lacks its kind.
func (s *APIServer) Path(m Manifest) string {
	found := s.collections.Get(m.ID(), func() collection { return s.discover(m.ID()) })
	if found.plural == "" {
		return ""
	}
	path := groupPath(m.ID())
	if found.namespaced {
		path += "/namespaces/" + url.PathEscape(cmp.Or(value.String(m.Object, "metadata", "namespace"), "default"))
	}
	return path + "/" + found.plural
}

// Get reads an object back.
func (s *APIServer) Get(t T, m Manifest) map[string]any {
	t.Helper()
	status, answer := s.Do(http.MethodGet, s.Path(m)+"/"+url.PathEscape(value.String(m.Object, "metadata", "name")), nil)
	if status != http.StatusOK {
		t.Fatalf("reading %s back: %d %s", m.Place, status, answer)
	}
	return Object(answer)
}

// InstallCRDs creates the CRDs among some objects, without their conversion webhooks, and waits until they are served.
func (s *APIServer) InstallCRDs(t T, manifests []Manifest) {
	t.Helper()
	served, err := parallel.Map(manifests, func(m Manifest) (ids []runtimeschema.GroupVersionKind, err error) {
		if m.ID().Kind != "CustomResourceDefinition" {
			return nil, nil
		}
		spec := maps.Clone(m.Object["spec"].(map[string]any))
		delete(spec, "conversion")
		object := maps.Clone(m.Object)
		object["spec"] = spec
		if status, answer := s.Do(http.MethodPost, s.Path(m), object); status != http.StatusCreated && status != http.StatusConflict {
			return nil, fmt.Errorf("installing %s: %d %.2000s", m.Place, status, answer)
		}
		for _, item := range spec["versions"].([]any) {
			if version := item.(map[string]any); version["served"] == true {
				ids = append(ids, runtimeschema.GroupVersionKind{Group: value.String(spec, "group"), Version: value.String(version, "name"), Kind: value.String(spec, "names", "kind")})
			}
		}
		return ids, nil
	})
	Check(t, err)
	for _, id := range slices.Concat(served...) {
		if !eventually(func() bool { return s.discover(id).plural != "" }) {
			t.Fatalf("the API server does not serve %s", id)
		}
	}
}

// DefinitionsOf keeps the CRDs that define the kinds of some manifests.
func DefinitionsOf(manifests, crds []Manifest) []Manifest {
	used := map[runtimeschema.GroupKind]bool{}
	for _, m := range manifests {
		used[m.ID().GroupKind()] = true
	}
	return slices.DeleteFunc(slices.Clone(crds), func(m Manifest) bool {
		return !used[runtimeschema.GroupKind{Group: value.String(m.Object, "spec", "group"), Kind: value.String(m.Object, "spec", "names", "kind")}]
	})
}
