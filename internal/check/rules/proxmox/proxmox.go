// Package proxmox has the rules of provider-proxmoxve for Crossplane.
//
// That provider hands forProvider to the Terraform provider Telmate/proxmox
// 2.9.14. What that refuses, in its validators or in a create, is an error.
// What only Proxmox VE judges depends on its release, and is a warning.
package proxmox

import (
	"math"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Kinds returns the definitions of Qemu and Lxc.
func Kinds() []*rules.Definition { return []*rules.Definition{qemu(), lxc()} }

// creates reports whether the resource is sure to be created, and not only observed or adopted.
func creates(c *rules.Checker, metadata *metav1.ObjectMeta, managementPolicy *string) bool {
	return c.Known(managementPolicy) && *managementPolicy != "ObserveOnly" &&
		c.Empty(rules.At(&metadata.Annotations, value.Key("crossplane.io/external-name")))
}

// whole refuses fractions, which the CRD's type number lets through.
func whole(c *rules.Checker, numbers ...*float64) {
	for _, number := range numbers {
		if *number != math.Trunc(*number) {
			c.Refuse(number, "must be a whole number")
		}
	}
}

const saysGuestID = "`vmid` is from 100 to 999999999, or 0 for the next free one."

func guestID(c *rules.Checker, id *float64) {
	if *id != 0 && (*id < 100 || *id > 999_999_999) {
		c.Refuse(id, "must be from 100 to 999999999, or 0 for the next free ID")
	}
}

func highAvailability(c *rules.Checker, state, group *string) {
	c.Usually(state, "started", "stopped", "enabled", "disabled", "ignored")
	if *group != "" && c.Empty(state) {
		c.Warn(group, "has no effect without %s", state)
	}
}

// isSet reports whether a place is known to hold more than an empty string or list, or false.
func isSet(c *rules.Checker, place rules.Place) bool { return c.Has(place) && !c.Empty(place) }
