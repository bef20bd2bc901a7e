package kubevirt

import (
	"encoding/base64"
	"fmt"
	"math/bits"
	"path"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/kubevirt"
)

func volumeName(volume *api.Volume) *string { return &volume.Name }

// A volume without a disk is no fault: KubeVirt adds a disk of its name.
func disksAndVolumes(c *rules.Checker, spec *instance) {
	devices := &spec.Domain.Devices
	volumes, sure := rules.ByName(c, &spec.Volumes, volumeName)
	disks, sureOfDisks := rules.ByName(c, &devices.Disks, func(disk *api.Disk) *string { return &disk.Name })
	shares, sureOfShares := rules.ByName(c, &devices.Filesystems, func(share *api.Filesystem) *string { return &share.Name })
	rules.Unique(c, devices.Disks, func(disk *api.Disk) *string { return &disk.Name })
	for disk := range rules.Each(devices.Disks) {
		labelName(c, &disk.Name)
		switch volume := volumes[disk.Name]; {
		case volume == nil && sure && c.Lacks(disk.Cdrom):
			c.Refuse(&disk.Name, "must be the name of an item of %s", &spec.Volumes)
		case volume != nil && c.Has(disk.Lun) && c.Lacks(volume.PersistentVolumeClaim) && c.Lacks(volume.DataVolume):
			c.Refuse(disk.Lun, "needs a volume that is a data volume or a persistent volume claim")
		case volume != nil && c.Has(&disk.Name) && c.Has(volume.DownwardMetrics):
			metricsDisk(c, disk)
		}
	}
	rules.Unique(c, spec.Volumes, volumeName)
	for volume := range rules.Each(spec.Volumes) {
		if sureOfDisks && sureOfShares && disks[volume.Name] == nil && shares[volume.Name] == nil {
			labelName(c, &volume.Name)
		}
	}
}

func metricsDisk(c *rules.Checker, disk *api.Disk) {
	if c.Has(disk.Cdrom) {
		c.Refuse(disk.Cdrom, "cannot show a volume of downward metrics; use %s", disk.Disk)
	} else if bus := disk.Disk.Bus; *bus != "" && *bus != "virtio" {
		c.Refuse(bus, `must be "virtio" for a volume of downward metrics`)
	}
}

var (
	isSerial     = rules.Matches(`^[-+.\w]{1,256}$`)
	isPCIAddress = rules.Matches(`^[[:xdigit:]]{4}(:[[:xdigit:]]{2}){2}\.[0-7]$`)
)

const mustBePCIAddress = "must be a PCI address of the form 0000:81:00.1"

func diskSettings(c *rules.Checker, spec *instance) {
	for disk := range rules.Each(spec.Domain.Devices.Disks) {
		c.AtMostOne(disk.Disk, disk.Lun, disk.Cdrom)
		optional(c, disk.Cdrom.Bus, "sata", "scsi", "usb")
		for _, bus := range []*string{disk.Disk.Bus, disk.Lun.Bus} {
			optional(c, bus, "virtio", "sata", "scsi", "usb")
		}
		for _, bus := range []*string{disk.Disk.Bus, disk.Lun.Bus, disk.Cdrom.Bus} {
			if *disk.DedicatedIOThread && *bus != "" && *bus != "virtio" {
				c.Refuse(disk.DedicatedIOThread, "needs %s to be virtio", bus)
			}
			if logical := disk.BlockSize.Custom.Logical; *bus == "sata" && *logical > 512 {
				c.Refuse(logical, "must be 512 where %s is sata", bus)
			}
		}
		if *disk.Disk.Readonly && *disk.Disk.Bus == "sata" {
			c.Refuse(disk.Disk.Readonly, "must not be set where %s is sata", disk.Disk.Bus)
		}
		c.Must(disk.Disk.PciAddress, isPCIAddress, mustBePCIAddress)
		if *disk.Disk.PciAddress != "" && *disk.Disk.Bus != "" && *disk.Disk.Bus != "virtio" {
			c.Refuse(disk.Disk.PciAddress, "needs %s to be virtio", disk.Disk.Bus)
		}
		c.Must(disk.Serial, isSerial, "must be at most 256 letters, digits and _ . + -")
		optional(c, disk.Cache, "none", "writethrough", "writeback")
		optional(c, disk.Io, "native", "threads")
		c.Among(disk.ErrorPolicy, "stop", "ignore", "report", "enospace")
		blockSize(c, disk.BlockSize)
	}
}

func blockSize(c *rules.Checker, size *api.BlockSize) {
	custom := size.Custom
	if !c.Has(custom) {
		return
	}
	if isEnabled(c, size.MatchVolume, size.MatchVolume.Enabled) {
		c.AtMostOne(size.MatchVolume, custom)
	}
	for _, bytes := range []*int{custom.Logical, custom.Physical} {
		if *bytes < 512 || *bytes > 2<<20 || bits.OnesCount(uint(*bytes)) != 1 {
			c.Refuse(bytes, "must be a power of two from 512 to 2097152")
		}
	}
	if *custom.Logical > *custom.Physical {
		c.Refuse(custom.Logical, "must be at most %s", custom.Physical)
	}
}

