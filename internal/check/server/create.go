package validate

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/memo"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// create reports the server's verdict on the known part of the request. run may change the object that it gets.
func (c *checker) create(run func(known map[string]any) builtin.Verdict) {
	remarks := c.remarksOf(run(value.Known(c.request)), c.request)
	standing := slices.DeleteFunc(slices.Clone(remarks), func(r remark) bool { return !c.stands(r.Error, r.path) })
	if len(standing) == 0 {
		return
	}
	scrubber := newScrubber(c.request, c.input)
	// The same run on disguised values shows which words are the library's own.
	var counterparts memo.Map[disguise, map[topic]string]
	runIn := func(d disguise) map[topic]string {
		texts := make([]string, len(remarks))
		for i, r := range remarks {
			texts[i] = c.text(r)
		}
		slices.Sort(texts)
		disguised := scrubber.disguised(d, slices.Compact(texts))
		byTopic := map[topic]string{}
		for _, r := range c.remarksOf(run(value.Known(disguised)), disguised) {
			byTopic[r.topic] = c.text(r)
		}
		return byTopic
	}
	reported := map[string]bool{}
	for _, r := range standing {
		text := c.text(r)
		key := r.topic.place + text
		if reported[key] {
			continue
		}
		reported[key] = true
		list, summary := &c.Errors, fault.InvalidValue
		switch r.Type {
		case errorTypeWarning:
			list, summary = &c.Warnings, "Kubernetes warning"
		case field.ErrorTypeRequired:
			summary = fault.MissingField
		}
		list.Add(func() fault.Fault {
			scrubbed := scrubber.scrub(text, func(d disguise) string {
				return counterparts.Get(d, func() map[topic]string { return runIn(d) })[r.topic]
			})
			return fault.Fault{Path: r.path, Summary: summary, Message: strings.TrimSpace(scrubber.scrubName(r.rest) + " " + scrubbed)}
		})
	}
}
