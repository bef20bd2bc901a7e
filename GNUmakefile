VERSION ?= 0.1.0
# A folder that already holds what make corpus downloads into .corpus.
MIRROR ?= $(wildcard ../shared)
# Files or folders of your own CRDs to compile in.
CRDS ?=

# Every target builds with the release's settings, so that all share one build cache.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath
export CHECKPOINT_DISABLE := 1

EXE := $(shell go env GOEXE)
BINARY := bin/terraform-provider-k8s$(EXE)
PLUGINS ?= $(if $(EXE),$(APPDATA)/terraform.d,$(HOME)/.terraform.d)/plugins
INSTALLED := $(PLUGINS)/terraform.local/kindform/k8s/$(VERSION)/$(shell go env GOOS)_$(shell go env GOARCH)
TEST_TOOLS := terraform tofu etcd kube-apiserver kube-apiserver-1.31 kubectl $(addprefix terraform-provider-,kubernetes kubectl local)
FUZZTIME ?= 10m
# By default Go spends up to a minute on shrinking each input that it keeps, which leaves little for the search.
FUZZ := -fuzztime $(FUZZTIME) -fuzzminimizetime 20x

.PHONY: build install demo corpus generate releases tools test conformance race fuzz bench lint docs-check cross

build:
	@echo "building $(BINARY); the first build compiles Kubernetes and takes a few minutes" >&2
	@go build -ldflags '-s -w -X main.version=$(VERSION)' -o $(BINARY) .

install: build
	mkdir -p '$(INSTALLED)'
	install $(BINARY) '$(INSTALLED)/terraform-provider-k8s_v$(VERSION)$(EXE)'

demo: build
	@scripts/demo $(BINARY)

corpus:
	go run ./generator -download .corpus

generate: $(if $(MIRROR),,corpus)
	go run ./generator/markers
	go run ./generator $(addprefix -mirror ,.corpus $(MIRROR)) $(CRDS)

# Unlike make generate, this needs the Go module proxy.
releases:
	go run ./generator/releases

tools:
	@for tool in $(TEST_TOOLS); do scripts/tool $$tool >/dev/null || exit 1; done

# The slowest package goes first, and vetting is left to make lint. Go's cache of
# results would miss a change to the provider binary, which tests build themselves.
test: tools
	go test -vet=off -count=1 -timeout 30m ./terratest ./...

conformance: tools
	go test -timeout 60m -count=1 -v ./internal/testing/conformance -args -whole

race: tools
	CGO_ENABLED=1 go test -race -timeout 30m ./internal/provider ./internal/kinds/supplied ./internal/check

fuzz:
	go test ./internal/check -run '^$$' -fuzz FuzzDecode $(FUZZ)
	go test ./internal/check -run '^$$' -fuzz FuzzCRD $(FUZZ)
	go test ./internal/check -run '^$$' -fuzz FuzzXRD $(FUZZ)
	go test ./internal/target -run '^$$' -fuzz FuzzTarget $(FUZZ)
	go test ./internal/cli -run '^$$' -fuzz FuzzConvert $(FUZZ)
	go test ./internal/check/folder -run '^$$' -fuzz FuzzFolder $(FUZZ)

bench: build
	go build -ldflags '-s -w' -o bin/floor ./internal/testing/bench/floor
	go build -o bin/generator ./generator
	go run ./internal/testing/bench -bin bin $(BENCH)

# The linter's cache holds absolute paths, so that one shared with another checkout reports that one's files.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache
lint:
	go vet ./...
	"$$(scripts/tool golangci-lint)" run

docs-check: build
	scripts/check-docs $(BINARY)

cross:
	for os in linux darwin windows; do for arch in amd64 arm64; do \
		echo $$os/$$arch; GOOS=$$os GOARCH=$$arch go build -o /dev/null . || exit 1; \
	done; done
