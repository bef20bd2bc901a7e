package akash

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strconv"
	"strings"

	"github.com/btcsuite/btcutil/bech32"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/akash"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

const (
	saysLease  = "The lease has an `owner` and a `provider` that are Akash addresses, and a `dseq`, `gseq` and `oseq` of at least 1."
	saysLabels = "A warning names the labels that the provider selects on and that are missing or wrong."
)

func leaseID(c *rules.Checker, id *api.LeaseID) {
	if !c.Require(id) {
		return
	}
	parties(c, id.Owner, id.Provider)
	c.Require(id.Dseq, id.Gseq, id.Oseq)
	c.Must(id.Dseq, func(text string) bool {
		number, err := strconv.ParseUint(text, 10, 64)
		return err == nil && number > 0
	}, "must be a whole number of at least 1 that fits in 64 bits")
	unsigned(c, 1, id.Gseq, id.Oseq)
}

func parties(c *rules.Checker, owner, provider *string) {
	for _, address := range []*string{owner, provider} {
		c.Require(address)
		c.Must(address, isAddress, "must be an Akash account address: akash1, then bech32 with a right checksum")
	}
	if c.Has(owner) && *owner == *provider {
		c.Warn(provider, "is the same as %s, and the chain makes no such lease", owner)
	}
}

func isAddress(text string) bool {
	prefix, groups, err := bech32.Decode(text)
	if err != nil || prefix != "akash" {
		return false
	}
	account, err := bech32.ConvertBits(groups, 5, 8, false)
	return err == nil && len(account) > 0
}

// namespaceOf returns the namespace in which the provider runs a lease, which is also the name of its Manifest.
func namespaceOf(id *api.LeaseID) string {
	dseq, _ := strconv.ParseUint(*id.Dseq, 10, 64)
	sum := sha256.Sum224([]byte(strings.ToLower(fmt.Sprintf("%s/%d/%d/%d/%s", *id.Owner, dseq, *id.Gseq, *id.Oseq, *id.Provider))))
	return strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:]))
}

const (
	managedLabel = "akash.network"
	leaseLabel   = "akash.network/lease.id."
)

// label is one that the provider selects on. It repeats a field, or else is "true".
type label struct {
	key   string
	field rules.Place
}

func labels(c *rules.Checker, metadata *metav1.ObjectMeta, wanted ...label) {
	var missing []string
	for _, want := range wanted {
		at := rules.At(&metadata.Labels, value.Key(want.key))
		switch got := c.JSON(at); {
		case got == nil:
			missing = append(missing, want.key)
		case want.field == nil && got != "true":
			c.Warn(at, `should be "true", or the provider passes over this object`)
		case want.field != nil && c.Has(want.field) && got != fmt.Sprint(c.JSON(want.field)):
			c.Warn(at, "should be the same as %s", want.field)
		}
	}
	if len(missing) > 0 {
		c.Warn(&metadata.Labels, "should have "+suggest.Join(missing, "and")+", by which the provider finds the objects of a lease")
	}
}
