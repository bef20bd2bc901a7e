package kubevirt

import "github.com/kindform/terraform-provider-k8s/internal/check/rules"

func firmware(c *rules.Checker, spec *instance) {
	domain := &spec.Domain
	loader, smm := domain.Firmware.Bootloader, domain.Features.Smm
	c.AtMostOne(loader.Bios, loader.Efi)
	if spec.complete && isEnabled(c, loader.Efi, loader.Efi.SecureBoot) && c.Lacks(domain.LaunchSecurity.Tdx) && (c.Lacks(smm) || isOff(c, smm.Enabled)) {
		c.Refuse(loader.Efi, "needs %s for Secure Boot, unless %s is false", smm, loader.Efi.SecureBoot)
	}
	boot := domain.Firmware.KernelBoot
	if *boot.KernelArgs != "" && c.Lacks(boot.Container) {
		c.Refuse(boot.KernelArgs, "needs %s", boot.Container)
	}
	if c.Has(boot.Container) {
		if kernel, initrd := boot.Container.KernelPath, boot.Container.InitrdPath; c.Empty(kernel) && c.Empty(initrd) {
			c.Refuse(boot.Container, "must have %s or %s", kernel, initrd)
		}
		pullPolicy(c, boot.Container.ImagePullPolicy)
		filePath(c, boot.Container.KernelPath)
		filePath(c, boot.Container.InitrdPath)
	}
}

func acpiTables(c *rules.Checker, spec *instance) {
	acpi := spec.Domain.Firmware.Acpi
	if c.Has(acpi) && c.Empty(acpi.SlicNameRef) && c.Empty(acpi.MsdmNameRef) {
		c.Refuse(acpi, "must have %s or %s", acpi.SlicNameRef, acpi.MsdmNameRef)
	}
	volumes, sure := rules.ByName(c, &spec.Volumes, volumeName)
	for _, name := range []*string{acpi.SlicNameRef, acpi.MsdmNameRef} {
		if volume := volumes[*name]; *name != "" && sure && (volume == nil || c.Lacks(volume.Secret)) {
			c.Refuse(name, "must be the name of an item of %s that is a Secret", &spec.Volumes)
		}
	}
}

// launchSecurity has the rules of amd64. On s390x the field takes no settings.
func launchSecurity(c *rules.Checker, spec *instance) {
	security, efi, smm := spec.Domain.LaunchSecurity, spec.Domain.Firmware.Bootloader.Efi, spec.Domain.Features.Smm
	if *spec.Architecture == "amd64" && c.Has(security) {
		c.AtLeastOne(security, security.Sev, security.Snp, security.Tdx)
	}
	c.AtMostOne(security.Sev, security.Snp, security.Tdx)
	excludes := func(setting rules.Place, set bool, sorts ...rules.Place) {
		for _, sort := range sorts {
			if set && c.Has(sort) {
				c.Refuse(sort, "does not work with %s", setting)
			}
		}
	}
	excludes(efi.Persistent, *efi.Persistent, security.Snp, security.Tdx)
	excludes(smm, isEnabled(c, smm, smm.Enabled), security.Tdx)
	for card := range rules.Each(spec.Domain.Devices.Interfaces) {
		excludes(card.BootOrder, c.Has(card.BootOrder), security.Sev, security.Snp, security.Tdx)
	}
	if c.Has(security.Sev.Attestation) && c.Lacks(spec.StartStrategy) {
		c.Refuse(security.Sev.Attestation, "needs %s to be Paused", spec.StartStrategy)
	}
	for _, sort := range []rules.Place{security.Sev, security.Snp, security.Tdx} {
		switch {
		case !c.Has(sort) || !spec.complete:
		case c.Lacks(efi):
			c.Refuse(sort, "needs %s", efi)
		case sort != security.Tdx && isEnabled(c, efi, efi.SecureBoot):
			c.Refuse(sort, "needs %s to be false", efi.SecureBoot)
		}
	}
}
