package main

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// goType is a struct to declare. Places get the same one if they have the same
// noun and the same fields, so a type is never named for another place.
type goType struct {
	// noun says what the place holds: Toleration for tolerations.
	noun    string
	members []schema.Member
	// inner holds the struct in a member, by its key. The member's Type has typeMark in its place.
	inner map[string]*goType
	// digest covers all of the above.
	digest string
	// shared is set for a large shape of Kubernetes, which is declared once for all projects.
	shared bool
}

const typeMark = "\x00"

// goTypes finds the structs that hold the objects of kinds.
type goTypes struct {
	kubernetes *kubernetesShapes
	byPlace    map[typePlace]*goType
	byDigest   map[string]*goType
}

type typePlace struct {
	holder schema.Holder
	noun   string
}

func newGoTypes() *goTypes {
	return &goTypes{kubernetes: newKubernetesShapes(), byPlace: map[typePlace]*goType{}, byDigest: map[string]*goType{}}
}

// root returns the struct of a kind, which no other kind has.
func (g *goTypes) root(k *kinds.Kind) (*goType, error) {
	root, err := k.Schema()
	if err != nil {
		return nil, err
	}
	t := g.build(schema.RootHolder(root), exported(k.Kind))
	if tag := schema.DeclareRoot(root); tag != "" {
		t.members = slices.Insert(t.members, 0, schema.Member{Embedded: true, Type: "_ struct{}", Tag: tag})
	}
	return t, nil
}

func (g *goTypes) at(place typePlace) *goType {
	if g.byPlace[place] == nil {
		noun, shared := g.kubernetes.recognise(place.holder.Struct, place.noun)
		if !shared {
			noun = place.noun
		}
		t := g.build(place.holder, noun)
		t.shared = shared
		if g.byDigest[t.digest] == nil {
			g.byDigest[t.digest] = t
		}
		g.byPlace[place] = g.byDigest[t.digest]
	}
	return g.byPlace[place]
}

func (g *goTypes) build(holder schema.Holder, noun string) *goType {
	t := &goType{noun: noun, inner: map[string]*goType{}}
	digest := sha256.New()
	t.members = holder.Declare(func(field *schema.Field, inner schema.Holder) string {
		t.inner[field.Name] = g.at(typePlace{inner, nounOf(noun, field)})
		fmt.Fprintln(digest, t.inner[field.Name].digest)
		return typeMark
	})
	fmt.Fprintln(digest, noun)
	for _, member := range t.members {
		fmt.Fprintln(digest, member.Type, member.Tag)
	}
	t.digest = fmt.Sprintf("%x", digest.Sum(nil))
	return t
}

// nounOf adds the parent's noun to one that says nothing alone.
func nounOf(parent string, field *schema.Field) string {
	noun := itemName(field)
	if noun == "Spec" || noun == "Status" || noun == "Metadata" {
		return parent + noun
	}
	return noun
}

// below lists the structs in the members, in their order.
func (t *goType) below() []*goType {
	var all []*goType
	for _, member := range t.members {
		if inner := t.innerOf(member); inner != nil {
			all = append(all, inner)
		}
	}
	return all
}

func (t *goType) innerOf(member schema.Member) *goType {
	if member.Embedded || !strings.Contains(member.Type, typeMark) {
		return nil
	}
	return t.inner[member.Key]
}