// isEnabled reads a feature that is on once it is there, unless it says otherwise.
func isEnabled(c *rules.Checker, feature rules.Place, enabled *bool) bool {
	return c.Has(feature) && (*enabled || c.Lacks(enabled))
}

func volumeSources(c *rules.Checker, spec *instance) {
	var accounts, metrics, dumps []rules.Place
	for v := range rules.Each(spec.Volumes) {
		c.ExactlyOne(v, v.CloudInitConfigDrive, v.CloudInitNoCloud, v.ConfigMap, v.ContainerDisk, v.DataVolume, v.DownwardAPI, v.DownwardMetrics,
			v.EmptyDisk, v.Ephemeral, v.HostDisk, v.MemoryDump, v.PersistentVolumeClaim, v.Secret, v.ServiceAccount, v.Sysprep)
		for _, source := range [][2]rules.Place{
			{v.ConfigMap, v.ConfigMap.Name}, {v.DataVolume, &v.DataVolume.Name}, {v.HostDisk, &v.HostDisk.Path},
			{v.Secret, v.Secret.SecretName}, {v.ServiceAccount, v.ServiceAccount.ServiceAccountName},
		} {
			if c.Has(source[0]) {
				c.Require(source[1])
			}
		}
		c.Among(&v.HostDisk.Type, "Disk", "DiskOrCreate")
		if v.HostDisk.Type == "Disk" && !quantity(c, v.HostDisk.Capacity).IsZero() {
			c.Refuse(v.HostDisk.Capacity, "needs %s to be DiskOrCreate", &v.HostDisk.Type)
		}
		filePath(c, v.ContainerDisk.Path)
		pullPolicy(c, v.ContainerDisk.ImagePullPolicy)
		cloudInit(c, v.CloudInitNoCloud, v.CloudInitNoCloud)
		cloudInit(c, v.CloudInitConfigDrive, (*api.CloudInitNoCloud)(v.CloudInitConfigDrive))
		accounts, metrics, dumps = append(accounts, v.ServiceAccount), append(metrics, v.DownwardMetrics), append(dumps, v.MemoryDump)
	}
	c.AtMostOne(accounts...)
	c.AtMostOne(metrics...)
	c.AtMostOne(dumps...)
}

func pullPolicy(c *rules.Checker, policy *string) {
	optional(c, policy, "Always", "IfNotPresent", "Never")
}

func filePath(c *rules.Checker, text *string) {
	c.Must(text, func(text string) bool { return text != "/" && path.Join("/", text) == strings.TrimSuffix(text, "/") },
		"must be the absolute path of a file, without . or .. in it")
}

func cloudInit(c *rules.Checker, source rules.Place, data *api.CloudInitNoCloud) {
	if !c.Has(source) {
		return
	}
	user := cloudInitPart(c, data.UserData, data.UserDataBase64, data.SecretRef.Name)
	network := cloudInitPart(c, data.NetworkData, data.NetworkDataBase64, data.NetworkDataSecretRef.Name)
	if !user && !network {
		c.Refuse(source, "must have user data or network data, inline or in a Secret")
	}
}

// cloudInitPart checks the three ways to give one part, and reports whether it may be given.
func cloudInitPart(c *rules.Checker, plain, encoded, secret *string) (given bool) {
	const most = 2048
	var set []rules.Place
	for _, way := range []*string{plain, encoded, secret} {
		if !c.Empty(way) {
			set = append(set, way)
		}
	}
	c.AtMostOne(set...)
	tooLong := fmt.Sprintf("must hold at most %d bytes; put more into a Secret", most)
	if len(*plain) > most {
		c.Refuse(plain, tooLong)
	}
	if decoded, err := base64.StdEncoding.DecodeString(*encoded); err != nil {
		c.Refuse(encoded, "must be base64")
	} else if len(decoded) > most {
		c.Refuse(encoded, tooLong)
	}
	return len(set) > 0
}

func accessCredentials(c *rules.Checker, spec *instance) {
	var noCloud, configDrive bool
	for volume := range rules.Each(spec.Volumes) {
		noCloud, configDrive = noCloud || !c.Lacks(volume.CloudInitNoCloud), configDrive || !c.Lacks(volume.CloudInitConfigDrive)
	}
	for credential := range rules.Each(spec.AccessCredentials) {
		key, password := credential.SSHPublicKey, credential.UserPassword
		c.ExactlyOne(credential, key, password)
		if c.Has(password) {
			c.Require(password.Source.Secret, password.PropagationMethod.QemuGuestAgent)
		}
		if !c.Has(key) {
			continue
		}
		way := &key.PropagationMethod
		c.Require(key.Source.Secret)
		c.ExactlyOne(way, way.ConfigDrive, way.NoCloud, way.QemuGuestAgent)
		if c.Has(way.QemuGuestAgent) {
			c.Require(&way.QemuGuestAgent.Users)
		}
		if c.Has(way.NoCloud) && !noCloud {
			c.Refuse(way.NoCloud, "needs a NoCloud source in %s", &spec.Volumes)
		}
		if c.Has(way.ConfigDrive) && !configDrive {
			c.Refuse(way.ConfigDrive, "needs a config drive source in %s", &spec.Volumes)
		}
	}
}
