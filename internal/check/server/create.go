package server

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/check/redact"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// create reports the server's verdict on the known part of the request. run may change the object that it gets.
func (c *Request) create(run func(known map[string]any) kinds.Verdict) {
	c.relay(run(value.Known(c.Object)), run)
}

// relay reports a verdict that run gave.
func (c *Request) relay(verdict kinds.Verdict, run func(known map[string]any) kinds.Verdict) {
	located := c.locateAll(verdict, c.Object)
	certain := slices.DeleteFunc(c.withoutEchoes(located), func(r locatedError) bool { return !c.isCertain(r) })
	if len(certain) == 0 {
		return
	}
	refused := map[string]bool{}
	for _, r := range located {
		if bad := badValue(r.Error); bad.Kind() == reflect.String {
			refused[bad.String()] = true
		}
	}
	redactor := redact.New(c.Object, c.input, refused)
	// The same run on disguised values shows which words are the library's own.
	var counterparts parallel.Memo[redact.Disguise, map[errorKey]string]
	runIn := func(d redact.Disguise) map[errorKey]string {
		texts := make([]string, len(located))
		for i, r := range located {
			texts[i] = c.text(r)
		}
		slices.Sort(texts)
		disguised := redactor.Disguised(d, slices.Compact(texts))
		byKey := map[errorKey]string{}
		for _, r := range c.locateAll(run(value.Known(disguised)), disguised) {
			byKey[r.key] = c.text(r)
		}
		return byKey
	}
	reported := map[string]bool{}
	for _, r := range certain {
		text, safe := c.safeText(r)
		key := r.key.place + text
		if reported[key] {
			continue
		}
		reported[key] = true
		list, summary := &c.report.Errors, fault.InvalidValue
		switch r.Type {
		case errorTypeWarning:
			list, summary = &c.report.Warnings, "Kubernetes warning"
		case field.ErrorTypeRequired:
			summary = fault.MissingField
		}
		if c.notes[r.Error].excused {
			list, summary = &c.report.Warnings, "Refused by later Kubernetes releases"
		}
		list.Add(func() fault.Fault {
			if !safe {
				text = redactor.Message(text, func(d redact.Disguise) string {
					return counterparts.Get(d, func() map[errorKey]string { return runIn(d) })[r.key]
				})
			}
			path, message := c.blame(r, strings.TrimSpace(redactor.FieldName(r.rest)+" "+text))
			return fault.Fault{Path: path, Summary: summary, Message: message + c.notes[r.Error].text}
		})
	}
}
