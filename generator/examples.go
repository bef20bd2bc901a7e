package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/hcltext"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// writeExamples returns an example for each kind, in the kinds' order.
func writeExamples(s *settings, set *kinds.Set, all []*kinds.Kind) ([][]byte, error) {
	return parallel.Map(all, func(k *kinds.Kind) ([]byte, error) {
		written, found := s.examples[k.ID()]
		if found && k.Origin.Project != ownProject.Name {
			result := (check.Options{Kinds: set}).Object(written)
			if err := result.Errors.Err(); err != nil {
				return nil, fmt.Errorf("generator/examples: %s: %w", k, err)
			}
			return exampleBlock(result)
		}
		return madeUp(set, k)
	})
}

// madeUp samples objects, ever fuller ones, until the engine accepts one.
func madeUp(set *kinds.Set, k *kinds.Kind) ([]byte, error) {
	const attempts = 300
	var plainest map[string]any
	for attempt := range attempts {
		sampler := sample.Sampler{Random: rand.New(rand.NewPCG(uint64(attempt), 0)), Optional: float64(attempt) / attempts}
		arguments, err := sampler.Arguments(k)
		if err != nil {
			return nil, err
		}
		if result := (check.Options{Kinds: set}).Arguments(k, arguments); result.Errors.Empty() {
			return exampleBlock(result)
		}
		if attempt == 0 {
			plainest = arguments
		}
	}
	fmt.Fprintf(os.Stderr, "warning: no valid example was found for %s; write one under generator/examples\n", k)
	block, err := hcltext.Block{Kind: k, Label: "example", Object: plainest}.Text()
	return append([]byte("# Incomplete: this has the required fields, and the schema or its rules ask for more.\n"), block...), err
}

func exampleBlock(result check.Result) ([]byte, error) {
	return hcltext.NewBlock(result.Kind, "example", result.Object, len(result.Credentials()) > 0).Text()
}
